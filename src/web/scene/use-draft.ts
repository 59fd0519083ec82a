import { useState } from 'preact/hooks';
import type { Tiles } from '../../games/scene.js';
import type { MoveInput } from '../types.js';
import { type Draft, type RackTile, retype, tappedFields, textOf, toggleTile } from './draft.js';

/** The move being made, by typing or by tapping tiles. */
export interface MoveDraft {
  text: string;
  input: MoveInput;
  type: (text: string) => void;
  /** Empties it, and returns a function that brings it back unless something else has been begun. */
  take: () => () => void;
  /** `undefined` for a tile that is not in the rack. */
  tileAt: (part: Tiles, index: number) => { picked: boolean; toggle: () => void } | undefined;
}

export function useDraft(rack: readonly RackTile[], language: string | undefined, onEdit: () => void): MoveDraft {
  const letters = rack.map(({ letter }) => letter);
  const dealt = letters.join('');
  const [made, setMade] = useState<{ draft: Draft; dealt: string }>({ draft: [], dealt });
  // The other side's move may replace tiles under a word that is half made.
  const draft = made.dealt === dealt ? made.draft : retype([], textOf(made.draft), letters, language);
  const text = textOf(draft);

  function edit(next: Draft): void {
    setMade({ draft: next, dealt });
    onEdit();
  }

  return {
    text,
    input: { move: text.trim(), ...tappedFields(draft, rack) },
    type: (typed) => edit(retype(draft, typed, letters, language)),
    take() {
      setMade({ draft: [], dealt });
      return () => setMade((now) => (now.draft.length > 0 ? now : { draft, dealt }));
    },
    tileAt(part, index) {
      const tile = rack.findIndex((each) => each.part.id === part.id && each.index === index);
      if (tile < 0) return undefined;
      return { picked: draft.some((pick) => pick.tile === tile), toggle: () => edit(toggleTile(draft, tile, letters)) };
    },
  };
}
