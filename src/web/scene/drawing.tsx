import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { coordinatesOf } from '../../games/board/cells.js';
import type { Grid } from '../../games/scene.js';
import type { Seat } from '../types.js';
import { landingOf, nameOfCell, seatAt, type Cell } from './grid-cells.js';
import { Piece } from './piece.js';

/** Marks that the page draws over a scene's grid. */
export interface Annotations {
  /** A hint, or the better move in a review. */
  suggestion?: Cell;
  /** The last move lost the game. */
  mistake?: boolean;
  /** A move that waits for a second tap. */
  aim?: { move: string; seat: Seat };
  /** The lines that made a refused move a foul. */
  foulLines?: readonly (readonly string[])[];
}

const centreOf = ({ column, row }: Cell): { cx: number; cy: number } => ({ cx: column + 0.5, cy: row + 0.5 });

const times = <T,>(count: number, make: (index: number) => T): T[] =>
  Array.from({ length: count }, (_, at) => make(at));

const cellsOf = ({ rows }: Grid): Cell[] =>
  rows.flatMap((line, row) => times(line.length, (column) => ({ column, row })));

const pathThrough = (cells: readonly string[]): string =>
  `M${cells
    .map((name) => centreOf(coordinatesOf(name)))
    .sort((one, other) => one.cx - other.cx || one.cy - other.cy)
    .map(({ cx, cy }) => `${cx} ${cy}`)
    .join('L')}`;

function Lines({ grid: { rows, style } }: { grid: Grid }): JSX.Element {
  const [width, height] = [rows[0]!.length, rows.length];
  if (style === 'marks') {
    const lines = times(width - 1, (at) => `M${at + 1} .08V${height - 0.08}`);
    lines.push(...times(height - 1, (at) => `M.08 ${at + 1}H${width - 0.08}`));
    return <path class="mark-lines" d={lines.join('')} />;
  }
  if (style === 'counters' || style === 'sea') {
    const edges = [
      ...times(width + 1, (at) => `M${at} 0V${height}`),
      ...times(height + 1, (at) => `M0 ${at}H${width}`),
    ];
    return <path class="cell-lines" d={edges.join('')} />;
  }
  const lines = times(width, (at) => `M${at + 0.5} .5V${height - 0.5}`);
  lines.push(...times(height, (at) => `M.5 ${at + 0.5}H${width - 0.5}`));
  // The dots that help the eye on a large board: four near the corners, and the centre if there is one.
  const dots = width > 11 ? [3.5, width - 3.5].flatMap((cx) => [3.5, height - 3.5].map((cy) => ({ cx, cy }))) : [];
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

/** The upright frame with its holes, behind which discs fall. */
function Frame({ grid }: { grid: Grid }): JSX.Element {
  const holes = cellsOf(grid).map(
    ({ column, row }) => `M${column + 0.1} ${row + 0.5}a.4 .4 0 1 0 .8 0a.4 .4 0 1 0-.8 0`,
  );
  const outline = `M-.04-.04H${grid.rows[0]!.length + 0.04}V${grid.rows.length + 0.04}H-.04z`;
  return (
    <>
      <path class="frame" d={outline + holes.join('')} />
      <path class="rims" d={holes.join('')} />
    </>
  );
}

function Sea({ grid }: { grid: Grid }): JSX.Element {
  return (
    <>
      {grid.ships?.map((ship) => (
        <path class="ship" d={`${pathThrough(ship)}h0`} />
      ))}
      {cellsOf(grid).map((cell) => {
        const mark = grid.rows[cell.row]![cell.column];
        const { cx, cy } = centreOf(cell);
        if (mark === 'o') return <circle key={nameOfCell(cell)} class="miss" r="0.14" cx={cx} cy={cy} />;
        return (
          mark !== '.' && (
            <g key={nameOfCell(cell)} class={mark === 'x' ? 'hit' : 'hit sunk'}>
              <circle r="0.32" cx={cx} cy={cy} />
              <path d={`M${cx - 0.13} ${cy - 0.13}l.26 .26m0-.26l-.26 .26`} />
            </g>
          )
        );
      })}
    </>
  );
}

function Pieces({ grid }: { grid: Grid }): JSX.Element {
  const drawn = useRef<Grid>(undefined);
  useLayoutEffect(() => void (drawn.current = grid));
  const before = drawn.current ?? grid;
  const filled = cellsOf(grid).filter((cell) => seatAt(grid, cell) !== undefined);
  const several = filled.filter((cell) => seatAt(grid, cell) !== seatAt(before, cell)).length > 1;
  return (
    <g class="pieces">
      {filled.map((cell) => {
        const seat = seatAt(grid, cell)!;
        const name = nameOfCell(cell);
        const entrance = several && name === grid.lastMove ? 'arriving late' : 'arriving';
        const isNew = seat !== seatAt(before, cell);
        return (
          <Piece
            key={`${name} ${seat}`}
            style={grid.style}
            seat={seat}
            {...cell}
            entrance={isNew ? entrance : undefined}
          />
        );
      })}
    </g>
  );
}

export function Drawing({ grid, suggestion, mistake, aim, foulLines = [] }: Annotations & { grid: Grid }): JSX.Element {
  const { style, rows, lastMove, winningLine = [], forbidden = [] } = grid;
  const last = lastMove && winningLine.length === 0 ? coordinatesOf(lastMove) : undefined;
  const aimed = aim && landingOf(grid, aim.move);
  return (
    <svg class={`drawing ${style}`} viewBox={`0 0 ${rows[0]!.length} ${rows.length}`} aria-hidden="true">
      {style !== 'discs' && <Lines grid={grid} />}
      {last && style === 'marks' && (
        <rect
          class={mistake ? 'mistake' : 'last-cell'}
          x={last.column + 0.08}
          y={last.row + 0.08}
          width="0.84"
          height="0.84"
          rx="0.1"
        />
      )}
      {forbidden.map((name) => {
        const { cx, cy } = centreOf(coordinatesOf(name));
        return <path class="forbidden" d={`M${cx - 0.18} ${cy - 0.18}l.36 .36m0-.36l-.36 .36`} />;
      })}
      {style === 'sea' ? <Sea grid={grid} /> : <Pieces grid={grid} />}
      {style !== 'sea' &&
        grid.legal?.map((name) => <circle class="legal" r="0.09" {...centreOf(coordinatesOf(name))} />)}
      {aimed && <Piece style={style} seat={aim.seat} {...aimed} ghost />}
      {style === 'discs' && <Frame grid={grid} />}
      {last && style !== 'marks' && (
        <circle
          key={lastMove}
          class="last-piece"
          r={style === 'discs' || style === 'sea' ? 0.42 : 0.13}
          {...centreOf(last)}
        />
      )}
      {last && style !== 'marks' && mistake && <circle class="mistake" r="0.5" {...centreOf(last)} />}
      {suggestion && <circle class="suggestion" r={style === 'stones' ? 0.36 : 0.25} {...centreOf(suggestion)} />}
      {foulLines.map((line) => (
        <path class="foul-line" d={pathThrough(line)} />
      ))}
      {winningLine.length > 0 && <path class="winning-line" pathLength={1} d={pathThrough(winningLine)} />}
    </svg>
  );
}
