import type { Schema } from '../contract/index.js';

export const PERIOD_UNITS = ['day', 'week', 'month'] as const;
type Unit = (typeof PERIOD_UNITS)[number];

/** From `start` up to, but not including, `end`. */
export interface Span {
  unit: Unit;
  start: number;
  end: number;
}

/** In UTC. Weeks start on Monday. */
export function spanAround(unit: Unit, time: number): Span {
  const date = new Date(time);
  const [year, month] = [date.getUTCFullYear(), date.getUTCMonth()];
  if (unit === 'month') return { unit, start: Date.UTC(year, month), end: Date.UTC(year, month + 1) };
  const day = date.getUTCDate() - (unit === 'week' ? (date.getUTCDay() + 6) % 7 : 0);
  return { unit, start: Date.UTC(year, month, day), end: Date.UTC(year, month, day + (unit === 'week' ? 7 : 1)) };
}

export function spanOf(period: Exclude<Schema<'Period'>, 'all'>, now: number): Span {
  const current = spanAround(period.replace('last-', '') as Unit, now);
  return period === current.unit ? current : spanAround(current.unit, current.start - 1);
}

/** When the span stops being even the last one. */
export const readableUntil = ({ unit, end }: Span): number => spanAround(unit, end).end;
