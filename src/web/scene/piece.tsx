import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Grid } from '../../games/scene.js';
import type { Seat } from '../types.js';

const SEAT_COLOURS = 8;

export const seatClass = (seat: Seat | undefined): string => (seat === undefined ? '' : `seat-${seat % SEAT_COLOURS}`);

const MARK_SHAPES = [
  'M-.23-.23l.46 .46M.23-.23l-.46 .46',
  'M-.25 0a.25 .25 0 1 0 .5 0a.25 .25 0 1 0-.5 0',
  'M0-.25l.26 .46h-.52z',
  'M-.21-.21h.42v.42h-.42z',
];

function Shape({ style, seat }: { style: Grid['style']; seat: Seat }): JSX.Element {
  if (style === 'marks') return <path d={MARK_SHAPES[seat % MARK_SHAPES.length]} />;
  if (style === 'counters' || style === 'sea') return <circle class="body" r="0.41" />;
  if (style === 'discs') {
    return (
      <>
        <circle class="body" r="0.42" />
        <path class="relief" d={MARK_SHAPES[seat % MARK_SHAPES.length]} transform="scale(.62)" />
      </>
    );
  }
  return (
    <>
      <circle class="shadow" r="0.45" cx="0.02" cy="0.05" />
      <circle class="body" r="0.45" />
      <path class="shine" d="M-.29-.1A.31 .31 0 0 1-.1-.29" />
    </>
  );
}

interface PieceProps {
  style: Grid['style'];
  seat: Seat;
  column?: number;
  row?: number;
  /** How it comes onto the board, if it was not there from the start. */
  entrance?: 'arriving' | 'arriving late';
  ghost?: boolean;
}

/** Drawn inside an SVG in which a cell is one unit wide. */
export function Piece({ style, seat, column = 0, row = 0, entrance, ghost }: PieceProps): JSX.Element {
  const [firstEntrance = ''] = useState(entrance);
  return (
    <g transform={`translate(${column + 0.5} ${row + 0.5})`}>
      <g class={`piece ${style} ${seatClass(seat)} ${ghost ? 'ghost' : firstEntrance}`} style={{ '--fall': row + 1 }}>
        <Shape style={style} seat={seat} />
      </g>
    </g>
  );
}
