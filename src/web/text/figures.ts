import { clockFace as digitalTime, inLargestUnit } from '../../core/render/durations.js';

export const signed = (value: number): string => `${value < 0 ? '−' : '+'}${Math.abs(value)}`;

/** In the largest unit that divides it, such as "15 sec" or "2 days". */
export function duration(locale: string, seconds: number): string {
  const { unit, count } = inLargestUnit(seconds);
  return count.toLocaleString(locale, { style: 'unit', unit, unitDisplay: 'short' });
}

/** As a clock shows it. */
export function clockFace(locale: string, seconds: number): string {
  const days = Math.floor(seconds / 86_400);
  return days > 1 ? duration(locale, days * 86_400) : digitalTime(seconds);
}

export const dayText = (locale: string, time: string): string =>
  new Date(time).toLocaleDateString(locale, { dateStyle: 'medium' });

/** Keeps a right-to-left name from turning the sentence around it. */
export const isolated = (name: string): string => `\u2068${name}\u2069`;
