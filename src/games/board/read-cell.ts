import { Refusal } from '../refusal.js';
import { tidyTyped } from '../typed-text.js';
import { cellName, columnLetter, coordinatesOf } from './cells.js';

/** The column that a Cyrillic letter looks like. `н` also sounds like another, and is too often meant as that. */
const CYRILLIC_TWINS: Readonly<Record<string, string>> = {
  а: 'a',
  в: 'b',
  с: 'c',
  е: 'e',
  н: 'hn',
  і: 'i',
  ј: 'j',
  к: 'k',
  м: 'm',
  о: 'o',
  р: 'p',
  ѕ: 's',
  т: 't',
  х: 'x',
  у: 'y',
};

const GAP = String.raw`[\s,;:/、\p{Pd}−]`;
const LETTER_THEN_NUMBER = new RegExp(String.raw`^(?<letter>\p{L})${GAP}*(?<row>\d{1,3})$`, 'u');
const NUMBER_THEN_LETTER = new RegExp(String.raw`^(?<row>\d{1,3})${GAP}*(?<letter>\p{L})$`, 'u');
const TWO_NUMBERS = new RegExp(String.raw`^(\d{1,3})(?:${GAP}|\.)+(\d{1,3})$`, 'u');
/** Cells when sent as a move, but in a group more often a time, a score or a measure: `9:15`, `2-1`, `в 5`, `5м`. */
const TALK = /^\d+\s*[.:/\p{Pd}]\s*\d+$|^\p{Script=Cyrillic}\s|\p{Script=Cyrillic}$/u;
const KEYPAD_SIZE = 3;

interface Reading {
  column: number;
  row: number;
}

const fromNumbers = (row: string, column: string): Reading => ({ row: Number(row) - 1, column: Number(column) - 1 });
const fits = ({ row, column }: Reading, size: number): boolean =>
  row >= 0 && row < size && column >= 0 && column < size;

/** Every way to take the text as a cell, on the board or off it. */
function readingsOf(text: string, size: number): Reading[] {
  const named = (LETTER_THEN_NUMBER.exec(text) ?? NUMBER_THEN_LETTER.exec(text))?.groups;
  if (named) {
    const letters = /[a-z]/.test(named.letter!) ? named.letter! : (CYRILLIC_TWINS[named.letter!] ?? '');
    return [...letters].map((letter) => coordinatesOf(letter + named.row!));
  }
  const pair = TWO_NUMBERS.exec(text);
  if (pair) return [fromNumbers(pair[1]!, pair[2]!)];
  if (size === KEYPAD_SIZE && /^\d$/.test(text)) {
    return [{ row: Math.floor((Number(text) - 1) / size), column: (Number(text) - 1) % size }];
  }
  return [];
}

/** `88` or `111`: a row and a column with nothing between them, which is never played on a guess. */
function splitsOf(text: string): Reading[] {
  if (!/^\d{2,4}$/.test(text)) return [];
  return Array.from({ length: text.length - 1 }, (_, at) => fromNumbers(text.slice(0, at + 1), text.slice(at + 1)));
}

export function looksLikeCell(typed: string, size: number): boolean {
  const text = tidyTyped(typed);
  return !TALK.test(text) && readingsOf(text, size).some((reading) => fits(reading, size));
}

export function readCell(typed: string, size: number): number {
  const text = tidyTyped(typed);
  const readings = readingsOf(text, size);
  const splits = splitsOf(text);
  const cells = [...readings, ...splits]
    .filter((each) => fits(each, size))
    .map(({ row, column }) => row * size + column);
  if (cells.length === 1 && splits.length === 0) return cells[0]!;

  if (cells.length > 0) {
    const suggestions = cells.map((cell) => cellName(cell, size));
    throw new Refusal('ambiguous-move', `That move is unclear. Did you mean ${suggestions.join(' or ')}?`, {
      suggestions,
    });
  }
  if (readings.length + splits.length > 0) {
    const detail = `That cell is off the board: columns run from a to ${columnLetter(size - 1)}, rows from 1 to ${size}.`;
    throw new Refusal('off-board', detail, { limit: size });
  }
  const centre = cellName(Math.floor(size / 2) * (size + 1), size);
  throw new Refusal('unreadable-move', `Name one cell by its column letter and row number, such as ${centre}.`);
}
