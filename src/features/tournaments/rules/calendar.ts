import { Temporal } from 'temporal-polyfill';
import type { Tournament } from './tournament.js';

/** How long before its start a tournament is announced: the longest of these that is about half of its notice or less. */
const REMINDERS_MS = [300_000, 60_000];

export function reminderTime({ startsAt, createdAt, isReminded }: Tournament): number | undefined {
  if (startsAt === null || isReminded) return undefined;
  const lead = REMINDERS_MS.find((ms) => startsAt - createdAt >= 1.9 * ms);
  return lead && startsAt - lead;
}

const wallTime = (time: number, zone: string): Temporal.PlainDateTime =>
  Temporal.Instant.fromEpochMilliseconds(time).toZonedDateTimeISO(zone).toPlainDateTime();

/** As the zone's clocks show it, so that a series keeps its hour when they change. */
export const anchorOf = (time: number, zone: string): string =>
  wallTime(time, zone).toString({ smallestUnit: 'second' });

/** The first time after `now` that is a whole number of days or weeks from the anchor. */
export function nextOccurrence(anchor: string, every: 'day' | 'week', now: number, zone: string): number {
  const [first, days] = [Temporal.PlainDateTime.from(anchor), every === 'day' ? 1 : 7];
  const elapsed = first.toPlainDate().until(wallTime(now, zone).toPlainDate()).days;
  for (let count = Math.max(0, Math.floor(elapsed / days)); ; count++) {
    const time = first.add({ days: count * days }).toZonedDateTime(zone).epochMilliseconds;
    if (time > now) return time;
  }
}

/** The next time that clocks show, on any day or on a `weekday`, which is 1 for Monday. */
export function nextTimeOfDay(minutes: number, weekday: number | undefined, now: number, zone: string): number {
  // The first of January 2001 was a Monday.
  const anchor = new Temporal.PlainDateTime(2001, 1, weekday ?? 1).add({ minutes }).toString();
  return nextOccurrence(anchor, weekday === undefined ? 'day' : 'week', now, zone);
}
