// Tables, generated from the rules, of what a stone on an empty cell would make.
//
// A line through a cell is two halves. A half is numbered in base 3 (empty, black, white; nearest cell lowest), after
// all the shorter halves that a wall cuts off. So a new stone changes a line's index by one addition.
import { BLACK, Bytes, FREESTYLE, Ints, RENJU, WHITE } from './grid';
import { halfShape, lineShape } from './shapes';

// The patterns of one line. An open pattern can grow into a four that cannot be stopped.
export const NOTHING = 0;
export const TWO = 1;
export const OPEN_TWO = 2;
export const THREE = 3;
export const OPEN_THREE = 4;
export const FOUR = 5;
export const OPEN_FOUR = 6;
export const FIVE = 7;
// Only black in renju has these two.
export const TWO_FOURS = 8;
export const OVERLINE = 9;
const PATTERN_COUNT = 10;

// Flags for the combined threat of a cell's four lines.
export const MAKES_FIVE = 1;
/** An open four or two fours. */
export const MAKES_WINNING_FOUR = 2;
export const MAKES_FOUR_THREE = 4;
/** A four, with a three of any kind on another line to go on with. */
export const MAKES_USEFUL_FOUR = 8;
export const MAKES_FOUR = 16;
export const MAKES_TWO_THREES = 32;
/** Forbidden if its threes are real. */
export const MAYBE_FOUL = 64;
export const FOUL = 128;
export const ANY_FOUL = FOUL | MAYBE_FOUL;

const MAX_HALVES = 364;
const UNKNOWN = 255;

/** How far a stone matters: one cell further where six in a row is not five. */
export let reach = 0;
export let halfCount = 0;
/** Each variant has line indexes of its own, from this one on, so that to change the rules builds nothing again. */
export let firstLine = 0;
let chosenVariant = -1;
/** A bit for each. */
let variantsBuilt = 0;

/** By line index, 16 bits a colour: its pattern, and above that the line's shape as that colour sees it. */
export const lineFacts = changetype<Ints>(memory.data(3 * MAX_HALVES * MAX_HALVES * 4, 16));
export const PATTERN_BITS = 0x000f000f;
/** By four patterns of 4 bits each: first for a free player, then for black in renju. */
const threatTable = changetype<Bytes>(memory.data(2 << 16));
const RESTRICTED_THREATS = 1 << 16;
let blackThreats = 0;

const knownPatterns = changetype<Bytes>(memory.data(2 << 12));
const halfSpans = changetype<Ints>(memory.data(2 * MAX_HALVES * 4, 4));
const halfShapes = changetype<Ints>(memory.data(2 * MAX_HALVES * 4, 4));

export function threatOf(colour: i32, patterns: i32): i32 {
  return threatTable[(colour === BLACK ? blackThreats : 0) + patterns];
}

export function powerOfThree(exponent: i32): i32 {
  let power = 1;
  for (let step = 0; step < exponent; step++) power *= 3;
  return power;
}

/** The number of the half that has `length` cells, all empty. */
export function emptyHalf(length: i32): i32 {
  return (powerOfThree(length) - 1) / 2;
}

/** A span is a half as one colour can use it: a bit for each own stone, under a 1 that marks the first obstacle. */
function spanOf(digits: i32, length: i32, colour: i32): i32 {
  let stones = 0;
  let at = 0;
  for (; at < length && digits % 3 !== 2 - colour; at++, digits /= 3) {
    if (digits % 3 !== 0) stones |= 1 << at;
  }
  return stones | (1 << at);
}

function spanLength(span: i32): i32 {
  return 31 - clz(span);
}

function patternOf(left: i32, right: i32, colour: i32): i32 {
  const key = (colour << 12) | (left << 6) | right;
  if (knownPatterns[key] === UNKNOWN) knownPatterns[key] = <u8>workOutPattern(left, right, colour);
  return knownPatterns[key];
}

function overlineWins(colour: i32): bool {
  return chosenVariant === FREESTYLE || (chosenVariant === RENJU && colour === WHITE);
}

/** Each pattern is defined by the best that one more stone makes of it. */
function workOutPattern(left: i32, right: i32, colour: i32): i32 {
  const restricted = chosenVariant === RENJU && colour === BLACK;
  const run = 1 + min(ctz(~left), spanLength(left)) + min(ctz(~right), spanLength(right));
  if (run === 5) return FIVE;
  if (run > 5) return restricted ? OVERLINE : overlineWins(colour) ? FIVE : NOTHING;

  let fives = 0;
  let reachable = 0;
  for (let side = 0; side < 2; side++) {
    const grown = side === 0 ? left : right;
    for (let at = 0; at < spanLength(grown); at++) {
      if (grown & (1 << at)) continue;
      const next = patternOf(grown | (1 << at), side === 0 ? right : left, colour);
      if (next === FIVE) fives++;
      reachable |= 1 << next;
    }
  }
  if (fives >= 2) return restricted && run !== 4 ? TWO_FOURS : OPEN_FOUR;
  if (fives === 1) return FOUR;
  if (reachable & (1 << OPEN_FOUR)) return OPEN_THREE;
  if (reachable & (1 << FOUR)) return THREE;
  if (reachable & (1 << OPEN_THREE)) return OPEN_TWO;
  return reachable & (1 << THREE) ? TWO : NOTHING;
}

