import { spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { readLessons } from '../../../src/core/service/lessons.js';

const RACE = `import { defineGame } from 'parlor/game';
export default defineGame({
  type: 'race',
  seats: { min: 2, max: 3 },
  options: [{ name: 'goal', description: 'The total that wins', type: 'integer', default: 14, minimum: 5, maximum: 30 }],
  messages: { en: { name: 'Race', rules: 'Reach the goal.', 'end.over': 'Over.' } },
  start: () => ({ total: 0 }),
  legalMoves: () => ['1', '2', '3'],
  apply: ({ position }, move) => ({ total: position.total + Number(move) }),
  ending: ({ position, moves, options }) => (position.total < options.goal ? null : { reason: 'over', winner: moves.at(-1).seat }),
  scene: ({ state }) => ({ parts: [{ kind: 'note', id: 'total', text: String(state.total) }] }),
});`;

const folder = mkdtempSync(join(tmpdir(), 'parlor games-'));
const file = join(folder, 'race.learnt');
beforeAll(() => writeFileSync(join(folder, 'race.mjs'), RACE));
afterAll(() => rmSync(folder, { recursive: true }));

function parlor(...args: string[]) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [resolve('dist/cli/main.js'), ...args], {
    cwd: folder,
    encoding: 'utf8',
  });
  return `${status} ${stdout}${stderr}`;
}

test.each([
  [['race.mjs', '--minutes', '0'], 'above 0'],
  [['race.mjs', '--seats', '5'], 'from 2 to 3'],
  [['race.mjs', '--options', '{"goal":99}'], 'goal'],
  [['gomoku'], 'does not use the general computer'],
])('train-game %j is refused', (args, cause) => {
  expect(parlor('train-game', ...args)).toMatch(new RegExp(`^1 .*${cause}`));
  expect(existsSync(file)).toBe(false);
});

test('what is learnt is saved beside the game for each setup, and read when the game is loaded', () => {
  expect(parlor('train-game', 'race.mjs', '--minutes', '0.02')).toMatch(/^0 Saved .*race\.learnt[^]*#\] 100%/);
  parlor('train-game', 'race.mjs', '--minutes', '0.02', '--seats', '3', '--options', '{"goal":20}');
  expect(readLessons(file)).toMatchObject([
    { options: { goal: 14 }, seatCount: 2 },
    { options: { goal: 20 }, seatCount: 3 },
  ]);
  expect(parlor('check-game', 'race.mjs', '--games', '3')).toMatch(/^0 race keeps the rules/);
  writeFileSync(file, 'half');
  expect(parlor('check-game', 'race.mjs')).toMatch(/^1 .*race\.learnt is damaged/);
});
