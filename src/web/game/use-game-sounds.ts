import { useEffect, useRef } from 'preact/hooks';
import { useSounds } from '../sound/use-sounds.js';
import type { Table } from './use-table.js';
import { outcomeFor } from './wording.js';

/** Sounds what has changed since the game was last shown. */
export function useGameSounds({ game, gameType, seats }: Table): void {
  const sound = useSounds();
  const shown = useRef(game);
  useEffect(() => {
    const before = shown.current;
    shown.current = game;
    // Among a crowd only one's own moves are heard.
    const moves = game.moves
      .slice(before.moves.length)
      .filter(({ seat }) => gameType.turns !== 'free' || seats.includes(seat));
    if (moves.length > 0) sound('move');
    if (moves.length > 1) sound('reply');
    if (game.result && !before.result) sound(outcomeFor(game.result, seats));
    const offered = game.offer && !before.offer && !seats.includes(game.offer.seat);
    const started = game.status === 'active' && before.status === 'waiting';
    if (offered || started || game.rematchId !== before.rematchId) sound('notice');
  }, [game.version]);
}
