import { Temporal } from 'temporal-polyfill';

export const PERIOD_UNITS = ['day', 'week', 'month'] as const;
export type PeriodUnit = (typeof PERIOD_UNITS)[number];

/** From `start` up to, but not including, `end`. It is named by its first day, so a change of zone keeps its boards. */
export interface Span {
  unit: PeriodUnit;
  zone: string;
  date: string;
  start: number;
  end: number;
}

const LENGTHS = { day: { days: 1 }, week: { weeks: 1 }, month: { months: 1 } };
const ZONES_REMEMBERED = 1000;
/** Working in a zone costs more than a whole move, and nearly every call asks about the present or the next span. */
const recent = new Map<string, Span[]>();

/** The zone's name as the time zone database spells it, or `null` if it has no such zone. */
export function timeZoneNamed(name: string): string | null {
  try {
    return /^[a-z][\w+/-]*$/i.test(name)
      ? Temporal.Instant.fromEpochMilliseconds(0).toZonedDateTimeISO(name).timeZoneId
      : null;
  } catch {
    return null;
  }
}

/** The span that holds a date, such as `2027-03-01`. Weeks start on Monday. */
export function spanOn(unit: PeriodUnit, date: string, zone: string): Span {
  const day = Temporal.PlainDate.from(date);
  const first = day.subtract({ days: { day: 1, week: day.dayOfWeek, month: day.day }[unit] - 1 });
  const startOf = (each: Temporal.PlainDate): number => each.toZonedDateTime(zone).epochMilliseconds;
  return { unit, zone, date: first.toString(), start: startOf(first), end: startOf(first.add(LENGTHS[unit])) };
}

export function spanAround(unit: PeriodUnit, time: number, zone: string): Span {
  const key = `${unit} ${zone}`;
  const known = recent.get(key) ?? [];
  const found = known.find(({ start, end }) => start <= time && time < end);
  if (found) return found;
  const date = Temporal.Instant.fromEpochMilliseconds(time).toZonedDateTimeISO(zone).toPlainDate().toString();
  const span = spanOn(unit, date, zone);
  if (recent.size >= ZONES_REMEMBERED) recent.clear();
  recent.set(key, [span, ...known.slice(0, 2)]);
  return span;
}

export function spanOf(period: PeriodUnit | `last-${PeriodUnit}`, now: number, zone: string): Span {
  const current = spanAround(period.replace('last-', '') as PeriodUnit, now, zone);
  return period === current.unit ? current : spanAround(current.unit, current.start - 1, zone);
}

/** When the span stops being even the last one. */
export const readableUntil = ({ unit, end, zone }: Span): number => spanAround(unit, end, zone).end;

/** 1 on Monday. */
export const weekdayOf = (date: string): number => Temporal.PlainDate.from(date).dayOfWeek;

export const isDate = (text: string): boolean =>
  new Date(`${text}T00:00:00Z`).toJSON()?.startsWith(`${text}T`) === true;
