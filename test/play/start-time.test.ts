import { readStartTime } from '../../src/features/tournaments/rules/start-time.js';

const NOW = Date.parse('2027-01-01T00:00:00Z');

test.each([
  '2027-03-01T08:00:00Z',
  '2027-03-01t08:00:00.000z',
  '2027-03-01 08:00:00Z',
  '2027-03-01T09:00:00+0100',
  '2027-03-01T09:00+01',
  ' 2027-03-01  09:00:00 +01:00 ',
  '2027-03-01 8:00 UTC',
  '2027-03-01 11:00 GMT+3',
  '2027-03-01 13:30 UTC+5:30',
  '2027-03-01 03:00 -0500',
  '2027-03-01 09:00 Europe/Zurich',
  '2027-03-01 08:00 Etc/UTC',
  '2027-03-01T09:00:00+01:00[Europe/Paris]',
  '20270301T080000Z',
])('a start is read from %j', (text) => {
  expect(readStartTime(text, NOW)).toBe(Date.parse('2027-03-01T08:00:00Z'));
});

test.each([
  ['2027-02-30T18:00:00Z', 'day that does not exist'],
  ['2027-13-01T18:00:00Z', 'day that does not exist'],
  ['2027-03-01T24:30:00Z', 'time of day that does not exist'],
  ['2026-03-01T18:00:00Z', 'in the past'],
  ['2028-03-01T18:00:00Z', 'more than a year'],
  ['2027-03-01T18:00:00', 'no time zone'],
  ['2027-03-01', 'no time of day'],
  ['2027-03-01 18:00 CST', 'no known zone'],
  ['2027-03-01 18:00 Europe/Atlantis', 'no known zone'],
  ['2027-03-28 02:30 Europe/Paris', 'clocks change'],
  ['2027-03-01T18:00+05:00[Europe/Paris]', 'offset that its zone'],
  ['01/03/2027 18:00Z', 'year, month and day'],
])('a start of %j is refused: %s', (text, cause) => {
  expect(() => readStartTime(text, NOW)).toThrow(cause);
});
