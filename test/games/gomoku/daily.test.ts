import { cellName } from '../../../src/games/board/cells.js';
import { gomoku } from '../../../src/games/gomoku/index.js';
import { identityOf } from '../../../src/games/gomoku/puzzle/identity.js';
import { engineAfter } from '../../../src/games/gomoku/thinking.js';
import { choose, FREESTYLE, legalMoves, parsePos, playOn, seenOf, toolsFor, withStones } from './helpers.js';
import { SlowBoard } from './slow-solver.js';

const { daily } = gomoku;
const prepare = (weekday, seed = 'secret') =>
  daily.prepare(FREESTYLE, weekday, toolsFor(`${seed} ${weekday}`, 0, true)) ?? prepare(weekday, `${seed} again`);
const cellsOf = (names) => parsePos(names.join(''), 15);
const advise = (moves, count) => engineAfter(FREESTYLE, moves, 4).winWithin(count, 'threats', { positions: 1e6 }).cell;

function begin(challenge) {
  const { computers, ...table } = daily.begin(FREESTYLE, challenge, toolsFor('', 0, true));
  return { table: { ...table, seatCount: 2, left: [] }, seat: computers.indexOf(null) };
}

/** The player makes `moveFor` each turn, and the computer answers. */
function playThrough(table, moveFor) {
  for (let turn = 0; !gomoku.ending(table); turn++) {
    table = playOn(table, [moveFor(table, turn)]);
    if (!gomoku.ending(table)) table = playOn(table, [choose(table, 'master')]);
  }
  return table;
}

const shortestWin = (table) => cellName(advise(cellsOf(table.moves.map(({ move }) => move)), 7), 15);

describe.each([
  [1, 2],
  [2, 3],
  [3, 4],
  [5, 5],
  [6, 6],
  [7, 7],
])('on weekday %d the puzzle is a win in %d', (weekday, winIn) => {
  let challenge;
  beforeAll(() => ({ challenge } = prepare(weekday)));

  test('which the rules alone confirm', () => {
    const board = new SlowBoard(cellsOf(challenge.moves));
    const seat = challenge.moves.length % 2;
    expect(challenge.winIn).toBe(winIn);
    expect(board.adviceWins(seat, winIn, advise)).toBe(true);
    expect(board.winsWithin(seat, Math.min(winIn - 1, weekday === 3 ? 3 : 2))).toBe(false);
  });

  test('and the computer holds out for just that long', () => {
    const { table, seat } = begin(challenge);
    const end = playThrough(table, shortestWin);
    expect(gomoku.ending(end)).toEqual({ winner: seat, reason: 'line' });
    expect(daily.value(end, seat)).toBe(winIn);
    expect(daily.share(end, seat)).toMatch(new RegExp(`^[⚫⚪]{${winIn}}✅ ${winIn}/${winIn}$`));
  });
});

test('the seed alone decides the puzzle', () => {
  expect(prepare(2, 'one')).toEqual(prepare(2, 'one'));
  const identities = Array.from({ length: 20 }, (_, seed) => prepare(1, seed).identity);
  expect(new Set(identities).size).toBe(20);
});

test('a mirror image, a shift and another order of moves are the same puzzle, and other colours are not', () => {
  const identity = (pos) => identityOf(parsePos(pos, 15), 15);
  for (const pos of ['h8g8h9e7', 'h8h9i8g11', 'b2c2b3e1', 'h9k7h8i8']) expect(identity(pos)).toBe(identity('h8i8h9k7'));
  expect(identity('i8h8k7h9')).not.toBe(identity('h8i8h9k7'));
});

test('a player who wastes the moves has failed when they are used up, or sooner', () => {
  for (const weekday of [1, 2, 3]) {
    const { challenge } = prepare(weekday);
    const { table, seat } = begin(challenge);
    const end = playThrough(table, (now) => legalMoves(now)[0]);
    expect(gomoku.ending(end).winner).toBe(1 - seat);
    expect(end.moves.length - challenge.moves.length).toBeLessThanOrEqual(2 * challenge.winIn);
    expect(daily.value(end, seat)).toBeNull();
    expect(daily.share(end, seat)).toContain('❌');
  }
});

test('a longer win is accepted, and the scene says how things stand', () => {
  const set = withStones(FREESTYLE, 'f8 g8 i8 c3 d3 e3 c13 d13 e13', 'b3 b13', 0);
  const { table } = begin({ moves: set.moves.map(({ move }) => move), winIn: 2 });
  const notes = [];
  const end = playThrough(table, (now, turn) => {
    notes.push(gomoku.scene(seenOf(now), { viewer: 0, turn: 0, finished: false }).parts[0].text);
    return ['f3', 'f13', 'h8'][turn] ?? shortestWin(now);
  });
  expect(daily.value(end, 0)).toBe(4);
  expect(notes.map(({ key, values }) => `${key} ${values.left}`)).toEqual([
    'puzzle.task 2',
    'puzzle.left 1',
    'puzzle.left 0',
    'puzzle.left 0',
  ]);
});
