import type { GameView } from '../../../contract/index.js';
import { cellName, coordinatesOf, EMPTY } from '../../../games/board/cells.js';
import type { Grid } from '../../../games/scene.js';
import { seatOfMark } from '../../render/sections.js';
import { gridOf, type ChatGame } from '../chat-game.js';
import type { Audience } from '../platforms/audience.js';
import { badgeOf } from './badges.js';
import { controlRows, gameButton, inRows, sceneRows } from './buttons.js';
import type { Button, Keypad } from './reply.js';
import { windowAt, windowOnAction, type GridWindow } from './window.js';

export interface BoardButtons {
  rows: Button[][];
  /** Where only a part of the grid has buttons. */
  window?: GridWindow;
}

/** More rows than this push the picture off a phone's screen. */
const TALLEST_WINDOW = 7;
const IN_SEA: Readonly<Record<string, string>> = { o: '🌊', x: '🔥', '#': '💀' };
const ARROWS = [
  ['⬅️', -1, 0],
  ['⬆️', 0, -1],
  ['⬇️', 0, 1],
  ['➡️', 1, 0],
] as const;

function cellRows(game: ChatGame, grid: Grid, { column, row, width, height }: GridWindow): Button[][] {
  const columns = grid.rows[0]!.length;
  return grid.rows.slice(row, row + height).map((marks, down) =>
    [...marks.slice(column, column + width)].map((mark, across) => {
      const cell = cellName((row + down) * columns + column + across, columns);
      if (grid.style === 'sea') return gameButton(game, IN_SEA[mark] ?? cell, 'move', cell);
      const seat = seatOfMark(mark);
      const label = seat === null ? (grid.forbidden?.includes(cell) ? '🚫' : cell) : badgeOf(grid, seat);
      return gameButton(game, label, 'move', cell);
    }),
  );
}

function columnButtons(game: ChatGame, { rows }: Grid): Button[] {
  return [...rows[0]!].flatMap((mark, column) => {
    const number = String(column + 1);
    return mark === EMPTY ? gameButton(game, number, 'move', number) : [];
  });
}

const viewButton = (game: ChatGame, grid: Grid, label: string, { column, row }: GridWindow): Button =>
  gameButton(game, label, 'view', cellName(row * grid.rows[0]!.length + column, grid.rows[0]!.length));

/** A step keeps one line of the old window in sight. There is no arrow towards an edge that the window touches. */
function arrowButtons(game: ChatGame, grid: Grid, window: GridWindow): Button[] {
  const { column, row, width, height } = window;
  return ARROWS.flatMap(([label, across, down]) => {
    const next = windowAt(grid, { width, height }, column + across * (width - 1), row + down * (height - 1));
    return next.column === column && next.row === row ? [] : viewButton(game, grid, label, next);
  });
}

function windowButtons(
  audience: Audience,
  game: ChatGame,
  grid: Grid,
  below: Button[][],
  keypad?: Keypad,
): BoardButtons {
  const { buttonRows, buttonsInRow } = audience.platform;
  const hasRoomBelow = buttonRows - 1 - below.length >= buttonsInRow;
  const size = {
    width: Math.min(buttonsInRow, grid.rows[0]!.length),
    height: Math.min(buttonRows - 1 - (hasRoomBelow ? below.length : 0), TALLEST_WINDOW, grid.rows.length),
  };
  const corner = typeof keypad === 'object' ? coordinatesOf(keypad.corner) : null;
  const window = corner ? windowAt(grid, size, corner.column, corner.row) : windowOnAction(grid, size);
  if (!hasRoomBelow && (keypad === 'controls' || (game.view.offer && !corner))) {
    const back = viewButton(game, grid, `🔙 ${audience.speaker.text('button.cells')}`, window);
    return { rows: [...below.slice(0, buttonRows - 1), [back]] };
  }
  const arrows = [...arrowButtons(game, grid, window), ...(hasRoomBelow ? [] : [gameButton(game, '⋯', 'menu')])];
  return { rows: [...cellRows(game, grid, window), arrows, ...(hasRoomBelow ? below : [])], window };
}

/** Rows that do not all fit are shown a page at a time. A page is named like a cell in column `p`. */
function paged(game: ChatGame, rows: Button[][], room: number, keypad?: Keypad): Button[][] {
  if (rows.length <= room) return rows;
  const size = Math.max(1, room - 1);
  const last = Math.ceil(rows.length / size) - 1;
  const page = Math.min(last, typeof keypad === 'object' ? coordinatesOf(keypad.corner).row : 0);
  const turner = (label: string, to: number): Button[] =>
    to < 0 || to > last ? [] : [gameButton(game, label, 'view', `p${to + 1}`)];
  return [...rows.slice(page * size, (page + 1) * size), [...turner('⬅️', page - 1), ...turner('➡️', page + 1)]];
}

/** The moves first, and then whatever controls there is room for. */
export function boardButtons(audience: Audience, game: ChatGame, shown: GameView, keypad?: Keypad): BoardButtons {
  const { buttonRows, buttonsInRow } = audience.platform;
  const controls = controlRows(audience, game, shown);
  const own = paged(game, sceneRows(audience, game, shown), buttonRows - controls.length, keypad);
  const isWaiting = shown.viewer !== null && !shown.toMove.includes(shown.viewer) && !game.view.offer;
  const grid = game.view.status === 'active' && !isWaiting ? gridOf(shown) : undefined;
  const hasOwnMoves = own.flat().some(({ data }) => data.includes(':move:'));
  const below = [...own, ...controls];
  if (!grid || hasOwnMoves || grid.legal?.length === 0) return { rows: below };
  if (grid.style === 'discs') {
    return { rows: [...inRows(columnButtons(game, grid), buttonsInRow), ...below].slice(0, buttonRows) };
  }

  const whole = { column: 0, row: 0, width: grid.rows[0]!.length, height: grid.rows.length };
  const fits = whole.width <= buttonsInRow && whole.height <= buttonRows - (game.view.offer ? below.length : 0);
  if (!fits) return windowButtons(audience, game, grid, below, keypad);
  return { rows: [...cellRows(game, grid, whole), ...below].slice(0, buttonRows) };
}
