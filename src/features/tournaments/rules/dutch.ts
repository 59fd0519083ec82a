import type { Card } from './cards.js';
import { afterPairing, edgesOf, type Graph, type Matching, mostPairs, type Pausing, safeMatesOf } from './matching.js';
import { clashOf, preferenceOf, STRONG } from './seat-preference.js';

/** Two indexes into the cards. The index after the last card is the bye. */
export type Edge = [number, number];

/** What can be wrong with a bracket's pairing, gravest first, in the order of FIDE's quality criteria. */
const COSTS = { floatsFurther: 1e6, seatDenied: 1e3, strongSeatDenied: 30, downAgain: 3, upAgain: 1 };
/** How far above the least possible cost each search may go. A tight bound steers a large bracket from its first pair. */
const SLACKS = [0, COSTS.seatDenied - 1, 2 * COSTS.seatDenied - 1, 4 * COSTS.seatDenied - 1, Infinity];
const STEPS_PER_SEARCH = 1500;
/** A pair that strands somebody is slow to find out. A search with no bound may also meet one for each board. */
const DEAD_ENDS_PER_SEARCH = 15;
/** How many more than the fewest may float before the search is given up. */
const SPARE_FLOATS = 4;

interface Bracket {
  cards: readonly Card[];
  preferences: readonly number[];
  graph: Graph;
  /** The score of its residents. Any other member has floated down into it. */
  points: number;
  /** The score group that its own floaters join. */
  below: readonly number[];
}

/** A bracket that is partly paired. */
interface Candidate {
  pairs: Edge[];
  floaters: number[];
  /** Best first. */
  waiting: number[];
  /** A pairing of all the rest of the field, which proves that the round can be completed. */
  rest: Matching;
  cost: number;
}

function pairCost({ cards, preferences }: Bracket, higher: number, lower: number): number {
  const clash = clashOf(preferences[higher]!, preferences[lower]!);
  const floatsUpAgain = cards[higher]!.points > cards[lower]!.points && cards[lower]!.float === 'up';
  return (
    (clash > 0 ? COSTS.seatDenied : 0) +
    (clash >= STRONG ? COSTS.strongSeatDenied : 0) +
    (floatsUpAgain ? COSTS.upAgain : 0)
  );
}

function floatCost({ cards, graph, points, below }: Bracket, player: number): number {
  const hasOpponent = below.length === 0 || below.some((other) => graph[player]![other]);
  return (
    (cards[player]!.points > points ? 2 * COSTS.floatsFurther : 0) +
    (hasOpponent ? 0 : COSTS.floatsFurther) +
    (cards[player]!.float === 'down' ? COSTS.downAgain : 0)
  );
}

/** How many more want the first seat than the second, and how many do not mind. */
type Demand = readonly [surplus: number, indifferent: number];

function demandOf({ preferences }: Bracket, players: readonly number[]): Demand {
  let [surplus, indifferent] = [0, 0];
  for (const player of players) {
    surplus += Math.sign(preferences[player]!);
    if (preferences[player] === 0) indifferent++;
  }
  return [surplus, indifferent];
}

/** When more want one seat than the other, some must be denied it. `paired` is the share of `all` that no longer waits. */
function leastCost(all: Demand, floats: number, paired: Demand = [0, 0]): number {
  const unmatched = Math.abs(all[0] - paired[0]) - (all[1] - paired[1]) - floats;
  return COSTS.seatDenied * Math.max(0, Math.ceil(unmatched / 2));
}

/**
 * The first of the cheapest pairings that leave `floats` players over, in the Dutch order: those who floated down meet the
 * highest residents, and the top half of the rest meets the bottom half. Only `withExchanges` may two of a half meet.
 */
