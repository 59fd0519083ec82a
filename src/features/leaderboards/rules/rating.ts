import glicko2 from 'glicko2-lite';

export interface Rating {
  rating: number;
  deviation: number;
  volatility: number;
  games: number;
  /** Short digests of the first few different opponents. */
  opponents: string[];
}

export interface Encounter {
  opponent: Rating;
  points: number;
}

export const NEWCOMER: Rating = { rating: 1500, deviation: 350, volatility: 0.06, games: 0, opponents: [] };

const TAU = 0.5;
const COMPUTER_DEVIATION = 50;
const DAY_MS = 86_400_000;
/** At the usual volatility, an idle year takes a deviation from 60 to 110. */
const RATING_PERIOD_MS = DAY_MS / 0.21436;
/** Glicko-2's unit, in rating points. */
const SCALE = 173.7178;
/** A rating with no game for this long is provisional again. */
export const LAPSE_MS = 183 * DAY_MS;
/** A rating is settled from so many games, against so many opponents. */
const SETTLED = { games: 10, opponents: 3 };
/** A crowd would otherwise weigh as much as hundreds of duels. */
const MOST_ENCOUNTERS = 8;

export const fixedRating = (rating: number): Rating => ({ ...NEWCOMER, rating, deviation: COMPUTER_DEVIATION });

export const isProvisional = ({ games, opponents }: Rating): boolean =>
  games < SETTLED.games || opponents.length < SETTLED.opponents;

/** Glicko-2 trusts a rating less with each period that has no game. */
export function afterIdling(own: Rating, idleMs: number): Rating {
  const variance = own.deviation ** 2 + (Math.max(0, idleMs) / RATING_PERIOD_MS) * (own.volatility * SCALE) ** 2;
  const deviation = Math.min(NEWCOMER.deviation, Math.sqrt(variance));
  return { ...own, deviation, opponents: idleMs >= LAPSE_MS ? [] : own.opponents };
}

/** Glicko-2, after one rating period with these results. */
export function glickoAfter(own: Rating, encounters: readonly Encounter[]): Rating {
  const results = encounters.map(({ opponent, points }): [number, number, number] => [
    opponent.rating,
    opponent.deviation,
    points,
  ]);
  const { rating, rd, vol } = glicko2(own.rating, own.deviation, own.volatility, results, { tau: TAU });
  return { ...own, rating, deviation: rd, volatility: vol };
}

/**
 * Glicko-2 takes any upset at its word, so one slip against `easy` would cost a newcomer 700 points. A game moves a rating
 * by its deviation at most. An upset hardly narrows that, so a run of them still gets there.
 */
function temperedAfter(own: Rating, encounters: readonly Encounter[]): Rating {
  const after = glickoAfter(own, encounters);
  const most = own.deviation;
  return { ...after, rating: Math.min(own.rating + most, Math.max(own.rating - most, after.rating)) };
}

export interface Rival {
  place: number;
  rating: Rating;
  /** The same for the same opponent in every game. */
  tag: string;
}

/** A game counts as a duel with each of the others or, in a crowd, with a few from all through the field. */
export function ratingAfter(own: Rating, place: number, others: readonly Rival[]): Rating {
  const field = others.toSorted((first, second) => first.place - second.place);
  const count = Math.min(field.length, MOST_ENCOUNTERS);
  const met = Array.from({ length: count }, (_, index) => field[Math.floor(((index + 0.5) * field.length) / count)]!);
  const encounters = met.map((rival) => ({ opponent: rival.rating, points: (Math.sign(rival.place - place) + 1) / 2 }));
  const opponents = [...new Set([...own.opponents, ...met.map(({ tag }) => tag)])];
  return {
    ...temperedAfter(own, encounters),
    games: own.games + 1,
    opponents: opponents.slice(0, SETTLED.opponents),
  };
}
