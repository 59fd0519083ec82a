import { cellName, cellNumber } from '../../src/games/board/cells.js';

/** A `pos` is a game's moves with nothing between them, such as `h8i9g7`. */
export const namesInPos = (pos: string): string[] => pos.match(/[a-z]\d+/g) ?? [];

export const parsePos = (pos: string, size: number): number[] => namesInPos(pos).map((name) => cellNumber(name, size));

export const makePos = (cells: readonly number[], size: number): string =>
  cells.map((cell) => cellName(cell, size)).join('');
