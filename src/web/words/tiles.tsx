import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { type Draft, retype, textOf, toggleTile } from './draft.js';

export interface Rack {
  tiles: readonly string[];
  draft: Draft;
  type: (text: string) => void;
  toggle: (tile: number) => void;
}

/** The word being made from these tiles, by typing or by tapping. */
export function useRack(tiles: readonly string[]): Rack {
  const letters = tiles.join('');
  const [made, setMade] = useState<{ draft: Draft; letters: string }>({ draft: [], letters });
  // The other side's move may replace tiles under a word that is half made.
  const draft = made.letters === letters ? made.draft : retype([], textOf(made.draft), tiles);
  return {
    tiles,
    draft,
    type: (text) => setMade({ draft: retype(draft, text, tiles), letters }),
    toggle: (tile) => setMade({ draft: toggleTile(draft, tile, tiles), letters }),
  };
}

interface TilesProps {
  rack: Rack;
  from?: number;
  to?: number;
  label: string;
  language: string | undefined;
  disabled: boolean;
  class: string;
}

export function Tiles({ rack, from = 0, to, label, language, disabled, class: look }: TilesProps): JSX.Element {
  const letters = rack.tiles.slice(from, to);
  return (
    <div class={`tiles ${look}`} role="group" aria-label={label} style={{ '--count': letters.length }}>
      {letters.map((letter, index) => (
        <button
          // The letter is in the key, so that a replaced tile is a new element and is dealt in.
          key={`${index} ${letter}`}
          type="button"
          class="tile"
          lang={language}
          disabled={disabled}
          aria-pressed={rack.draft.some(({ tile }) => tile === from + index)}
          onClick={() => rack.toggle(from + index)}
        >
          {letter}
        </button>
      ))}
    </div>
  );
}
