import type { Grid, Scene, Seen, Viewing } from '../../game-kit/index.js';
import { CELLS, discsOf, movesOf } from './rules.js';

export function scene({ state: { rows }, moves }: Seen<unknown, { rows: string[] }>, { turn }: Viewing): Scene {
  const cells = rows.join('');
  const legal = turn === null ? [] : movesOf(cells, turn);
  const board: Grid = { kind: 'grid', id: 'board', style: 'counters', rows, legal, lastMove: moves.at(-1)?.move };
  const counts = discsOf(cells).map(
    (value, seat) => ({ kind: 'gauge', id: `discs-${seat}`, seat, value, max: CELLS.length }) as const,
  );
  return { parts: [board, ...counts] };
}

export const cover: Scene = {
  parts: [
    { kind: 'grid', id: 'cover', style: 'counters', rows: ['...o...', '..xox..', '.xxoo..', '..oxxo.', '...x...'] },
  ],
};
