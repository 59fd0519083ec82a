// The matches from which a dial's scale is fitted, and those that check it.
import { ratingRange, settingFor } from '../../games/dial.js';
import { LEVELS, type DialScale, type Level } from '../../games/module.js';
import { createRandom, type Random } from '../../games/random.js';
import { fitScale, type Contestant, type MatchResult } from './fit-scale.js';
import { computer, cpuMs, dialled, match, shareOf, type Arena, type Player, type Score } from './match.js';

/** The promise of a scale: so many points more take this share, give or take the tolerance. */
const ELO_CHECK = { gap: 200, share: 0.76, tolerance: 0.08 };

const ROUNDS = 10;
/** Of all games. Every rating hangs on `medium`, and `master` is dear. */
const SHARE_OF_LEVEL: Record<Level, number> = { easy: 0.06, medium: 0.1, hard: 0.06, master: 0.03 };
const SHARE_OF_DIAL = 1 - Object.values(SHARE_OF_LEVEL).reduce((sum, share) => sum + share);
const FIRST_GAP = 0.15;

/** Before anything is known, settings are taken to be evenly spread, with the levels among them. */
const UNFITTED: DialScale = {
  points: [
    [0, 0],
    [1, ELO_CHECK.gap / FIRST_GAP],
  ],
  levels: { easy: 150, medium: 500, hard: 900, master: 1300 },
};

export interface Budget {
  games: number;
  /** The top of the scale gets so many times fewer games than the bottom. */
  taper: number;
  /** How far up the scale the games start to thin out, in percent. */
  taperFrom?: number;
  seed: string;
}

/** Turns places that are spread evenly from 0 to 1 into ones that thin out towards the top. */
export function tapered(even: number, { taper, taperFrom = 0 }: Budget): number {
  if (taper === 1) return even;
  const flat = taperFrom / 100;
  const decay = Math.log(taper) / (1 - flat);
  const place = even * (flat + (1 - 1 / taper) / decay);
  return place <= flat ? place : flat - Math.log(1 - (place - flat) * decay) / decay;
}

/** Results are never quite transitive, so games are played at about the gap for which the scale makes its promise. */
function pairingsOf(scale: DialScale, budget: Budget, random: Random): [Contestant, Contestant][] {
  const pairs = budget.games / ROUNDS / 2;
  const { min, max } = ratingRange(scale);
  const around = (centre: number, width: number): number => centre + (random.next() - 0.5) * width;
  const spread = <T>(share: number, make: (place: number) => T): T[] => {
    const count = Math.ceil(pairs * share);
    return Array.from({ length: count }, (_, at) => make((at + random.next()) / count));
  };
  const onDial = spread(SHARE_OF_DIAL, (even): [number, number] => {
    const place = tapered(even, budget);
    const gap = around(ELO_CHECK.gap, ELO_CHECK.gap / 2);
    // Some pairs hang over each end and are moved in, or the ends would have few games.
    const low = Math.max(min, Math.min(max - gap, min - gap / 4 + place * (max - min - gap / 2)));
    return [settingFor(scale, low + gap), settingFor(scale, low)];
  });
  const withLevels = LEVELS.flatMap((level) =>
    spread(SHARE_OF_LEVEL[level] / (level === 'master' ? Math.sqrt(budget.taper) : 1), (): [Level, number] => [
      level,
      settingFor(scale, around(scale.levels[level], ELO_CHECK.gap)),
    ]),
  );
  return [...onDial, ...withLevels];
}

/** Gives the scale after each round of games, each of which is paired by the scale before it. */
export function* fitDial(arena: Arena, budget: Budget): Generator<{ scale: DialScale; played: number }> {
  const { seed } = budget;
  const random = createRandom(seed);
  const playerOf = (who: Contestant): Player =>
    typeof who === 'number' ? dialled(arena.rules, who) : computer(arena.rules, who);
  const results: MatchResult[] = [];
  let scale = UNFITTED;
  for (let round = 0; round < ROUNDS; round++) {
    for (const between of pairingsOf(scale, budget, random)) {
      const score = match(
        arena,
        [playerOf(between[0]), playerOf(between[1])],
        2,
        'alternate',
        `${seed} fit ${results.length}`,
      );
      results.push({ between, games: 2, share: shareOf(score) });
    }
    scale = fitScale(results);
    yield { scale, played: 2 * results.length };
  }
}

export interface Rung {
  low: number;
  high: number;
  score: Score;
  holds: boolean;
  /** The mean CPU time of the stronger one's moves. */
  moveMs: number;
}

/** The lower ratings of pairs that cover the scale from end to end. */
export function rungsOf(scale: DialScale): number[] {
  const { min, max } = ratingRange(scale);
  const room = Math.max(0, max - min - ELO_CHECK.gap);
  const steps = Math.ceil(room / ELO_CHECK.gap);
  return Array.from({ length: steps + 1 }, (_, at) => min + Math.round((room * at) / (steps || 1)));
}

/** Plays games that the fit has not seen. */
export function checkRung(arena: Arena, scale: DialScale, low: number, games: number, seed: string): Rung {
  const high = low + ELO_CHECK.gap;
  const [stronger, weaker] = [high, low].map((rating) => dialled(arena.rules, settingFor(scale, rating)));
  const spent = { ms: 0, moves: 0 };
  const timed: Player = {
    ...stronger!,
    choose(...args) {
      const start = cpuMs();
      const input = stronger!.choose(...args);
      spent.ms += cpuMs() - start;
      spent.moves++;
      return input;
    },
  };
  const score = match(arena, [timed, weaker!], games, 'alternate', `${seed} check ${low}`);
  const holds = Math.abs(shareOf(score) - ELO_CHECK.share) <= ELO_CHECK.tolerance;
  return { low, high, score, holds, moveMs: spent.ms / spent.moves };
}
