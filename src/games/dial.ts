import type { DialScale } from './module.js';

/** The rating at which every scale is pinned. */
export const MEDIUM_RATING = 1300;

type Point = readonly [from: number, to: number];

/** `points` rise, and beyond them the nearest end holds. */
function interpolate(points: readonly Point[], at: number): number {
  const above = points.findIndex(([from]) => from > at);
  if (above <= 0) return points.at(above)![1];
  const [[lowFrom, lowTo], [highFrom, highTo]] = [points[above - 1]!, points[above]!];
  return lowTo + ((highTo - lowTo) * (at - lowFrom)) / (highFrom - lowFrom);
}

export function ratingRange({ points }: DialScale): { min: number; max: number } {
  return { min: Math.ceil(points[0]![1]), max: Math.floor(points.at(-1)![1]) };
}

/** The setting that plays at this rating, or at the nearest that the dial reaches. */
export function settingFor({ points }: DialScale, rating: number): number {
  return interpolate(
    points.map(([setting, fitted]) => [fitted, setting]),
    rating,
  );
}

export const ratingAt = ({ points }: DialScale, setting: number): number => interpolate(points, setting);
