import type { DialScale } from './module.js';

/** The rating at which every scale is pinned. */
export const MEDIUM_RATING = 1300;

export function ratingRange({ points }: DialScale): { min: number; max: number } {
  return { min: Math.ceil(points[0]![1]), max: Math.floor(points.at(-1)![1]) };
}

/** The setting that plays at this rating, or at the nearest that the dial reaches. */
export function settingFor({ points }: DialScale, rating: number): number {
  const above = points.findIndex(([, fitted]) => fitted > rating);
  if (above <= 0) return points.at(above)![0];
  const [[low, lowRating], [high, highRating]] = [points[above - 1]!, points[above]!];
  return low + ((high - low) * (rating - lowRating)) / (highRating - lowRating);
}
