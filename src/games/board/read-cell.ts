import { Refusal } from '../refusal.js';
import { tidyTyped } from '../typed-text.js';
import { type BoardSize, cellName, columnLetter, coordinatesOf } from './cells.js';
import { columnLettersFor } from './column-letters.js';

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
const fitting = (readings: Reading[], { rows, columns }: BoardSize): Reading[] =>
  readings.filter(({ row, column }) => row >= 0 && row < rows && column >= 0 && column < columns);

/** `88` or `111`: a row and a column with nothing between them. */
function splitsOf(text: string): Reading[] {
  if (!/^\d{2,4}$/.test(text)) return [];
  return Array.from({ length: text.length - 1 }, (_, at) => fromNumbers(text.slice(0, at + 1), text.slice(at + 1)));
}

/** Every way to take the text as a cell, on the board or off it. A guess is suggested, but never played. */
function readingsOf(text: string, size: BoardSize): { plain: Reading[]; guesses: Reading[] } {
  const named = (LETTER_THEN_NUMBER.exec(text) ?? NUMBER_THEN_LETTER.exec(text))?.groups;
  if (named) {
    const { plain, guesses } = columnLettersFor(named.letter!);
    const inRow = (letter: string): Reading => coordinatesOf(letter + named.row!);
    return { plain: plain.map(inRow), guesses: guesses.map(inRow) };
  }
  const pair = TWO_NUMBERS.exec(text);
  if (pair) return { plain: [fromNumbers(pair[1]!, pair[2]!)], guesses: [] };
  if (size.columns === KEYPAD_SIZE && size.rows === KEYPAD_SIZE && /^\d$/.test(text)) {
    const key = Number(text) - 1;
    return { plain: [{ row: Math.floor(key / KEYPAD_SIZE), column: key % KEYPAD_SIZE }], guesses: [] };
  }
  return { plain: [], guesses: [] };
}

export function looksLikeCell(typed: string, size: BoardSize): boolean {
  const text = tidyTyped(typed);
  const { plain, guesses } = readingsOf(text, size);
  return !TALK.test(text) && fitting([...plain, ...guesses], size).length > 0;
}

export function unclearMove(suggestions: string[]): Refusal {
  return new Refusal('ambiguous-move', `That move is unclear. Did you mean ${suggestions.join(' or ')}?`, {
    suggestions,
  });
}

export function readCell(typed: string, size: BoardSize): number {
  const { columns, rows } = size;
  const text = tidyTyped(typed);
  const readings = readingsOf(text, size);
  const guesses = [...readings.guesses, ...splitsOf(text)];
  const cellsOf = (some: Reading[]): number[] => fitting(some, size).map(({ row, column }) => row * columns + column);
  const plain = cellsOf(readings.plain);
  if (plain.length === 1) return plain[0]!;

  const meant = plain.length > 0 ? plain : cellsOf(guesses);
  if (meant.length > 0) throw unclearMove(meant.map((cell) => cellName(cell, columns)));
  if (readings.plain.length + guesses.length > 0) {
    const detail = `That cell is off the board: columns run from a to ${columnLetter(columns - 1)}, rows from 1 to ${rows}.`;
    throw new Refusal('off-board', detail, { limit: columns, columns, rows });
  }
  const centre = cellName(Math.floor(rows / 2) * columns + Math.floor(columns / 2), columns);
  throw new Refusal('unreadable-move', `Name one cell by its column letter and row number, such as ${centre}.`);
}
