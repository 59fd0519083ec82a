import type { Card } from './cards.js';
import { dutchPairs, type Edge } from './dutch.js';
import { cannotRunOut, longestSchedule } from './look-ahead.js';
import { edgesOf, type Graph, graphOf, type Pausing, perfectMatching, withoutEdges } from './matching.js';
import { ABSOLUTE, clashOf, higherMovesFirst, preferenceOf } from './seat-preference.js';
import type { Pair } from './tournament.js';

const byRank = (one: Card, other: Card): number => other.points - one.points || one.seed - other.seed;

/** Who has yet to meet whom. In an odd field the last vertex is the bye, which nobody meets twice either. */
function unmetOf(cards: readonly Card[]): Graph {
  const met = cards.map(({ meetings }) => new Set(meetings.map(({ opponent }) => opponent)));
  return graphOf(cards.length + (cards.length % 2), (one, other) => !met[one]!.has(cards[other]?.seed ?? null));
}

/** Nobody has one seat three times running or three times more than the other, nor a bye after a win by forfeit. */
function strictOf(ranked: readonly Card[], unmet: Graph): Graph {
  const preferences = ranked.map(preferenceOf);
  return graphOf(unmet.length, (one, other) => {
    if (!unmet[one]![other]) return false;
    if (other < ranked.length) return clashOf(preferences[one]!, preferences[other]!) < ABSOLUTE;
    return !ranked[one]!.meetings.some(({ isPlayed, points }) => !isPlayed && points > 0);
  });
}

/** A round in which the bye goes to the lowest score that can take it. */
function* roundIn(ranked: readonly Card[], graph: Graph): Pausing<Edge[] | null> {
  const bye = ranked.length;
  const ceilings = bye < graph.length ? new Set(ranked.map(({ points }) => points).reverse()) : [Infinity];
  for (const ceiling of ceilings) {
    const above = ranked.flatMap(({ points }, player): Edge[] => (points > ceiling ? [[player, bye]] : []));
    const allowed = withoutEdges(graph, above);
    const whole = yield* perfectMatching(allowed);
    if (whole) return yield* dutchPairs(ranked, allowed, whole);
  }
  return null;
}

/** The Dutch round, or the nearest to it that `isSafe`: without one of its pairs, the lowest first, and then with freer seats. */
function* bestRound(ranked: readonly Card[], isSafe: (round: Edge[]) => Pausing<boolean>): Pausing<Edge[] | null> {
  yield;
  const unmet = unmetOf(ranked);
  yield;
  for (const graph of [strictOf(ranked, unmet), unmet]) {
    yield;
    const round = yield* roundIn(ranked, graph);
    if (!round) continue;
    if (yield* isSafe(round)) return round;
    for (const pair of round.toReversed()) {
      const other = yield* roundIn(ranked, withoutEdges(graph, [pair]));
      if (other && (yield* isSafe(other))) return other;
    }
  }
  return null;
}

/** The top board first, and the bye last. Between two with no preference, the boards take turns. */
function seated(ranked: readonly Card[], round: readonly Edge[]): Pair[] {
  const boardOf = ([higher, lower]: Edge): number => (lower < ranked.length ? higher : lower);
  return round
    .map((edge) => edge.toSorted((one, other) => one - other) as Edge)
    .sort((one, other) => boardOf(one) - boardOf(other))
    .map((edge, board): Pair => {
      const [higher, lower] = [ranked[edge[0]]!, ranked[edge[1]]];
      if (!lower) return [higher.seed, null];
      return (higherMovesFirst(higher, lower) ?? board % 2 === 0)
        ? [higher.seed, lower.seed]
        : [lower.seed, higher.seed];
    });
}

/**
 * Pairs by the Dutch system, but never so that fewer of the `roundsLeft`, which include this one, could be played.
 * `playing` is in order of seeding. `null` when no round is left without a pair twice or a second bye.
 */
export function* swissPairs(playing: readonly Card[], roundsLeft: number): Pausing<Pair[] | null> {
  if (playing.length < 2) return null;
  const ranked = playing.toSorted(byRank);
  // The look-ahead numbers players by seed, which results do not change.
  yield;
  const unmet = unmetOf(playing);
  const renumbered = (edges: Edge[], from: readonly Card[], to: readonly Card[]): Edge[] =>
    edges.map((edge) => edge.map((vertex) => (from[vertex] ? to.indexOf(from[vertex]) : vertex)) as Edge);
  yield;
  const schedule = cannotRunOut(unmet, roundsLeft) ? null : yield* longestSchedule(unmet, roundsLeft);
  if (schedule?.length === 0) return null;

  const round = yield* bestRound(ranked, function* (edges) {
    if (!schedule) return true;
    const after = yield* longestSchedule(withoutEdges(unmet, renumbered(edges, ranked, playing)), roundsLeft - 1);
    return after.length >= schedule.length - 1;
  });
  yield;
  return seated(ranked, round ?? renumbered(edgesOf(schedule![0]!), playing, ranked));
}
