import { iso } from '../../src/core/play/game.js';
import { readableUntil, spanOf } from '../../src/core/play/periods.js';

test.each([
  ['day', '2027-01-01T00:00:00Z', '2027-01-01', '2027-01-02', '2027-01-03'],
  ['last-day', '2028-03-01T12:00:00Z', '2028-02-29', '2028-03-01', '2028-03-02'],
  ['week', '2027-01-03T23:59:59.999Z', '2026-12-28', '2027-01-04', '2027-01-11'],
  ['last-week', '2027-01-04T00:00:00Z', '2026-12-28', '2027-01-04', '2027-01-11'],
  ['month', '2026-12-31T23:00:00Z', '2026-12-01', '2027-01-01', '2027-02-01'],
  ['last-month', '2027-03-31T00:00:00Z', '2027-02-01', '2027-03-01', '2027-04-01'],
] as const)('%s at %s runs from %s to %s, and is kept until %s', (period, now, ...days) => {
  const span = spanOf(period, Date.parse(now), 'UTC');
  expect([span.start, span.end, readableUntil(span)].map(iso)).toEqual(days.map((day) => `${day}T00:00:00.000Z`));
});

test.each([
  ['a day that loses an hour', 'day', 'Europe/Berlin', '2027-03-28T12:00:00Z', '2027-03-27T23:00', '2027-03-28T22:00'],
  ['a week that gains one', 'week', 'America/New_York', '2027-11-07T12:00:00Z', '2027-11-01T04:00', '2027-11-08T05:00'],
  ['a day with no midnight', 'day', 'America/Santiago', '2027-09-05T12:00:00Z', '2027-09-05T04:00', '2027-09-06T03:00'],
  [
    'a month that has begun only there',
    'month',
    'Asia/Kathmandu',
    '2027-01-31T19:00:00Z',
    '2027-01-31T18:15',
    '2027-02-28T18:15',
  ],
] as const)('%s', (_name, period, zone, now, ...bounds) => {
  const { start, end } = spanOf(period, Date.parse(now), zone);
  expect([start, end].map((time) => iso(time).slice(0, 16))).toEqual(bounds);
});
