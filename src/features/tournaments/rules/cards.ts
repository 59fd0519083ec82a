import type { Pairing, Seed, Tournament } from './tournament.js';

type Field = Pick<Tournament, 'entrants' | 'rounds'>;

/** One entrant's side of a decided pairing. */
export interface Meeting {
  round: number;
  /** `null` for a bye. */
  opponent: Seed | null;
  points: number;
  /** False for a bye, a forfeit and a voided game. */
  isPlayed: boolean;
}

/** What an entrant has done so far. */
export interface Card {
  seed: Seed;
  points: number;
  meetings: Meeting[];
  /** For each game that was played: whether they moved first. */
  firsts: boolean[];
  /** Whether the latest round paired them below their score, or above it. */
  float?: 'down' | 'up';
}

/** The entrants who have taken part in a game. */
export function appearedIn({ rounds }: Pick<Field, 'rounds'>): Set<Seed | null> {
  const appeared = new Set<Seed | null>();
  for (const round of rounds)
    for (const { pair, gameIds, points, absent } of round)
      for (const seed of pair) if (points && gameIds.length > 0 && !absent?.includes(seed!)) appeared.add(seed);
  return appeared;
}

/** Gives a pairing's points as they count: none for a voided game, nor for a no-show who never took part in one. */
export function scorerOf(field: Field): (pairing: Pairing) => Pairing['points'] {
  const appeared = appearedIn(field);
  const scores = (seed: Seed | null): boolean => seed !== null && (!field.entrants[seed]!.noShow || appeared.has(seed));
  return ({ pair, points, voided }) =>
    points && [!voided && scores(pair[0]) ? points[0] : 0, !voided && scores(pair[1]) ? points[1] : 0];
}

export function cardsOf(field: Field): Card[] {
  const cards = field.entrants.map((_, seed): Card => ({ seed, points: 0, meetings: [], firsts: [] }));
  const pointsOf = scorerOf(field);
  field.rounds.forEach((pairings, round) => {
    const before = cards.map(({ points }) => points);
    for (const pairing of pairings) {
      const { pair, gameIds, absent, voided } = pairing;
      const points = pointsOf(pairing);
      const isPlayed = gameIds.length > 0 && !absent && !voided;
      pair.forEach((seed, side) => {
        if (seed === null || !points) return;
        const [card, opponent] = [cards[seed]!, pair[1 - side] as Seed | null];
        const lead = isPlayed ? before[seed]! - before[opponent!]! : points[side]!;
        card.points += points[side]!;
        card.meetings.push({ round, opponent, points: points[side]!, isPlayed });
        card.float = lead > 0 ? 'down' : lead < 0 ? 'up' : undefined;
        if (isPlayed) card.firsts.push(side === 0);
      });
    }
  });
  return cards;
}
