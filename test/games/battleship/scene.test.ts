import { scene } from '../../../src/games/battleship/scene.js';

test('a shot is told under the sea in which it is ringed', () => {
  const seas = ['.', 'o'].map((first) => ({ ready: true, ships: [], shots: first.padEnd(100, '.') }));
  const seen: any = { state: { seas }, moves: [{ seat: 0, move: 'a1' }] };
  const { parts } = scene(seen, { viewer: null, turn: 1, toMove: [1], finished: false });
  expect(parts.filter((part: any) => part.kind === 'note' || part.lastMove)).toMatchObject([
    { seat: 1, lastMove: 'a1' },
    { seat: 1, text: { values: { cell: 'a1', result: 'miss' } } },
  ]);
});
