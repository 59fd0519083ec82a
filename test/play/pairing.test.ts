import fc from 'fast-check';
import { createRandom } from '../../src/games/random.js';
import { cardsOf } from '../../src/features/tournaments/rules/cards.js';
import { walkover } from '../../src/features/tournaments/rules/pairing.js';
import { afterGame } from '../../src/features/tournaments/rules/results.js';
import { balanceOf } from '../../src/features/tournaments/rules/seat-preference.js';
import { standingsOf } from '../../src/features/tournaments/rules/standings.js';
import { pairNow, startedField } from '../support/tournaments.js';

const ANY_RESULT = [0, 0, 1, 1, null];

/** `winnerOf` gives each game's winning seat, and `between` may change the field after each round. */
function play(field, winnerOf, between?) {
  for (let round, games = 0; (round = pairNow(field));) {
    expect(round.map(({ points }) => points)).toEqual(round.map(({ pair }) => walkover(field, pair)));
    field.rounds.push(round);
    const seated = round.flatMap(({ pair }) => pair).filter((each) => each !== null);
    expect(new Set(seated).size).toBe(seated.length);
    if (field.format === 'swiss') expect(seated).toHaveLength(field.entrants.filter(({ left }) => !left).length);
    for (let pairing; (pairing = field.rounds.at(-1).find(({ points }) => !points));) {
      const id = `g${games++}`;
      pairing.gameIds.push(id);
      field = afterGame(field, { id, hasMoved: [true, true], result: { winner: winnerOf(pairing.pair) } as any });
    }
    between?.(field);
  }
  return field;
}

/** With random results, and each player leaving after a round with the chance given. */
function playOut(format, count, leaving, seed, { winners = ANY_RESULT, rounds = null } = {}) {
  const random = createRandom(seed);
  const leave = ({ entrants }) => entrants.forEach((entrant) => (entrant.left ||= random.next() < leaving));
  return play(startedField(format, count, rounds), () => random.pick(winners), leave);
}

const casesOf = (counts) => counts.flatMap((count) => [0, 0.1].map((leaving) => [count, leaving]));
const SMALL = Array.from({ length: 16 }, (_, index) => index + 2);
/** A second bye is a repeat too. */
const repeats = ({ meetings }) => meetings.length - new Set(meetings.map(({ opponent }) => opponent)).size;
const favourite = ([first, second]) => (first < second ? 0 : 1);
const boardsOf = (round) => round.map(({ pair }) => pair.map((seed) => (seed === null ? 'bye' : seed + 1)).join('-'));

test.each(casesOf([...SMALL, 31, 64, 101, 256]))('a Swiss of %i, leaving with chance %f', (count, leaving) => {
  const field = playOut('swiss', count, leaving, `${count}`);
  const cards = cardsOf(field);
  expect(cards.filter(repeats)).toEqual([]);
  expect(Math.max(...cards.map((card) => Math.abs(balanceOf(card))))).toBeLessThanOrEqual(2);
  if (leaving === 0) expect(field.rounds).toHaveLength(field.roundCount);
});

test.each([32, 101])('a Swiss of %i in which the first seat always wins still shares that seat out', (count) => {
  const field = playOut('swiss', count, 0, 'first', { winners: [0] });
  const cards = cardsOf(field);
  expect(field.rounds).toHaveLength(field.roundCount);
  expect(cards.filter((card) => repeats(card) || /(.)\1\1/.test(card.firsts.map(Number).join('')))).toEqual([]);
});

test('a Swiss pairs by score', () => {
  const field = playOut('swiss', 64, 0, 'scores');
  const gaps = field.rounds.flatMap((round, number) => {
    const cards = cardsOf({ ...field, rounds: field.rounds.slice(0, number) });
    return round.map(({ pair }) => Math.abs(cards[pair[0]].points - cards[pair[1]].points));
  });
  expect(Math.max(...gaps)).toBeLessThanOrEqual(1.5);
  expect(gaps.filter((gap) => gap === 0).length / gaps.length).toBeGreaterThan(0.8);
});

test.each([
  [8, ['1-5 6-2 3-7 8-4', '4-1 2-3 5-8 7-6']],
  [16, ['1-9 10-2 3-11 12-4 5-13 14-6 7-15 16-8', '6-1 2-5 8-3 4-7 9-14 13-10 11-16 15-12']],
  [5, ['1-3 4-2 5-bye', '5-1 2-3 4-bye']],
])('in a Swiss of %i the top half of a score group meets its bottom half, as seats allow', (count, expected) => {
  const { rounds } = play(startedField('swiss', count, 2), favourite);
  expect(rounds.map((round) => boardsOf(round).join(' '))).toEqual(expected);
});

test('a Swiss plays every round that was asked for, up to all meeting all', () => {
  const shape = fc.tuple(fc.integer({ min: 4, max: 14 }), fc.nat(4), fc.nat());
  fc.assert(
    fc.property(shape, ([count, fewer, seed]) => {
      const rounds = Math.max(1, count + (count % 2) - 1 - fewer);
      const field = playOut('swiss', count, 0, `${seed}`, { rounds });
      expect([field.rounds.length, cardsOf(field).filter(repeats)]).toEqual([rounds, []]);
    }),
    { seed: 1, numRuns: 100 },
  );
});

