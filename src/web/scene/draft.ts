import type { Part, Tiles } from '../../games/scene.js';
import { lowerCase } from '../../games/words/casing.js';

/** A tile that a word may take, by its part and its place there in reading order. */
export interface RackTile {
  part: Tiles;
  index: number;
  letter: string;
}

/** A letter of the word being made, and the tile of the rack that it is taken from, if there is one to take. */
export interface Pick {
  letter: string;
  tile: number | null;
  tapped?: boolean;
}

export type Draft = readonly Pick[];

export const textOf = (draft: Draft): string => draft.map(({ letter }) => letter).join('');

/** The tiles that `seat` can use. Common ones come first, since a typed word takes those first. */
export function rackOf(parts: readonly Part[], seat: number | undefined): RackTile[] {
  const racks = parts.filter((part): part is Tiles => part.kind === 'tiles' && part.use === 'rack');
  const own = racks.filter((part) => part.seat !== undefined && part.seat === seat);
  return [...racks.filter((part) => part.seat === undefined), ...own].flatMap((part) =>
    part.rows
      .flat()
      .flatMap(({ text, mark }, index) =>
        text && mark !== 'locked' && mark !== 'hidden' ? [{ part, index, letter: text }] : [],
      ),
  );
}

/** Follows typed text. Letters that stay keep their tiles, and a new one takes the first that is free. */
export function retype(draft: Draft, text: string, letters: readonly string[], language?: string): Draft {
  const unused = [...draft];
  const picks = [...text].map((letter): Pick => {
    const index = unused.findIndex((pick) => pick.letter === letter);
    return index < 0 ? { letter, tile: null } : { ...unused.splice(index, 1)[0]! };
  });
  for (const pick of picks.filter(({ tile }) => tile === null)) {
    const typed = lowerCase(pick.letter, language);
    // An accent is dropped only where the letter has no tile of its own.
    const wanted = letters.includes(typed) ? typed : typed.normalize('NFD')[0];
    const free = letters.findIndex((letter, tile) => letter === wanted && !picks.some((other) => other.tile === tile));
    if (free >= 0) pick.tile = free;
  }
  return picks;
}

/** Adds a tile to the end of the word, or takes it out again. */
export function toggleTile(draft: Draft, tile: number, letters: readonly string[]): Draft {
  const without = draft.filter((pick) => pick.tile !== tile);
  return without.length < draft.length ? without : [...draft, { letter: letters[tile]!, tile, tapped: true }];
}

/** The fields of a move that say which tiles were tapped, where the scene asks for that. */
export function tappedFields(draft: Draft, rack: readonly RackTile[]): Record<string, number[]> {
  const fields: Record<string, number[]> = {};
  for (const { tile, tapped } of draft) {
    const taken = tapped && tile !== null ? rack[tile] : undefined;
    if (taken?.part.field) (fields[taken.part.field] ??= []).push(taken.index);
  }
  return fields;
}
