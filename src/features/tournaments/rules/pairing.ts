import { cardsOf } from './cards.js';
import type { Pausing } from './matching.js';
import { swissPairs } from './swiss.js';
import { type Pair, type Pairing, type Round, type Seed, type Tournament, withdrawalOf } from './tournament.js';

type Field = Pick<Tournament, 'format' | 'entrants' | 'rounds' | 'roundCount'>;

const withBye = (count: number): number => count + (count % 2);

export function roundCountOf({ format, entrants: { length }, roundCount }: Field): number {
  const [halvings, everybody] = [Math.ceil(Math.log2(length)), withBye(length) - 1];
  if (format === 'swiss') return Math.min(roundCount ?? halvings, everybody);
  return format === 'knockout' ? halvings : everybody;
}

/** Seeds down the bracket, so that the best two can meet only in the final. */
function bracketOrder(size: number): Seed[] {
  return size === 1 ? [0] : bracketOrder(size / 2).flatMap((seed) => [seed, size - 1 - seed]);
}

const winnerOf = ({ pair, points }: Pairing): Seed | null =>
  points![0] > 0 ? pair[0] : points![1] > 0 ? pair[1] : null;

/** The higher seed moves first. */
function knockoutPairs({ entrants, rounds, roundCount }: Field): Pair[] {
  const line =
    rounds.at(-1)?.map(winnerOf) ??
    bracketOrder(2 ** roundCount!).map((seed) => (seed < entrants.length ? seed : null));
  return Array.from({ length: line.length / 2 }, (_, index) =>
    line.slice(2 * index, 2 * index + 2).sort((one, other) => (one ?? entrants.length) - (other ?? entrants.length)),
  ) as Pair[];
}

/** Berger's tables, which give each player the first move as often as not. */
function roundRobinPairs({ entrants, rounds: { length: round } }: Field): Pair[] {
  const circle = withBye(entrants.length) - 1;
  const pivot = (round * ((circle + 1) / 2)) % circle;
  const pairs = Array.from({ length: (circle - 1) / 2 }, (_, index): Pair => [
    (pivot + index + 1) % circle,
    (pivot + circle - index - 1) % circle,
  ]);
  if (circle === entrants.length) return [...pairs, [pivot, null]];
  return [round % 2 === 0 ? [pivot, circle] : [circle, pivot], ...pairs];
}

function* pairsOf(field: Field): Pausing<Pair[] | null> {
  if (field.format === 'knockout') return knockoutPairs(field);
  if (field.format === 'round-robin') return roundRobinPairs(field);
  const playing = cardsOf(field).filter(({ seed }) => !withdrawalOf(field.entrants[seed]!));
  yield;
  return yield* swissPairs(playing, field.roundCount! - field.rounds.length);
}

/** A pair that is short of a player is decided with no game: whoever is there takes the point. */
export function walkover({ entrants }: Pick<Field, 'entrants'>, pair: Pair): Pairing['points'] {
  const [first, second] = pair.map((seed) => seed !== null && !withdrawalOf(entrants[seed]!));
  return first && second ? null : [Number(first), Number(second)];
}

/** `null` when there is no other round to play. The last one must be over. */
export function* nextRound(field: Field): Pausing<Round | null> {
  if (field.rounds.length >= field.roundCount!) return null;
  return (yield* pairsOf(field))?.map((pair) => ({ pair, gameIds: [], points: walkover(field, pair) })) ?? null;
}

export const needsGame = ({ points, gameIds, awaitsReplay }: Pairing): boolean =>
  points === null && (gameIds.length === 0 || awaitsReplay === true);
