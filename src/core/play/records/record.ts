import { columnLetter } from '../../../games/board/cells.js';
import { invalidField, type Refusal } from '../../../games/refusal.js';

/** The largest board that cells can name is 26 by 26, and holds this many moves. */
export const MAX_MOVES = 676;
export const MAX_RECORD_LENGTH = 60_000;
const COLUMN_LETTERS = 26;
const LONGEST_QUOTE = 20;

/** What a file says of its game. */
export interface GameRecord {
  moves: string[];
  size?: { columns: number; rows: number };
  /** The name of its rules, where they are of a known kind. */
  variant?: string;
}

/** Column and row count from 0. Those that no board has give no name. */
export function cellAt(column: number, row: number): string | undefined {
  return column >= 0 && column < COLUMN_LETTERS && row >= 0 ? `${columnLetter(column)}${row + 1}` : undefined;
}

export function quoted(text: string): string {
  const characters = [...text.slice(0, 2 * LONGEST_QUOTE + 1)];
  return JSON.stringify(characters.slice(0, LONGEST_QUOTE).join('') + (characters.length > LONGEST_QUOTE ? '…' : ''));
}

export const faultAtLine = (line: number, cause: string): Refusal => invalidField('/record', `line ${line}: ${cause}`);

/** Files name their rules freely, as in `Renju (RIF)` or the tournament `Standard_1`. */
export function variantNamedIn(text: string): string | undefined {
  if (/renju|\brif\b|soosyrv|soosõrv|taraguchi|yamaguchi|tarannikov|sakata/i.test(text)) return 'renju';
  if (/free[\s_-]?style|fastgame/i.test(text)) return 'freestyle';
  return /standard|caro/i.exec(text)?.[0].toLowerCase();
}

/** The tags that may head a list of moves, such as `[size "19"]`, by their names in small letters. */
export function tagsIn(text: string): Record<string, string> {
  const tags = [...text.matchAll(/\[(\w{1,40}) "([^"\n]{0,200})"\]/g)];
  return Object.fromEntries(tags.map(([, name, value]) => [name!.toLowerCase(), value!]));
}