function* search(
  bracket: Bracket,
  start: Candidate,
  floats: number,
  bound: number,
  withExchanges: boolean,
): Pausing<Candidate | null> {
  const { cards, graph, points } = bracket;
  let best: Candidate | null = null;
  let steps = 0;
  let deadEndsLeft = DEAD_ENDS_PER_SEARCH + (bound === Infinity ? start.waiting.length / 2 : 0);

  function* extend(candidate: Candidate, lowerHalf?: number): Pausing<void> {
    const { pairs, floaters, waiting, rest, cost } = candidate;
    const floatsLeft = floats - floaters.length;
    if (waiting.length === floatsLeft) {
      const total = waiting.reduce((sum, player) => sum + floatCost(bracket, player), cost);
      if (total <= bound)
        [best, bound] = [{ ...candidate, floaters: [...floaters, ...waiting], cost: total }, total - 1];
      return;
    }
    const [player, others] = [waiting[0]!, waiting.slice(1)];
    const isResident = (each: number): boolean => cards[each]!.points === points;
    if (isResident(player)) lowerHalf ??= waiting[(waiting.length - floatsLeft) / 2]!;
    const isOpposite = (each: number): boolean => (lowerHalf === undefined ? isResident(each) : each >= lowerHalf);
    const exchanged = withExchanges ? others.filter((each) => !isOpposite(each)).reverse() : [];
    const demand = demandOf(bracket, waiting);
    const least = cost + leastCost(demand, floatsLeft);
    let safe: Set<number> | undefined;

    for (const other of [...others.filter(isOpposite), ...exchanged]) {
      if (least > bound || steps > STEPS_PER_SEARCH || deadEndsLeft < 0) return;
      if (!graph[player]![other] || safe?.has(other) === false) continue;
      const total = cost + pairCost(bracket, player, other);
      if (total + leastCost(demand, floatsLeft, demandOf(bracket, [player, other])) > bound) continue;
      const still = others.filter((each) => each !== other);
      steps++;
      yield;
      const after = afterPairing(graph, rest, player, other);
      if (after)
        yield* extend(
          { pairs: [...pairs, [player, other]], floaters, waiting: still, rest: after, cost: total },
          lowerHalf,
        );
      else [safe, deadEndsLeft] = [safeMatesOf(graph, rest, player), deadEndsLeft - 1];
    }
    if (floatsLeft === 0 || !withExchanges || steps++ > STEPS_PER_SEARCH) return;
    yield;
    const total = cost + floatCost(bracket, player);
    yield* extend({ ...candidate, floaters: [...floaters, player], waiting: others, cost: total }, lowerHalf);
  }

  yield* extend(start);
  return best;
}

/** Takes each of `wanted` that lets the round be completed, and floats everybody else. */
function* keepPossible(graph: Graph, start: Candidate, wanted: readonly Edge[]): Pausing<Candidate> {
  const pairs: Edge[] = [];
  let { rest } = start;
  for (const pair of wanted) {
    const after = afterPairing(graph, rest, ...pair);
    if (after) pairs.push(pair);
    rest = after ?? rest;
    yield;
  }
  const paired = new Set(pairs.flat());
  return { ...start, pairs, rest, floaters: start.waiting.filter((player) => !paired.has(player)) };
}

/** Makes as many pairs as it can, and then the best ones. An exchange must do better than any transposition. */
function* pairBracket(bracket: Bracket, members: number[], rest: Matching): Pausing<Candidate> {
  const start: Candidate = { pairs: [], floaters: [], waiting: members, rest, cost: 0 };
  const most = yield* mostPairs(bracket.graph, members);
  const fewest = members.length - 2 * most.length;
  for (let floats = fewest; floats < members.length && floats <= fewest + SPARE_FLOATS; floats += 2) {
    for (const slack of SLACKS) {
      const bound = leastCost(demandOf(bracket, members), floats) + slack;
      const transposed = yield* search(bracket, start, floats, bound, false);
      const exchanged = yield* search(bracket, start, floats, transposed ? transposed.cost - 1 : bound, true);
      const found = exchanged ?? transposed;
      if (found) return found;
    }
  }
  return yield* keepPossible(bracket.graph, start, most);
}

/** Pairs each score group in turn, from the top. `cards` are best first, and `whole` is any perfect matching of `graph`. */
export function* dutchPairs(cards: readonly Card[], graph: Graph, whole: Matching): Pausing<Edge[]> {
  const preferences = cards.map(preferenceOf);
  const scores = [...new Set(cards.map(({ points }) => points))];
  const groups = scores.map((score) => cards.flatMap(({ points }, player) => (points === score ? player : [])));
  const pairs: Edge[] = [];
  let [floaters, rest]: [number[], Matching] = [[], whole];
  for (const [index, residents] of groups.entries()) {
    const bracket = { cards, preferences, graph, points: scores[index]!, below: groups[index + 1] ?? [] };
    const paired: Candidate = yield* pairBracket(bracket, [...floaters, ...residents], rest);
    pairs.push(...paired.pairs);
    ({ floaters, rest } = paired);
  }
  return [...pairs, ...edgesOf(rest)];
}
