import type { Seat } from '../../../games/module.js';
import type { Grid } from '../../../games/scene.js';

const COLOURS = ['🔵', '🟠', '🟢', '🟣', '🔴', '🟡', '🟤', '⚫'];
const ON_GRIDS = { marks: ['❌', '⭕'], stones: ['⚫', '⚪'], counters: ['⚫', '⚪'], sea: [], discs: ['🔴', '🟡'] };
const MEDALS = ['🥇', '🥈', '🥉'];

/** What stands for a seat in messages and on buttons. They match the pictures. */
export const badgeOf = (grid: Grid | undefined, seat: Seat): string =>
  (grid && ON_GRIDS[grid.style]?.[seat]) ?? COLOURS[seat % COLOURS.length]!;

export const medalOf = (place: number): string => MEDALS[place - 1] ?? `${place}.`;
