import blossom from 'edmonds-blossom-fixed';
import type { Card } from './standings.js';
import type { Pair } from './tournament.js';

/** What is wrong with a pair, gravest first. Each outweighs any sum of those after it that can occur in a round. */
const COSTS = { thirdInARow: 1e8, halfPointApartSquared: 1e4, sameWish: 50, placeApart: 0.1 };
const BEST_WEIGHT = 1e10;
/** Only so many neighbours in the order are tried at first, which keeps a large field quick. */
const FIRST_REACH = 6;
const PART_SIZE = 40;

interface Matching {
  /** Each place's partner, where the place after the last is the bye. */
  mates: number[];
  /** Nobody is denied a seat that they must have. */
  isFair: boolean;
}

const byStanding = (one: Card, other: Card): number => other.points - one.points || one.seed - other.seed;

const balanceOf = ({ firsts }: Card): number => firsts.reduce((sum, first) => sum + (first ? 1 : -1), 0);

/** Above 0 they should move first, and from 2 they must. */
function wishOf(card: Card): number {
  const [balance, last, beforeLast] = [balanceOf(card), card.firsts.at(-1), card.firsts.at(-2)];
  if (last === undefined) return 0;
  if (Math.abs(balance) >= 2) return -2 * balance;
  if (last === beforeLast) return last ? -2 : 2;
  return -balance || (last ? -0.5 : 0.5);
}

function costOf(one: Card, other: Card, [wish, otherWish]: [number, number], placesApart: number): number {
  const clash = wish * otherWish > 0 ? Math.min(Math.abs(wish), Math.abs(otherWish)) : 0;
  const apart = 2 * (one.points - other.points);
  return (
    (clash >= 2 ? COSTS.thirdInARow : clash * COSTS.sameWish) +
    apart ** 2 * COSTS.halfPointApartSquared +
    placesApart * COSTS.placeApart
  );
}

/** `null` unless all can be paired. */
function match(order: readonly Card[], reach: number): Matching | null {
  const wishes = order.map(wishOf);
  const edges: [number, number, number][] = [];
  const add = (one: number, other: number, cost: number): number =>
    edges.push([one, other, Math.round(10 * (BEST_WEIGHT - cost))]);
  order.forEach((card, place) => {
    const met = new Set(card.meetings.map(({ opponent }) => opponent));
    for (let other = place + 1, found = 0; other < order.length && found < reach; other++) {
      if (met.has(order[other]!.seed)) continue;
      add(place, other, costOf(card, order[other]!, [wishes[place]!, wishes[other]!], other - place));
      found++;
    }
  });
  if (order.length % 2 === 1) {
    const lowest = order.at(-1)!;
    const candidates = order.flatMap((card, place) => (card.hadBye ? [] : place)).slice(-reach);
    for (const place of candidates)
      add(place, order.length, 2 * costOf(order[place]!, lowest, [0, 0], order.length - place));
  }
  const mates = blossom(edges, true);
  if (!order.every((_, place) => mates[place]! >= 0)) return null;
  return {
    mates,
    isFair: order.every(
      (_, place) =>
        wishes[place]! * (wishes[mates[place]!] ?? 0) <= 0 ||
        Math.min(Math.abs(wishes[place]!), Math.abs(wishes[mates[place]!]!)) < 2,
    ),
  };
}

/** The top half meets the bottom half, so that the strongest do not meet at once. */
function openingPairs(order: readonly Card[]): Pair[] {
  const half = Math.floor(order.length / 2);
  const pairs = order.slice(0, half).map(({ seed }, board): Pair => {
    const other = order[half + board]!.seed;
    return board % 2 === 0 ? [seed, other] : [other, seed];
  });
  return order.length % 2 === 1 ? [...pairs, [order.at(-1)!.seed, null]] : pairs;
}

function pairsOf(order: readonly Card[], { mates }: Matching): Pair[] {
  return order.flatMap((card, place): Pair[] => {
    const mate = mates[place]!;
    if (mate < place) return [];
    const other = order[mate];
    if (!other) return [[card.seed, null]];
    return [wishOf(card) >= wishOf(other) ? [card.seed, other.seed] : [other.seed, card.seed]];
  });
}

/**
 * A wide search of a large field would hold the event loop for a second. So the field is dealt, two at a time, into parts
 * that are alike in scores and wishes, and each is searched in full. `null` unless all come out fair.
 */
function pairsInParts(order: readonly Card[]): Pair[] | null {
  const count = Math.ceil(order.length / PART_SIZE);
  const deck = order.toSorted((one, other) => other.points - one.points || wishOf(one) - wishOf(other));
  const pairs: Pair[] = [];
  for (let number = 0; number < count; number++) {
    const part = deck.filter((_, place) => Math.floor(place / 2) % count === number).sort(byStanding);
    const found = match(part, part.length);
    if (!found?.isFair) return null;
    pairs.push(...pairsOf(part, found));
  }
  const boardOf = (pair: Pair): number => order.findIndex(({ seed }) => pair.includes(seed));
  return pairs.sort((one, other) => boardOf(one) - boardOf(other));
}

/** Pairs by score, with no pair twice and no second bye. `null` when that can no longer be done. */
export function swissPairs(playing: readonly Card[]): Pair[] | null {
  const order = playing.toSorted(byStanding);
  if (order.length < 2) return null;
  if (order.every(({ meetings, hadBye }) => meetings.length === 0 && !hadBye)) return openingPairs(order);

  let found = match(order, FIRST_REACH);
  const inParts = !found?.isFair && order.length > 2 * PART_SIZE && pairsInParts(order);
  if (inParts) return inParts;
  for (let reach = FIRST_REACH; !found?.isFair && reach < order.length;) found = match(order, (reach *= 2));
  return found && pairsOf(order, found);
}
