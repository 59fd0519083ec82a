import type { JSX, TargetedKeyboardEvent, TargetedMouseEvent } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { columnLetter } from '../../games/board/cells.js';
import type { Grid } from '../../games/scene.js';
import { useTexts } from '../text/context.js';
import type { Seat } from '../types.js';
import { Drawing, type Annotations } from './drawing.js';
import { landingOf, nameOfCell, seatAt, type Cell } from './grid-cells.js';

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

const SHOTS: Record<string, 'miss' | 'hit' | 'sunk' | undefined> = { o: 'miss', x: 'hit', '#': 'sunk' };

interface BoardProps extends Annotations {
  grid: Grid;
  sideOf: (seat: Seat) => string;
  /** The seat that may play now from this screen, if any. */
  mover: Seat | null;
  onAim?: (move: string) => void;
  onPlay?: (move: string) => void;
}

const clamp = (value: number, count: number): number => Math.min(Math.max(value, 0), count - 1);

/** The drawing, under a grid of buttons for the pointer, the keyboard and screen readers. */
export function Board({ grid, sideOf, mover, onAim, onPlay, ...annotations }: BoardProps): JSX.Element {
  const t = useTexts();
  const { rows, style, forbidden = [] } = grid;
  const byColumns = style === 'discs';
  const columns = [...rows[0]!].map((_, column) => column);
  const buttonRows = byColumns ? [0] : rows.map((_, row) => row);
  const [cursor, setCursor] = useState({ column: columns.length >> 1, row: buttonRows.length >> 1 });
  const byFinger = useRef(false);

  function moveCursor(event: TargetedKeyboardEvent<HTMLElement>): void {
    const step = ARROWS[event.key];
    if (!step || !onPlay || event.altKey || event.metaKey) return;
    event.preventDefault();
    const row = clamp(cursor.row + step[1], buttonRows.length);
    const next = row * columns.length + clamp(cursor.column + step[0], columns.length);
    event.currentTarget.querySelectorAll('button')[next]!.focus();
  }

  function choose(move: string, event: TargetedMouseEvent<HTMLElement>): void {
    const tooSmall =
      !byColumns && byFinger.current && event.detail > 0 && event.currentTarget.offsetWidth < FINGER_WIDTH;
    // A forbidden cell is sent at once, for the refusal that says why.
    if (tooSmall && annotations.aim?.move !== move && !forbidden.includes(move)) onAim?.(move);
    else onPlay?.(move);
  }

  function inSea(cell: Cell): string[] {
    const shot = SHOTS[rows[cell.row]![cell.column]!];
    return [grid.ships?.flat().includes(nameOfCell(cell)) && t('board.ship'), shot && t(`board.${shot}`)].filter(
      (each) => typeof each === 'string',
    );
  }

  function describe(cell: Cell): string {
    const name = nameOfCell(cell);
    const seats = (byColumns ? rows.map((_, row) => ({ ...cell, row })).reverse() : [cell]).map((at) =>
      seatAt(grid, at),
    );
    const contents =
      style === 'sea' ? inSea(cell) : seats.flatMap((seat) => (seat === undefined ? [] : [sideOf(seat)]));
    if (forbidden.includes(name)) contents.push(t('board.forbidden'));
    return [byColumns ? t('board.column', { number: cell.column + 1 }) : name, ...contents].join(', ');
  }

  function buttonAt(cell: Cell): JSX.Element {
    const move = byColumns ? String(cell.column + 1) : nameOfCell(cell);
    const playable = mover !== null && landingOf(grid, move) !== undefined;
    return (
      <div role="gridcell">
        <button
          type="button"
          aria-label={describe(cell)}
          aria-disabled={!playable}
          // A cell takes one piece however often it is pressed, and a column does not.
          data-repeatable={byColumns ? undefined : true}
          tabIndex={cell.column === cursor.column && cell.row === cursor.row ? 0 : -1}
          onFocus={() => setCursor(cell)}
          onClick={(event) => playable && choose(move, event)}
        />
      </div>
    );
  }

  return (
    <div class={`board ${style} mover-${mover}`} style={{ '--columns': columns.length, '--rows': rows.length }}>
      <div class="column-names" aria-hidden="true">
        {columns.map((column) => (
          <span>{byColumns ? column + 1 : columnLetter(column)}</span>
        ))}
      </div>
      {!byColumns && (
        <div class="row-names" aria-hidden="true">
          {rows.map((_, row) => (
            <span>{row + 1}</span>
          ))}
        </div>
      )}
      <div class="playing-area">
        <Drawing grid={grid} {...annotations} />
        <div
          role="grid"
          aria-label={t('board.name')}
          onKeyDown={moveCursor}
          onPointerDown={(event) => (byFinger.current = event.pointerType === 'touch')}
        >
          {buttonRows.map((row) => (
            <div role="row">{columns.map((column) => buttonAt({ column, row }))}</div>
          ))}
        </div>
      </div>
    </div>
  );
}
