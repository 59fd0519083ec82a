import { invalidField, Refusal } from '../../../games/refusal.js';
import { quoted } from './record.js';

export type Notation = 'gomocup';

export interface ListReading {
  /** Where the request has the list. */
  pointer: string;
  notation?: Notation;
  /** For a game whose moves are not cells. */
  splitMoves?: (text: string) => string[];
  /** The game's actions, which may stand among cells by name. */
  actions?: readonly string[];
}

const INVISIBLE = /\p{Default_Ignorable_Code_Point}/gu;
const RESULT = /(?<![\p{L}\d])(?:\*|1 ?[\p{Pd}:] ?0|0 ?[\p{Pd}:] ?1|(1[/⁄]2|0\.5) ?[\p{Pd}:] ?\1)$/u;
/** Separators, quotes, `{comments}`, and tags such as `[Event "…"]`. */
const SKIPPED = /\{[^{}]*\}|\[\w+ "[^"\n]*"\]|[\s,;.!?、。>→\p{Pd}"'`«»“”‘’()[\]「」]/uy;
const MOVE_NUMBER = /\d{1,3}[.)]+(?=\s*\S)/y;
const BARE_NUMBER = /\d{1,3}(?=:?\s+\p{L}\d)/uy;
const PAIR = /\d{1,3} ?, ?\d{1,3}(?!\d)/y;
const CELL = /\p{L}\d+/uy;
const NAME = /\p{L}+(?:-\p{L}+)*/uy;
const RUN = /[^\s,;.\p{Pd}]+/uy;

/** A move as a game reads it, where a pair is the row and then the column, from 1. */
export function inOwnNotation(move: string, notation?: Notation): string {
  const pair = notation === 'gomocup' && /^\s*(\d{1,3})\s*[,\s]\s*(\d{1,3})\s*$/.exec(move);
  return pair ? `${Number(pair[2]) + 1},${Number(pair[1]) + 1}` : move;
}

/** The moves of a list as people paste it, such as `1. h8 i9 2. j10 *`. The game has yet to read each. */
export function readMoveList(pasted: string, { pointer, notation, splitMoves, actions = [] }: ListReading): string[] {
  const plain = pasted.normalize('NFKC').replace(INVISIBLE, '').toLowerCase();
  const text = (/<move>([^<]*)<\/move>/.exec(plain)?.[1] ?? plain).trim().replace(RESULT, '');
  const moves: string[] = [];
  let at = 0;

  function take(pattern: RegExp, fits = (_found: string): boolean => true): string | undefined {
    pattern.lastIndex = at;
    const found = pattern.exec(text)?.[0];
    if (found === undefined || !fits(found)) return undefined;
    at += found.length;
    return found;
  }
  const unreadable = (found: string, cause: string): Refusal =>
    invalidField(pointer, `cannot be read at move ${moves.length + 1}: ${quoted(found)} ${cause}`);

  function split(run: string): string[] {
    try {
      return splitMoves!(run);
    } catch (error) {
      throw error instanceof Refusal ? unreadable(run, error.facts.errors?.[0]?.detail ?? error.message) : error;
    }
  }

  // Lists count either moves or pairs of moves.
  const numbersNextMove = (found: string): boolean =>
    [moves.length + 1, Math.floor(moves.length / 2) + 1].includes(parseInt(found));

  while (at < text.length) {
    if (take(SKIPPED) ?? take(MOVE_NUMBER, splitMoves && numbersNextMove)) continue;
    if (splitMoves) {
      moves.push(...split(take(RUN)!));
      continue;
    }
    if (take(BARE_NUMBER, numbersNextMove)) {
      take(/:/y);
      continue;
    }
    const move = take(CELL) ?? take(PAIR) ?? take(NAME, (name) => actions.includes(name));
    if (move === undefined) {
      throw unreadable(take(RUN)!, 'is not a cell. Write cells such as "h8 i9 h9", or run together.');
    }
    moves.push(inOwnNotation(move, notation));
  }
  return moves;
}
