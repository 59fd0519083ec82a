import { useEffect, useRef } from 'preact/hooks';
import { useSounds } from '../sound/effects.js';
import type { Table } from './use-table.js';

/** Sounds what has changed since the game was last shown. */
export function useGameSounds({ game, seats }: Table): void {
  const sound = useSounds();
  const shown = useRef(game);
  useEffect(() => {
    const before = shown.current;
    shown.current = game;
    const moves = game.moves.slice(before.moves.length);
    if (moves.length > 0) sound('move');
    if (moves.length > 1) sound('reply');
    if (game.result && !before.result) {
      const { winner } = game.result;
      sound(winner === null ? 'draw' : seats.length !== 1 || seats.includes(winner) ? 'win' : 'loss');
    }
    const offered = game.offer && !before.offer && !seats.includes(game.offer.seat);
    const started = game.status === 'active' && before.status === 'waiting';
    if (offered || started || game.rematchId !== before.rematchId) sound('notice');
  }, [game.version]);
}
