import {
  above,
  ACROSS,
  BOARD,
  columnCells,
  countOf,
  EVEN_ROWS,
  FALLING,
  foursAlong,
  ODD_ROWS,
  playable,
  RISING,
} from './bits';

const CENTRE_DISC = 14;
const NEAR_CENTRE_DISC = 5;
const ONE_OF_FOUR = 3;
const TWO_OF_FOUR = 9;
/** The gaps of a pair lie on rows that its owner tends to get. */
const TWO_ON_OWN_ROWS = 9;
const THREAT = 25;
const THREAT_ON_OWN_ROW = 90;

function linesAlong(discs: u64, other: u64, ownRows: u64, step: u64): i32 {
  const open = foursAlong(BOARD ^ other, step);
  const second = discs >> step;
  const third = discs >> (2 * step);
  const fourth = discs >> (3 * step);
  const ones = open & (discs | second | third | fourth);
  const twos = open & ((discs & second) | (third & fourth) | ((discs | second) & (third | fourth)));
  const favoured = twos & foursAlong(discs | ownRows, step);
  return ONE_OF_FOUR * countOf(ones) + TWO_OF_FOUR * countOf(twos) + TWO_ON_OWN_ROWS * countOf(favoured);
}

function worthOf(discs: u64, taken: u64, threats: u64, ownRows: u64, otherGoodThreats: u64): i32 {
  const other = discs ^ taken;
  const live = threats & ~playable(taken) & ~above(otherGoodThreats);
  const rows = ownRows & ~playable(taken);
  return (
    CENTRE_DISC * countOf(discs & columnCells(3)) +
    NEAR_CENTRE_DISC * countOf(discs & (columnCells(2) | columnCells(4))) +
    linesAlong(discs, other, rows, ACROSS) +
    linesAlong(discs, other, rows, FALLING) +
    linesAlong(discs, other, rows, RISING) +
    THREAT * countOf(live) +
    THREAT_ON_OWN_ROW * countOf(live & ownRows & ~above(live & ownRows))
  );
}

/** For the side to move. As the board fills up, the first player gets the odd rows and the second the even ones. */
export function evaluate(own: u64, taken: u64, discs: i32, ownThreats: u64, otherThreats: u64): i32 {
  const ownRows = discs & 1 ? EVEN_ROWS : ODD_ROWS;
  const otherRows = BOARD ^ ownRows;
  const lasting = ~playable(taken);
  return (
    worthOf(own, taken, ownThreats, ownRows, otherThreats & otherRows & lasting) -
    worthOf(own ^ taken, taken, otherThreats, otherRows, ownThreats & ownRows & lasting)
  );
}
