import { cellName, columnLetter, EMPTY } from '../../games/board/cells.js';
import type { Grid } from '../../games/scene.js';
import { lines, type RichText, type Span } from './rich-text.js';
import { seatOfMark } from './sections.js';

/** Seats are counted from 1 wherever a person reads them. */
export const markOfSeat = (seat: number): string => ['X', 'O'][seat] ?? String((seat + 1) % 10);

const IN_SEA: Readonly<Record<string, Span>> = {
  o: { text: 'o', style: 'faint' },
  x: { text: 'X', style: 'warning' },
  '#': { text: '#', style: 'warning' },
};

function cellSpan({ style, winningLine, forbidden, legal, ships }: Grid, mark: string, name: string): Span {
  if (style === 'sea')
    return (
      IN_SEA[mark] ?? (ships?.flat().includes(name) ? { text: 'S', style: 'bold' } : { text: '.', style: 'faint' })
    );
  if (legal?.includes(name) && mark === EMPTY) return { text: '+', style: 'faint' };
  const seat = seatOfMark(mark);
  if (seat === null) return forbidden?.includes(name) ? { text: '*', style: 'warning' } : { text: '.', style: 'faint' };
  return { text: markOfSeat(seat), style: winningLine?.includes(name) ? 'winning' : `seat${seat}` };
}

/** A disc's cell has no name that a player knows, so a winning one is marked on the board. */
function bracketsAround({ style, lastMove, winningLine }: Grid, name: string): string | null {
  if (style === 'discs' && winningLine?.includes(name)) return '[]';
  return name === lastMove ? '()' : null;
}

/** The last move stands in brackets, which take the place of the spaces around it. */
export function gridText(grid: Grid): RichText {
  const width = grid.rows[0]!.length;
  const isDiscs = grid.style === 'discs';
  const labelWidth = String(grid.rows.length).length;
  const rowLabel = (text: string): string => (isDiscs ? '' : `${text.padStart(labelWidth)} `);
  const spacing = { marks: 4, discs: 3, stones: 2, counters: 2, sea: 2 }[grid.style] ?? 2;
  const columns = Array.from({ length: width }, (_, column) => (isDiscs ? String(column + 1) : columnLetter(column)));
  const header = `${rowLabel('')} ${columns.map((column) => column.padEnd(spacing)).join('')}`.trimEnd();
  const rows = grid.rows.map((marks, row) => {
    const spans: Span[] = [{ text: rowLabel(String(row + 1)) }];
    // A space has no colour, so a run of empty cells is one span.
    const add = (span: Span): void => {
      const last = spans.at(-1)!;
      if (last.style === 'faint' && (span.style ?? 'faint') === 'faint') last.text += span.text;
      else spans.push({ text: span.text, style: span.style });
    };
    let gap: Span = { text: ' ' };
    [...marks].forEach((mark, column) => {
      const name = cellName(row * width + column, width);
      const brackets = bracketsAround(grid, name);
      if (spacing > 2 && column > 0) {
        add(gap);
        add({ text: ' '.repeat(spacing - 3) });
        gap = { text: ' ' };
      }
      add(brackets ? { text: brackets[0]!, style: 'last' } : gap);
      add(cellSpan(grid, mark, name));
      gap = brackets ? { text: brackets[1]!, style: 'last' } : { text: ' ' };
    });
    return gap.style ? [...spans, gap] : spans;
  });
  return lines(header, ...rows);
}
