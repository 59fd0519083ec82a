import type { JSX, TargetedKeyboardEvent, TargetedMouseEvent } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { columnLetter, EMPTY, MARKS } from '../../games/board/cells.js';
import { useMessages } from '../preferences.js';
import type { Seat } from '../types.js';
import { type BoardPicture, Drawing } from './drawing.js';
import { styleOf } from './piece.js';

/** Below this many pixels a finger covers several cells, so a first tap only aims. */
const FINGER_WIDTH = 34;

const ARROWS: Record<string, [across: number, down: number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
  Home: [-Infinity, 0],
  End: [Infinity, 0],
  PageUp: [0, -Infinity],
  PageDown: [0, Infinity],
};

interface BoardProps extends BoardPicture {
  sides: readonly string[];
  /** The seat that may play now from this screen, if any. */
  mover: Seat | null;
  /** The cell that waits for a second tap. */
  aimed?: string;
  onAim?: (cell: string) => void;
  onPlay?: (cell: string) => void;
}

const clamp = (value: number, count: number): number => Math.min(Math.max(value, 0), count - 1);

/** The drawing, under a grid of cells for the pointer, the keyboard and screen readers. */
export function Board({ sides, mover, aimed, onAim, onPlay, ...picture }: BoardProps): JSX.Element {
  const t = useMessages();
  const { rows, forbidden = [] } = picture;
  const [width, height] = [rows[0]!.length, rows.length];
  const [cursor, setCursor] = useState({ column: width >> 1, row: height >> 1 });
  const byFinger = useRef(false);

  function moveCursor(event: TargetedKeyboardEvent<HTMLElement>): void {
    const step = ARROWS[event.key];
    if (!step || !onPlay || event.altKey || event.metaKey) return;
    event.preventDefault();
    const next = clamp(cursor.row + step[1], height) * width + clamp(cursor.column + step[0], width);
    event.currentTarget.querySelectorAll('button')[next]!.focus();
  }

  function choose(cell: string, event: TargetedMouseEvent<HTMLElement>): void {
    if (mover === null) return;
    const tooSmall = byFinger.current && event.detail > 0 && event.currentTarget.offsetWidth < FINGER_WIDTH;
    if (tooSmall && aimed !== cell) onAim?.(cell);
    else onPlay?.(cell);
  }

  function cellAt(column: number, row: number): JSX.Element {
    const cell = `${columnLetter(column)}${row + 1}`;
    const mark = rows[row]![column];
    const content = sides[MARKS.findIndex((each) => each === mark)] ?? (forbidden.includes(cell) && t.board.forbidden);
    return (
      <div role="gridcell">
        <button
          type="button"
          aria-label={content ? `${cell}, ${content}` : cell}
          aria-disabled={mover === null || mark !== EMPTY}
          tabIndex={column === cursor.column && row === cursor.row ? 0 : -1}
          onFocus={() => setCursor({ column, row })}
          onClick={(event) => mark === EMPTY && choose(cell, event)}
        />
      </div>
    );
  }

  return (
    <div class={`board ${styleOf(rows)} mover-${mover}`} style={{ '--columns': width, '--rows': height }}>
      <div class="column-names" aria-hidden="true">
        {[...rows[0]!].map((_, column) => (
          <span>{columnLetter(column)}</span>
        ))}
      </div>
      <div class="row-names" aria-hidden="true">
        {rows.map((_, row) => (
          <span>{row + 1}</span>
        ))}
      </div>
      <div class="playing-area">
        <Drawing {...picture} />
        <div
          role="grid"
          aria-label={t.board.name}
          onKeyDown={moveCursor}
          onPointerDown={(event) => (byFinger.current = event.pointerType === 'touch')}
        >
          {rows.map((line, row) => (
            <div role="row">{[...line].map((_, column) => cellAt(column, row))}</div>
          ))}
        </div>
      </div>
    </div>
  );
}
