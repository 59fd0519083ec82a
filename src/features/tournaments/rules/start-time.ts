import { Temporal } from 'temporal-polyfill';
import { invalidField } from '../../../games/refusal.js';
import type { Outage } from '../../../core/play/clock.js';
import { iso } from '../../../core/play/game.js';

const DAY_MS = 86_400_000;
const FURTHEST_MS = 366 * DAY_MS;
/** A caller who sends the present time is a little late by ours. */
const GRACE_MS = 5000;
const LEAST_NOTICE_MS = 60_000;
const EXAMPLE = 'such as 2027-03-01T18:00:00Z';

/** Temporal takes a zone only straight after the time, UTC only as `Z`, a zone's name only in brackets, and two-digit hours. */
const normalised = (text: string): string =>
  text
    .trim()
    .replace(/\s+/g, ' ')
    .replace(/[T ](\d:)/i, 'T0$1')
    .replace(/ ?(?:UTC|GMT)(?=[+-])/i, '')
    .replace(/(?<=\d) ?(?:UTC|GMT)$/i, 'Z')
    .replace(/ ([a-z]+\/[\w/+-]+)$/i, '[$1]')
    .replace(/ (?=[Z+[-])/gi, '')
    .replace(/(:\d\d[+-])(\d(?::\d\d)?)$/, '$10$2');

function attempt<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch (error) {
    if (error instanceof RangeError) return undefined;
    throw error;
  }
}

function timeOf(text: string): number | undefined {
  const read = text.includes('[')
    ? () => Temporal.ZonedDateTime.from(text, { disambiguation: 'reject' })
    : () => Temporal.Instant.from(text);
  return attempt<{ epochMilliseconds: number }>(read)?.epochMilliseconds;
}

function causeOf(text: string): string {
  const [, date, time, zone] = /^(\d{4}-\d\d-\d\d)(?:[T ](\d\d:\d\d(?::\d\d)?)(?:[.,]\d+)?(.*))?$/i.exec(text) ?? [];
  if (!date) return `must be a year, month and day, then a time and its zone, ${EXAMPLE}.`;
  if (!attempt(() => Temporal.PlainDate.from(date))) return `names a day that does not exist: ${date}.`;
  if (!time) return `has no time of day. Add one with its zone, ${EXAMPLE}.`;
  if (!attempt(() => Temporal.PlainTime.from(time))) return `names a time of day that does not exist: ${time}.`;
  if (!zone) return 'has no time zone. Add Z for UTC, an offset such as +01:00, or a name such as Europe/Paris.';
  if (attempt(() => Temporal.ZonedDateTime.from(text)))
    return 'is skipped or repeated when the clocks change in that zone. Give an offset, such as +01:00.';
  if (attempt(() => Temporal.ZonedDateTime.from(text, { offset: 'ignore' })))
    return 'has an offset that its zone does not have on that day. Give only one of them.';
  return 'has no known zone after its 24-hour time. Use Z, an offset such as +01:00, or a name such as Europe/Paris.';
}

export function readStartTime(given: string, now: number): number {
  const text = normalised(given);
  const time = timeOf(text);
  if (time === undefined) throw invalidField('/startsAt', causeOf(text));
  if (time < now - GRACE_MS) throw invalidField('/startsAt', `is in the past: it is now ${iso(now)}.`);
  if (time > now + FURTHEST_MS) throw invalidField('/startsAt', 'is more than a year away.');
  return time;
}

/** A start that fell in an outage gets as much notice as the outage was long, from a minute to a day. */
export function postponedStart(startsAt: number, outages: readonly Outage[], now: number): number | null {
  const first = outages.find(({ to }) => to >= startsAt);
  if (!first) return null;
  const length = outages.at(-1)!.to - first.from;
  return now + Math.min(Math.max(length, LEAST_NOTICE_MS), DAY_MS);
}
