import { ratingRange } from '../../games/dial.js';
import { type GameModule, type Level, LEVELS } from '../../games/module.js';
import { invalidField } from '../../games/refusal.js';
import type { Options, Player } from './game.js';

/** For a game with no dial, whose levels nobody has measured. */
const NOMINAL_RATINGS: Readonly<Record<Level, number>> = { easy: 900, medium: 1300, hard: 1700, master: 2200 };

const levelRatings = (module: GameModule, options: Options): Readonly<Record<Level, number>> =>
  module.dial?.scale(options).levels ?? NOMINAL_RATINGS;

export const isLevel = (computer: Player['computer']): computer is Level => LEVELS.includes(computer as Level);

export function computerRating(module: GameModule, options: Options, { computer, rating }: Player): number {
  return isLevel(computer) ? levelRatings(module, options)[computer] : rating!;
}

/** The named level that is nearest in strength, or `null` for a person. */
export function levelOf(module: GameModule, options: Options, { computer, rating }: Player): Level | null {
  if (!computer || isLevel(computer)) return computer ?? null;
  const ratings = levelRatings(module, options);
  const distance = (level: Level): number => Math.abs(ratings[level] - rating!);
  return LEVELS.reduce((nearest, level) => (distance(level) < distance(nearest) ? level : nearest));
}

/** `pointer` is the seat's place in the request. */
export function requireComputer(
  module: GameModule,
  options: Options,
  { computer, rating }: Player,
  pointer: string,
): void {
  if (computer && !(module.choose && module.turn))
    throw invalidField(`${pointer}/computer`, `${module.type} has no computer.`);
  if (!computer || isLevel(computer)) {
    if (rating !== undefined) throw invalidField(`${pointer}/rating`, 'goes only with "computer": "rated".');
    return;
  }
  if (!module.dial) throw invalidField(`${pointer}/computer`, `must be one of ${LEVELS.join(', ')} in ${module.type}.`);
  const { min, max } = ratingRange(module.dial.scale(options));
  if (computer === 'rated' && !(rating! >= min && rating! <= max)) {
    throw invalidField(`${pointer}/rating`, `must be from ${min} to ${max} for a rated computer under these rules.`);
  }
}
