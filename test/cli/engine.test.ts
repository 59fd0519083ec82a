import { spawnSync } from 'node:child_process';
import { Brain } from '../../src/cli/engine/brain.js';
import { Terms } from '../../src/cli/engine/terms.js';
import { createRandom } from '../../src/games/random.js';

const MOVE = expect.stringMatching(/^\d+,\d+$/);
const ERROR = expect.stringMatching(/^ERROR \w/);
const PARLOR = 'dist/cli/main.js';

function linesAfter(...lines) {
  let time = 0;
  const brain = new Brain({ version: '1.2.3', now: () => time++, random: createRandom('brain') });
  return ['INFO timeout_turn 30', ...lines].flatMap((line) => brain.hear(line)?.split('\n') ?? []);
}

const answersTo = (...lines) => linesAfter(...lines).filter((line) => !line.startsWith('MESSAGE '));

const stones = (owner, ...points) => points.map((point) => `${point},${owner}`);
const IDLE = ['0,14', '14,0', '14,14', '0,0', '7,14'];

test('plays a game, in any case and with any line ending', () => {
  expect(answersTo('start 20\r', '', 'BEGIN', 'turn 0, 0', 'RESTART', 'TURN 0,0')).toEqual([
    'OK',
    MOVE,
    MOVE,
    'OK',
    MOVE,
  ]);
});

test('x is the column, and 1 marks its own stones', () => {
  const board = [...stones(1, '0,3', '1,3', '2,3', '3,3'), ...stones(2, '0,9', '1,9', '2,9', '3,9')];
  expect(answersTo('START 15', 'BOARD', ...board, 'DONE')).toEqual(['OK', '4,3']);
});

test.each([
  [0, 'black', '5,3'],
  [1, 'black', '4,9'],
  [4, 'black', '4,9'],
  [4, 'white', '5,3'],
])('under rule %d as %s, with six to make and a four to block, it plays %s', (rule, colour, move) => {
  const own = stones(1, '2,3', '3,3', '4,3', '6,3', '7,3');
  const rival = stones(2, '0,9', '1,9', '2,9', '3,9', ...IDLE.slice(0, colour === 'black' ? 1 : 2));
  expect(answersTo('START 15', `INFO rule ${rule}`, 'BOARD', ...own, ...rival, 'DONE')).toEqual(['OK', move]);
});

test('before its move it reports the depth, the score and a line that starts with that move', () => {
  const [, report, move] = linesAfter('START 15', 'TURN 7,7');
  const [, column, row] = /^MESSAGE depth [1-9]\d* score -?\d+ positions \d+ line ([a-o])(\d+)( [a-o]\d+)+$/.exec(
    report,
  );
  expect(move).toBe(`${column.charCodeAt(0) - 97},${row - 1}`);
  const board = [...stones(1, '3,3', '4,3', '5,3'), ...stones(2, ...IDLE.slice(0, 3))];
  expect(linesAfter('START 15', 'BOARD', ...board, 'DONE')[1]).toMatch(/ score win .* line \w+ \w+ \w+$/);
});

test('under Swap2 it offers three stones, and takes the better side of an offer', () => {
  const swap2 = (...points) => answersTo('START 15', 'SWAP2BOARD', ...points, 'DONE')[1];
  expect([...new Set(swap2().split(' '))]).toEqual([MOVE, MOVE, MOVE]);
  expect(swap2('7,7', '0,0', '8,7')).toBe('SWAP');
  expect(swap2('0,0', '7,7', '14,14')).toEqual(MOVE);
  expect(swap2('7,7')).toEqual(ERROR);
});

test('TAKEBACK frees a cell', () => {
  expect(answersTo('START 15', 'TURN 0,0', 'TURN 0,0', 'TAKEBACK 0,0', 'TAKEBACK 0,0', 'TURN 0,0')).toEqual([
    'OK',
    MOVE,
    ERROR,
    'OK',
    ERROR,
    MOVE,
  ]);
});

test('a bad command is answered, and the game goes on', () => {
  const bad = [
    ['START 4'],
    ['START 27'],
    ['START x'],
    ['RECTSTART 10,12'],
    ['TURN 15,0'],
    ['TURN -1,0'],
    ['TURN'],
    ['BOARD', '1,1,1', '1,1,2', 'DONE'],
    ['BOARD', '1,1', 'DONE'],
  ];
  expect(answersTo('BEGIN', 'START 15', ...bad.flat(), 'INFO folder C:\\a b', 'INFO rule x', 'TURN 1,1')).toEqual([
    ERROR,
    'OK',
    ...bad.map(() => ERROR),
    MOVE,
  ]);
  expect(answersTo('START 15', 'INFO rule 8', 'BEGIN', 'YXBOARD')).toEqual([
    'OK',
    ERROR,
    expect.stringMatching(/^UNKNOWN /),
  ]);
});

test('ABOUT names it', () => {
  expect(answersTo('ABOUT')).toEqual(['name="Parlor", version="1.2.3"']);
});

describe('the terms', () => {
  function termsOf(values) {
    const terms = new Terms();
    for (const [key, value] of Object.entries(values)) terms.set(key, String(value));
    return terms;
  }

  test('keep a move inside both time limits', () => {
    expect(termsOf({ timeout_turn: 200 }).thinkMs).toBe(190);
    expect(termsOf({ timeout_turn: 0 }).thinkMs).toBe(1);
    expect(termsOf({ timeout_turn: 30_000, timeout_match: 180_000, time_left: 1500 }).thinkMs).toBeLessThan(100);
  });

  test('count down the match by themselves', () => {
    const terms = termsOf({ timeout_turn: 30_000, timeout_match: 15_000 });
    terms.spend(14_000);
    expect(terms.thinkMs).toBeLessThan(100);
  });

  test('fit the table into the memory', () => {
    expect(termsOf({ timeout_turn: 30_000, max_memory: 0 }).tableBits).toBe(27);
    expect(termsOf({ timeout_turn: 30_000, max_memory: 100 * 2 ** 20 }).tableBits).toBe(24);
  });
});

describe('as a process', () => {
  const run = (args, input = '') => spawnSync(process.execPath, args, { input, encoding: 'utf8', timeout: 50_000 });

  test.each(['END\r\nABOUT\r\n', ''])('writes only the protocol, and exits after %j', (ending) => {
    const { stdout, status } = run([PARLOR, 'engine'], `START 15\r\nINFO timeout_turn 20\r\nBEGIN\r\n${ending}`);
    expect({ stdout, status }).toEqual({ stdout: expect.stringMatching(/^OK\nMESSAGE .*\n[678],[678]\n$/), status: 0 });
  });

  test('needs no arguments under its pbrain- name', () => {
    expect(run(['dist/cli/engine/pbrain.js'], 'ABOUT\n').stdout).toMatch(/^name="Parlor"/);
  });

  test('plays a match against itself', () => {
    const flags = ['--games', '2', '--ms', '10', '--size', '9', '--variant', 'renju'];
    const { stdout } = run([
      '--import',
      'tsx',
      'scripts/bench/match.ts',
      '--opponent',
      `node ${PARLOR} engine`,
      ...flags,
    ]);
    expect(stdout).toMatch(/^2 games.*\nScore .*\nElo .*\nParlor .* 0 forfeits\nOpponent .* 0 forfeits\n$/);
  });
});
