import type { JSX } from 'preact';
import type { Scene } from '../../games/scene.js';
import { useTexts } from '../text/context.js';
import { gameName, wordLabel } from '../text/games.js';
import type { GameType } from '../types.js';
import { Drawing } from './drawing.js';
import { Felt, liesOnFelt } from './felt.js';

const LONGEST_ROW = 7;

function nameInTiles(name: string): Scene {
  const words = name.split(/\s+/).slice(0, 2);
  const rows = words.map((word) => [...word].slice(0, LONGEST_ROW).map((text) => ({ text })));
  return { parts: [{ kind: 'tiles', id: 'name', rows }] };
}

/** A game's picture on its card. One that brings none has its name spelt in tiles. */
export function Cover({ gameType: { type, cover } }: { gameType: GameType }): JSX.Element {
  const t = useTexts();
  const { parts, pieces } = cover ?? nameInTiles(gameName(t, type));
  const grid = parts.find((part) => part.kind === 'grid');
  return (
    <div class={`cover ${grid?.style ?? ''}`} aria-hidden="true">
      {grid ? (
        <Drawing grid={grid} />
      ) : (
        <Felt
          parts={parts.filter(liesOnFelt)}
          view={{ pieces, word: (label) => wordLabel(t, type, label), nameOf: () => '' }}
        />
      )}
    </div>
  );
}
