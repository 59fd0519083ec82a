export const HOUR = 3_600_000;
export const DAY = 24 * HOUR;
export const APP_ZONE = 'UTC';
/** The hours by which each is ahead. None has summer time, so the model needs no calendar library. */
export const ZONES = { UTC: 0, 'Asia/Tokyo': 9, 'America/Bogota': -5 };

export const addDays = (date: string, days: number) =>
  new Date(Date.parse(date) + days * DAY).toISOString().slice(0, 10);

export const dateIn = (zone: string, at: string | number) =>
  new Date(new Date(at).getTime() + ZONES[zone] * HOUR).toISOString().slice(0, 10);

/** The first day of the period that holds a date, or with `last-` of the period before. */
export function firstDayOf(period: string, date: string): string {
  const unit = period.replace('last-', '');
  if (unit !== period) return firstDayOf(unit, addDays(firstDayOf(unit, date), -1));
  if (unit === 'week') return addDays(date, -((new Date(date).getUTCDay() + 6) % 7));
  return { all: 'ever', day: date, month: `${date.slice(0, 8)}01` }[unit]!;
}
