import type { Seen } from '../module.js';
import type { Part, Scene, Tile } from '../scene.js';
import { type BattleOptions, type BattleState, FULL_HEALTH, HAND_SIZE } from './types.js';

const ROW_LENGTH = 4;
const FACE_DOWN = Array<Tile>(HAND_SIZE).fill({ mark: 'hidden' });

const tilesOf = (letters: readonly string[]): Tile[] => letters.map((text) => ({ text }));

export function scene({ state: { shared, hands, health, lastWord } }: Seen<BattleOptions, BattleState>): Scene {
  const seats = hands.flatMap((hand, seat): Part[] => [
    { kind: 'gauge', id: `health-${seat}`, seat, label: { key: 'health' }, value: health[seat]!, max: FULL_HEALTH },
    { kind: 'tiles', id: `hand-${seat}`, seat, use: 'rack', rows: [hand ? tilesOf(hand) : FACE_DOWN] },
  ]);
  const rows = Array.from({ length: shared.length / ROW_LENGTH }, (_, row) =>
    tilesOf(shared.slice(row * ROW_LENGTH, (row + 1) * ROW_LENGTH)),
  );
  return {
    input: 'word',
    parts: [...seats, { kind: 'tiles', id: 'shared', use: 'rack', rows }],
    buttons: [[{ label: { key: 'action.shuffle' }, input: { action: 'shuffle' } }]],
    status: lastWord && { key: 'lastWord' },
  };
}