export function countLines(patterns: i32, pattern: i32): i32 {
  let count = 0;
  for (let shift = 0; shift < 16; shift += 4) count += i32(((patterns >> shift) & 15) === pattern);
  return count;
}

function workOutThreat(patterns: i32, restricted: bool): i32 {
  if (countLines(patterns, FIVE) > 0) return MAKES_FIVE;
  const openFours = countLines(patterns, OPEN_FOUR);
  const fours = openFours + countLines(patterns, FOUR);
  const openThrees = countLines(patterns, OPEN_THREE);
  if (restricted) {
    if (fours >= 2 || countLines(patterns, TWO_FOURS) + countLines(patterns, OVERLINE) > 0) return FOUL;
    if (openThrees >= 2) return fours > 0 ? MAYBE_FOUL | MAKES_FOUR | MAKES_USEFUL_FOUR : MAYBE_FOUL;
  }
  if (fours === 0) return openThrees >= 2 ? MAKES_TWO_THREES : 0;
  if (openFours > 0 || fours >= 2) return MAKES_FOUR | MAKES_WINNING_FOUR;
  // Black's three may be false in renju, so there a four-three is not yet a win.
  if (openThrees > 0 && !restricted) return MAKES_FOUR | MAKES_USEFUL_FOUR | MAKES_FOUR_THREE;
  return openThrees + countLines(patterns, THREE) > 0 ? MAKES_FOUR | MAKES_USEFUL_FOUR : MAKES_FOUR;
}

function buildThreats(table: i32): void {
  for (let combination = 0; combination < PATTERN_COUNT ** 4; combination++) {
    let patterns = 0;
    for (let rest = combination, shift = 0; rest > 0; rest /= PATTERN_COUNT, shift += 4) {
      patterns |= (rest % PATTERN_COUNT) << shift;
    }
    threatTable[table + patterns] = <u8>workOutThreat(patterns, table === RESTRICTED_THREATS);
  }
}

/** The network sees four cells each way. Where six is no five, the fourth is of no use next to an own fifth. */
function seenSpan(digits: i32, length: i32, colour: i32): i32 {
  const fourthAndOn = spanOf(digits, length, colour) >> 3;
  return spanOf(digits, min(length, !overlineWins(colour) && fourthAndOn === 0b110 ? 3 : 4), colour);
}

function describeHalves(colour: i32): void {
  for (let length = 0; length <= reach; length++) {
    for (let digits = 0; digits < powerOfThree(length); digits++) {
      const half = 2 * (emptyHalf(length) + digits) + colour;
      halfSpans[half] = spanOf(digits, length, colour);
      halfShapes[half] = halfShape(seenSpan(digits, length, colour), seenSpan(digits, length, colour ^ 1));
    }
  }
}

function factsFor(before: i32, after: i32, colour: i32): i32 {
  const pattern = patternOf(halfSpans[2 * before + colour], halfSpans[2 * after + colour], colour);
  return pattern | (lineShape(halfShapes[2 * before + colour], halfShapes[2 * after + colour]) << 4);
}

function buildLines(): void {
  memory.fill(changetype<usize>(knownPatterns), <u8>UNKNOWN, 2 << 12);
  describeHalves(BLACK);
  describeHalves(WHITE);
  for (let before = 0; before < halfCount; before++) {
    for (let after = 0; after < halfCount; after++) {
      const facts = factsFor(before, after, BLACK) | (factsFor(before, after, WHITE) << 16);
      lineFacts[firstLine + before * halfCount + after] = facts;
    }
  }
}

export function choosePatterns(variant: i32): void {
  chosenVariant = variant;
  reach = variant === FREESTYLE ? 4 : 5;
  halfCount = emptyHalf(reach + 1);
  firstLine = variant * MAX_HALVES * MAX_HALVES;
  blackThreats = variant === RENJU ? RESTRICTED_THREATS : 0;
  if (variantsBuilt & (1 << variant)) return;
  if (variantsBuilt === 0) buildThreats(0);
  if (variant === RENJU) buildThreats(RESTRICTED_THREATS);
  buildLines();
  variantsBuilt |= 1 << variant;
}
