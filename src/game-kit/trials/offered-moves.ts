import { cellName, emptyCells } from '../../games/board/cells.js';
import type { MoveInput, Tools } from '../../games/module.js';
import type { Part, Scene } from '../../games/scene.js';

function movesOn(part: Part): string[] {
  if (part.kind === 'tiles') return part.rows.flat().flatMap(({ move }) => move ?? []);
  if (part.kind !== 'grid') return [];
  if (part.legal) return [...part.legal];
  const columns = part.rows[0]!.length;
  return emptyCells(part.rows.join('')).map((cell) =>
    part.style === 'discs' ? `${(cell % columns) + 1}` : cellName(cell, columns),
  );
}

function wordsFor({ parts }: Scene, language: string, { dictionaries }: Tools): string[] {
  const racks = parts.flatMap((part) => (part.kind === 'tiles' && part.use === 'rack' ? part.rows.flat() : []));
  const letters = racks.map(({ text }) => text ?? '').join('');
  return dictionaries[language]?.wordsIn(letters.toLocaleLowerCase(language), { tier: 'common', minLength: 3 }) ?? [];
}

/** Moves that a person who sees the scene might try, legal or not, in a random order. */
export function offeredMoves(scene: Scene, language: string | undefined, tools: Tools): MoveInput[] {
  const words = scene.input === 'word' && language ? wordsFor(scene, language, tools) : [];
  const typed = [...scene.parts.flatMap(movesOn), ...words].map((move) => ({ move }));
  return tools.random.shuffled([...typed, ...(scene.buttons ?? []).flat().map(({ input }) => input)]);
}
