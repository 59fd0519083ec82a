import type { JSX } from 'preact';
import type { Seat } from '../types.js';

export type PieceStyle = 'marks' | 'stones';

const LARGEST_BOARD_OF_MARKS = 4;

export const styleOf = (rows: readonly string[]): PieceStyle =>
  rows.length <= LARGEST_BOARD_OF_MARKS ? 'marks' : 'stones';

interface PieceProps {
  style: PieceStyle;
  seat: Seat;
  column?: number;
  row?: number;
  class?: string;
}

/** Drawn inside an SVG in which a cell is one unit wide. */
export function Piece({ style, seat, column = 0, row = 0, class: more = '' }: PieceProps): JSX.Element {
  return (
    <g transform={`translate(${column + 0.5} ${row + 0.5})`}>
      <g class={`piece ${style} seat-${seat} ${more}`}>
        {style === 'stones' ? (
          <>
            <circle class="shadow" r="0.45" cx="0.02" cy="0.05" />
            <circle class="body" r="0.45" />
            <path class="shine" d="M-.29-.1A.31 .31 0 0 1-.1-.29" />
          </>
        ) : seat === 0 ? (
          <path d="M-.23-.23l.46 .46M.23-.23l-.46 .46" />
        ) : (
          <circle r="0.25" />
        )}
      </g>
    </g>
  );
}
