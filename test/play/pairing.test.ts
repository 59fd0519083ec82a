import { createRandom } from '../../src/games/random.js';
import { afterGame, nextRound, roundCountOf, walkover } from '../../src/play/tournaments/pairing.js';
import { cardsOf, standingsOf } from '../../src/play/tournaments/standings.js';

/** Plays a whole tournament with random results, in which each player leaves after a round with the chance given. */
function playOut(format, count, leaving, seed, winners = [0, 0, 1, 1, null]) {
  const random = createRandom(seed);
  const field: any = { format, entrants: Array.from({ length: count }, () => ({})), rounds: [], roundCount: null };
  field.roundCount = roundCountOf(field);
  for (let round; (round = nextRound(field));) {
    const played = round.map((pairing) => {
      expect(pairing.points).toEqual(walkover(field, pairing.pair));
      while (!pairing.points)
        pairing = afterGame(field, { ...pairing, gameIds: [...pairing.gameIds, 'g'] }, random.pick(winners));
      return pairing;
    });
    field.rounds.push(played);
    const seated = played.flatMap(({ pair }) => pair).filter((each) => each !== null);
    expect(new Set(seated).size).toBe(seated.length);
    if (format === 'swiss') expect(seated).toHaveLength(field.entrants.filter(({ left }) => !left).length);
    for (const entrant of field.entrants) if (random.next() < leaving) entrant.left = true;
  }
  return field;
}

const casesOf = (counts) => counts.flatMap((count) => [0, 0.1].map((leaving) => [count, leaving]));
const SMALL = Array.from({ length: 16 }, (_, index) => index + 2);
const balanceOf = ({ firsts }) => firsts.reduce((sum, first) => sum + (first ? 1 : -1), 0);
const repeats = ({ meetings }) => meetings.length - new Set(meetings.map(({ opponent }) => opponent)).size;

test.each(casesOf([...SMALL, 31, 64, 101, 255, 256]))('a Swiss of %i, leaving with chance %f', (count, leaving) => {
  const field = playOut('swiss', count, leaving, `${count}`);
  const cards = cardsOf(field);
  const byes = field.rounds.flat().flatMap(({ pair }) => (pair[1] === null ? pair[0] : []));
  expect([cards.filter(repeats), byes.length - new Set(byes).size]).toEqual([[], 0]);
  expect(Math.max(...cards.map((card) => Math.abs(balanceOf(card))))).toBeLessThanOrEqual(2);
  if (leaving === 0) expect(field.rounds).toHaveLength(field.roundCount);
});

test.each([101, 256])('a Swiss of %i in which the first seat always wins still shares that seat out', (count) => {
  const field = playOut('swiss', count, 0, 'first', [0]);
  const cards = cardsOf(field);
  expect(field.rounds).toHaveLength(field.roundCount);
  expect(cards.filter((card) => repeats(card) || /(.)\1\1/.test(card.firsts.map(Number).join('')))).toEqual([]);
  expect(cards.filter(({ hadBye }) => hadBye)).toHaveLength((count % 2) * field.roundCount);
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

test.each(casesOf([...SMALL, 31, 32]))(
  'in a round robin of %i all meet once, leaving with chance %f',
  (count, leaving) => {
    const cards = cardsOf(playOut('round-robin', count, leaving, `${count}`));
    expect(cards.map((card) => [card.meetings.length, repeats(card), Math.abs(balanceOf(card)) <= 1])).toEqual(
      cards.map(() => [count - 1, 0, true]),
    );
  },
);

test.each(casesOf([...SMALL, 100, 129, 256]))(
  'a knockout of %i leaves one at most, leaving with chance %f',
  (count, leaving) => {
    const field = playOut('knockout', count, leaving, `${count}`);
    const cards = cardsOf(field);
    expect(cards.filter(({ outIn }) => outIn === Infinity).length).toBeGreaterThanOrEqual(leaving === 0 ? 1 : 0);
    expect(cards.filter(({ outIn }) => outIn === Infinity).length).toBeLessThanOrEqual(1);
    const byes = field.rounds[0].flatMap(({ pair }) => (pair[1] === null ? pair[0] : []));
    expect(byes.sort((one, other) => one - other)).toEqual(
      Array.from({ length: 2 ** field.roundCount - count }, (_, seed) => seed),
    );
  },
);

test('equal points are parted by Sonneborn-Berger', () => {
  const game = (first, second, points) => ({ pair: [first, second], gameIds: [], points: [points, 1 - points] });
  const rounds: any = [
    [game(0, 1, 1), game(2, 3, 1)],
    [game(0, 2, 0), game(1, 3, 1)],
    [game(0, 3, 1), game(1, 2, 1)],
  ];
  const field = { format: 'round-robin' as const, entrants: [{}, {}, {}, {}], rounds };
  expect(standingsOf(field).map(({ place }) => place)).toEqual([1, 1, 1, 4]);
  rounds[0][1] = game(2, 3, 0);
  expect(standingsOf(field).map(({ seed, place, points, tieBreak }) => [seed, place, points, tieBreak])).toEqual([
    [0, 1, 2, 3],
    [1, 2, 2, 2],
    [2, 3, 1, 2],
    [3, 4, 1, 1],
  ]);
});
