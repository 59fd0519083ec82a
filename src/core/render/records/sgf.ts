import type { Schema } from '../../../contract/index.js';
import { columnLetter, coordinatesOf } from '../../../games/board/cells.js';

const COLOURS = ['B', 'W'] as const;
/** SGF's number for Gomoku and renju, which is also the nearest it has to other games of marks in a row. */
const GOMOKU = '4';
const WIN_SUFFIXES: Partial<Record<Schema<'Result'>['reason'], string>> = {
  resigned: 'R',
  timeout: 'T',
  foul: 'F',
  forfeit: 'F',
};

const simpleText = (text: string): string => text.replace(/[\s\p{Cc}]/gu, ' ').replace(/[\\\]]/g, '\\$&');

const nameOf = ({ name, id, computer, rating }: Schema<'SeatHolder'>): string | undefined =>
  computer ? `Parlor (${computer === 'rated' ? rating : computer})` : name || id;

function resultOf({ winner, reason }: Schema<'Result'>): string {
  if (winner !== null) return `${COLOURS[winner]}+${WIN_SUFFIXES[reason] ?? ''}`;
  return reason === 'aborted' ? 'Void' : '0';
}

/** Column, then row, both as letters from `aa` at the top left. */
function pointOf(cell: string): string {
  const { column, row } = coordinatesOf(cell);
  return columnLetter(column) + columnLetter(row);
}

/** Smart Game Format, FF[4]. */
export function writeSgf(game: Schema<'Game'>, size: number): string {
  const properties = {
    FF: '4',
    GM: GOMOKU,
    CA: 'UTF-8',
    SZ: String(size),
    RU: game.options.variant ?? game.type,
    DT: game.createdAt.slice(0, 'YYYY-MM-DD'.length),
    PB: nameOf(game.players[0]!),
    PW: nameOf(game.players[1]!),
    RE: game.result && resultOf(game.result),
  };
  const root = Object.entries(properties).map(([key, value]) => (value ? `${key}[${simpleText(value)}]` : ''));
  const moves = game.moves.map(({ seat, move }) => `;${COLOURS[seat]}[${pointOf(move!)}]`);
  return `(;${root.join('')}\n${moves.join('')})\n`;
}
