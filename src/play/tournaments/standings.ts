import type { Seed, Tournament } from './tournament.js';

/** What an entrant has done so far. */
export interface Card {
  seed: Seed;
  points: number;
  meetings: { opponent: Seed; points: number }[];
  /** For each game that they were paired to play: whether they moved first. */
  firsts: boolean[];
  hadBye: boolean;
  /** In a knockout, the round that they lost. */
  outIn: number;
}

export function cardsOf({ entrants, rounds }: Pick<Tournament, 'entrants' | 'rounds'>): Card[] {
  const cards = entrants.map((_, seed): Card => ({
    seed,
    points: 0,
    meetings: [],
    firsts: [],
    hadBye: false,
    outIn: Infinity,
  }));
  rounds.forEach((round, number) => {
    for (const { pair, points } of round) {
      pair.forEach((seed, side) => {
        if (seed === null) return;
        const [card, opponent, earned] = [cards[seed]!, pair[1 - side]!, points?.[side] ?? 0];
        card.points += earned;
        if (points && earned === 0) card.outIn = number;
        if (opponent === null) return void (card.hadBye = true);
        card.meetings.push({ opponent, points: earned });
        card.firsts.push(side === 0);
      });
    }
  });
  return cards;
}

export interface Standing {
  seed: Seed;
  place: number;
  points: number;
  /** Sonneborn-Berger: the points of the opponents that they beat, and half of those that they drew with. */
  tieBreak: number;
}

/** Best first. A knockout places by how far each came; the others by points, and then Sonneborn-Berger. */
export function standingsOf(tournament: Pick<Tournament, 'entrants' | 'rounds' | 'format'>): Standing[] {
  const cards = cardsOf(tournament);
  const rows = cards.map(({ seed, points, meetings, outIn }) => {
    const tieBreak = meetings.reduce((sum, meeting) => sum + meeting.points * cards[meeting.opponent]!.points, 0);
    const marks =
      tournament.format === 'knockout' ? [Math.min(outIn, tournament.rounds.length), 0] : [points, tieBreak];
    return { seed, points, tieBreak, marks: marks as [number, number] };
  });
  const compare = (one: (typeof rows)[number], other: (typeof rows)[number]): number =>
    other.marks[0] - one.marks[0] || other.marks[1] - one.marks[1];
  rows.sort(compare);
  let place = 1;
  return rows.map((row, index) => {
    if (index > 0 && compare(rows[index - 1]!, row) !== 0) place = index + 1;
    return { seed: row.seed, place, points: row.points, tieBreak: row.tieBreak };
  });
}
