import { seatsUpTo, type Ending, type Seat, type Table } from './module.js';

/** Lower marks are better, and equal ones share a place: 1, 1, 3. */
export function placesBy(marks: readonly number[]): number[] {
  const sorted = marks.toSorted((first, second) => first - second);
  return marks.map((mark) => sorted.indexOf(mark) + 1);
}

export const isCooperative = (teams: readonly number[] | undefined): boolean => new Set(teams).size === 1;

function markOf(ending: Ending, seat: Seat): number {
  if ('places' in ending) return ending.places[seat]!;
  if ('winners' in ending) return ending.winners.includes(seat) ? 1 : 2;
  return 'winner' in ending && ending.winner === seat ? 1 : 2;
}

/** A team has the place of its best member. Players who left come behind all who stayed, the later the higher. */
export function placesOf(
  { seatCount, left }: Pick<Table<unknown, unknown>, 'seatCount' | 'left'>,
  ending: Ending,
  teams?: readonly number[],
): number[] {
  const seats = seatsUpTo(seatCount);
  const marks = seats.map((seat) => {
    if (left.includes(seat)) return 3 * seatCount - left.indexOf(seat);
    const team = teams ? seats.filter((each) => teams[each] === teams[seat]) : [seat];
    return Math.min(...team.map((each) => markOf(ending, each)));
  });
  return placesBy(marks);
}