/** By trying every way. */
function mostRounds(players, met: Set<string>, limit: number, waiting = players): number {
  if (limit === 0) return 0;
  if (waiting.length === 0) return 1 + mostRounds(players, met, limit - 1);
  const [one, ...others] = waiting;
  let most = 0;
  for (const other of others) {
    if (most === limit || met.has(`${one} ${other}`)) continue;
    const rest = others.filter((each) => each !== other);
    most = Math.max(most, mostRounds(players, new Set([...met, `${one} ${other}`]), limit, rest));
  }
  return most;
}

test('after somebody leaves, a Swiss plays as many rounds as any pairing could', () => {
  const shape = fc.tuple(fc.integer({ min: 5, max: 9 }), fc.integer({ min: 2, max: 4 }), fc.nat());
  fc.assert(
    fc.property(shape, ([count, leavesAfter, seed]) => {
      const random = createRandom(`${seed}`);
      let possible;
      const leave = (field) => {
        if (field.rounds.length !== leavesAfter) return;
        field.entrants[random.below(count)].left = true;
        const cards = cardsOf(field).filter((card) => !field.entrants[card.seed].left);
        const met = cards.flatMap((card) => card.meetings.map(({ opponent }) => `${card.seed} ${opponent}`));
        const players = [...cards.map((card) => card.seed), ...(cards.length % 2 ? [null] : [])];
        possible = leavesAfter + mostRounds(players, new Set(met), field.roundCount - leavesAfter);
      };
      const field = play(startedField('swiss', count, 7), () => random.pick(ANY_RESULT), leave);
      expect(field.rounds).toHaveLength(possible);
    }),
    { seed: 1, numRuns: 60 },
  );
});

test.each(casesOf([...SMALL, 31, 32]))(
  'in a round robin of %i all meet once, leaving with chance %f',
  (count, leaving) => {
    const field = playOut('round-robin', count, leaving, `${count}`);
    const games = field.rounds.flat().filter(({ pair }) => pair[1] !== null);
    const firstsOf = ({ seed }) => games.filter(({ pair }) => pair[0] === seed).length;
    for (const card of cardsOf(field)) {
      expect([card.meetings.length, repeats(card)]).toEqual([field.roundCount, 0]);
      expect(Math.abs(2 * firstsOf(card) - (count - 1))).toBeLessThanOrEqual(1);
    }
  },
);

test.each(casesOf([...SMALL, 100, 129, 256]))(
  'a knockout of %i leaves one at most, leaving with chance %f',
  (count, leaving) => {
    const field = playOut('knockout', count, leaving, `${count}`);
    const champions = standingsOf({ ...field, status: 'finished' }).filter(({ place }) => place === 1);
    expect(champions.length).toBeGreaterThanOrEqual(leaving === 0 ? 1 : 0);
    expect(champions.length).toBeLessThanOrEqual(1);
    const byes = field.rounds[0].flatMap(({ pair }) => (pair[1] === null ? pair[0] : []));
    expect(byes.sort((one, other) => one - other)).toEqual(
      Array.from({ length: 2 ** field.roundCount - count }, (_, seed) => seed),
    );
  },
);

describe('equal points', () => {
  const game = (first, second, points) => ({ pair: [first, second], gameIds: ['g'], points: [points, 1 - points] });
  const bye = (seed) => ({ pair: [seed, null], gameIds: [], points: [1, 0] });
  const rowsOf = (field) =>
    standingsOf(field).map(({ seed, place, points, buchholz, tieBreak }) => [seed, place, points, buchholz, tieBreak]);

  test('in a round robin are parted by Sonneborn-Berger', () => {
    const rounds = [
      [game(0, 1, 1), game(2, 3, 1)],
      [game(0, 2, 0), game(1, 3, 1)],
      [game(0, 3, 1), game(1, 2, 1)],
    ];
    const field = { ...startedField('round-robin', 4), rounds };
    expect(standingsOf(field).map(({ place }) => place)).toEqual([1, 1, 1, 4]);
    rounds[0][1] = game(2, 3, 0);
    expect(rowsOf(field)).toEqual([
      [0, 1, 2, null, 3],
      [1, 2, 2, null, 2],
      [2, 3, 1, null, 2],
      [3, 4, 1, null, 1],
    ]);
  });

  test('in a Swiss go by Buchholz, with a dummy for an unplayed round and draws for one who has left', () => {
    const rounds = [
      [game(0, 2, 1), game(3, 1, 0), bye(4)],
      [game(4, 0, 0), game(1, 2, 0.5)],
      [game(0, 1, 0), game(2, 4, 0.5)],
    ];
    expect(rowsOf({ ...startedField('swiss', 5), rounds })).toEqual([
      [1, 1, 2.5, 1 + 1 + 2, 1 + 0.5 + 2],
      [0, 2, 2, 1 + 1.5 + 2.5, 1 + 1.5],
      [4, 3, 1.5, 1.5 + 2 + 1, 1.5 + 0.5],
      [2, 4, 1, 2 + 2.5 + 1.5, 1.25 + 0.75],
      [3, 5, 0, 2.5, 0],
    ]);
  });

  test('do not crown a bye over a win', () => {
    const field = { ...startedField('swiss', 3), status: 'finished', rounds: [[game(0, 1, 1), bye(2)]] };
    expect(standingsOf(field).map(({ seed }) => seed)).toEqual([0, 2, 1]);
  });
});
