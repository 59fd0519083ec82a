import type { Card } from './cards.js';
import type { Tournament } from './tournament.js';

export interface TieBreaks {
  /** The points of all whom they met. `null` where it is not used. */
  buchholz: number | null;
  /** Sonneborn-Berger: the points of the opponents that they beat, and half of those that they drew with. */
  tieBreak: number;
}

const sumOf = (values: readonly number[]): number => values.reduce((sum, value) => sum + value, 0);

/** Where all meet all, a forfeit counts as any other game, and Buchholz would say nothing. */
function plainTieBreaks(cards: readonly Card[]): TieBreaks[] {
  return cards.map(({ meetings }) => ({
    buchholz: null,
    tieBreak: sumOf(meetings.map(({ opponent, points }) => (opponent === null ? 0 : points * cards[opponent]!.points))),
  }));
}

/**
 * FIDE's rules for unplayed rounds. A player's own is a game against a dummy who ends on the same points as they do. To
 * their opponents, each round that a player misses after withdrawing is a draw.
 */
function swissTieBreaks(cards: readonly Card[], { rounds }: Pick<Tournament, 'rounds'>): TieBreaks[] {
  const playing = new Set(rounds.at(-1)?.flatMap(({ pair, points }) => (points ? [] : pair)));
  const roundsOf = ({ seed }: Card): number => rounds.length - Number(playing.has(seed));
  const adjusted = cards.map((card) => {
    const missed = playing.has(card.seed) ? 0 : rounds.length - 1 - (card.meetings.at(-1)?.round ?? -1);
    return card.points + missed / 2;
  });
  return cards.map((card) => {
    const { meetings, points } = card;
    const scores = meetings.map(({ opponent, isPlayed }) => (isPlayed ? adjusted[opponent!]! : points));
    return {
      buchholz: sumOf(scores) + (roundsOf(card) - meetings.length) * points,
      tieBreak: sumOf(scores.map((score, index) => score * meetings[index]!.points)),
    };
  });
}

export const tieBreaksOf = (cards: readonly Card[], field: Pick<Tournament, 'rounds' | 'usesBuchholz'>): TieBreaks[] =>
  field.usesBuchholz ? swissTieBreaks(cards, field) : plainTieBreaks(cards);
