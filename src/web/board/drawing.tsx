import type { JSX } from 'preact';
import { coordinatesOf, MARKS } from '../../games/board/cells.js';
import type { Seat } from '../types.js';
import { Piece, styleOf } from './piece.js';

export interface BoardPicture {
  rows: readonly string[];
  lastMove?: string;
  winningLine?: readonly string[] | null;
  forbidden?: readonly string[];
  /** A hint, or the better move in a review. */
  suggestion?: string;
  /** The last move lost the game. */
  mistake?: boolean;
  /** A piece that is aimed or on its way. */
  ghost?: { cell: string; seat: Seat };
}

function centreOf(cell: string): { cx: number; cy: number } {
  const { column, row } = coordinatesOf(cell);
  return { cx: column + 0.5, cy: row + 0.5 };
}

const times = <T,>(count: number, make: (index: number) => T): T[] =>
  Array.from({ length: count }, (_, at) => make(at));

function Lines({ rows }: { rows: readonly string[] }): JSX.Element {
  const [width, height] = [rows[0]!.length, rows.length];
  if (styleOf(rows) === 'marks') {
    const lines = [...times(width - 1, (at) => `M${at + 1} .08V${height - 0.08}`)];
    lines.push(...times(height - 1, (at) => `M.08 ${at + 1}H${width - 0.08}`));
    return <path class="mark-lines" d={lines.join('')} />;
  }
  const lines = times(width, (at) => `M${at + 0.5} .5V${height - 0.5}`);
  lines.push(...times(height, (at) => `M.5 ${at + 0.5}H${width - 0.5}`));
  // The dots that help the eye on a large board: four near the corners, and the centre if there is one.
  const near = width > 11 ? [3.5, width - 3.5] : [];
  const dots = near.flatMap((cx) => near.map((cy) => ({ cx, cy })));
  if (width % 2 === 1 && height % 2 === 1) dots.push({ cx: width / 2, cy: height / 2 });
  return (
    <>
      <path class="stone-lines" d={lines.join('')} />
      {dots.map((dot) => (
        <circle class="star" r="0.09" {...dot} />
      ))}
    </>
  );
}

export function Drawing(picture: BoardPicture): JSX.Element {
  const { rows, lastMove, winningLine, forbidden = [], suggestion, mistake, ghost } = picture;
  const style = styleOf(rows);
  const ends = winningLine && [centreOf(winningLine[0]!), centreOf(winningLine.at(-1)!)];
  const last = lastMove === undefined ? undefined : coordinatesOf(lastMove);
  return (
    <svg viewBox={`0 0 ${rows[0]!.length} ${rows.length}`} aria-hidden="true">
      <Lines rows={rows} />
      {last && style === 'marks' && !ends && (
        <rect
          class={mistake ? 'mistake' : 'last-cell'}
          x={last.column + 0.08}
          y={last.row + 0.08}
          width="0.84"
          height="0.84"
          rx="0.1"
        />
      )}
      {forbidden.map(centreOf).map(({ cx, cy }) => (
        <path class="forbidden" d={`M${cx - 0.18} ${cy - 0.18}l.36 .36m0-.36l-.36 .36`} />
      ))}
      <g>
        {rows.flatMap((line, row) =>
          [...line].flatMap((mark, column) => {
            const seat = MARKS.findIndex((each) => each === mark);
            if (seat < 0) return [];
            const look = column === last?.column && row === last.row ? 'latest' : '';
            return [
              <Piece
                key={`${row} ${column}`}
                style={style}
                seat={seat as Seat}
                column={column}
                row={row}
                class={look}
              />,
            ];
          }),
        )}
      </g>
      {ghost && <Piece style={style} seat={ghost.seat} {...coordinatesOf(ghost.cell)} class="ghost" />}
      {lastMove && style === 'stones' && !ends && <circle class="last-stone" r="0.13" {...centreOf(lastMove)} />}
      {lastMove && style === 'stones' && mistake && <circle class="mistake" r="0.5" {...centreOf(lastMove)} />}
      {suggestion && <circle class="suggestion" r={style === 'marks' ? 0.25 : 0.36} {...centreOf(suggestion)} />}
      {ends && <path class="winning-line" pathLength={1} d={`M${ends.map(({ cx, cy }) => `${cx} ${cy}`).join('L')}`} />}
    </svg>
  );
}
