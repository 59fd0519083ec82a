import type { Seat, Seen, Viewing } from '../module.js';
import type { MoveButton, Part, Scene, Tile } from '../scene.js';
import { FULL_HEALTH, HAND_SIZE, SHUFFLE_COST, type BattleOptions, type BattleState } from './types.js';

const ROW_LENGTH = 4;
const FACE_DOWN = Array<Tile>(HAND_SIZE).fill({ mark: 'hidden' });

const tilesOf = (letters: readonly string[]): Tile[] => letters.map((text) => ({ text }));

const healthOf = (seat: Seat, value: number): Part => ({
  kind: 'gauge',
  id: `health-${seat}`,
  seat,
  label: { key: 'health' },
  value,
  max: FULL_HEALTH,
});

function shuffleButton(health: number): MoveButton {
  const button = { label: { key: 'shuffleFor', values: { cost: SHUFFLE_COST } }, input: { action: 'shuffle' } };
  return health <= SHUFFLE_COST ? { ...button, warning: { key: 'fatalShuffle' } } : button;
}

export function scene({ state }: Seen<BattleOptions, BattleState>, { turn, finished }: Viewing): Scene {
  const { shared, hands, health, lastWord } = state;
  const parts = hands.flatMap((hand, seat): Part[] => [
    healthOf(seat, health[seat]!),
    {
      kind: 'tiles',
      id: `hand-${seat}`,
      seat,
      use: 'rack',
      field: 'handTiles',
      rows: [hand ? tilesOf(hand) : FACE_DOWN],
    },
  ]);
  const rows = Array.from({ length: shared.length / ROW_LENGTH }, (_, row) =>
    tilesOf(shared.slice(row * ROW_LENGTH, (row + 1) * ROW_LENGTH)),
  );
  parts.push({ kind: 'tiles', id: 'shared', use: 'rack', field: 'sharedTiles', rows });
  if (finished && Math.max(...health) <= 0) parts.push({ kind: 'note', id: 'both-down', text: { key: 'bothDown' } });
  if (lastWord) return { input: 'word', parts, status: { key: 'lastWord' } };
  return { input: 'word', parts, buttons: turn === null ? [] : [[shuffleButton(health[turn]!)]] };
}

export const cover: Scene = {
  parts: [healthOf(0, 72), healthOf(1, 41), { kind: 'tiles', id: 'cover', rows: [tilesOf([...'duel'])] }],
};
