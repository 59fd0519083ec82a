// Reads what a player typed as one of the moves that a game lists.
import { cellName } from '../games/board/cells.js';
import { readCell } from '../games/board/read-cell.js';
import type { GameModule } from '../games/module.js';
import { Refusal } from '../games/refusal.js';
import { tidyTyped } from '../games/typed-text.js';

const LARGEST_BOARD = { columns: 26, rows: 26 };
const NAME_KEY = 'move.';

const squeezed = (move: string): string => tidyTyped(move).replace(/\s/g, '');
/** Records part their moves with these signs, so a move is written there without them. */
export const withoutSeparators = (move: string): string => move.replace(/[\s,;.\p{Pd}]/gu, '');

/** The moves that have a message `move.<move>`, by each way to type it: `✊ Rock` is also `rock` and `✊`. */
export function movesByName(messages: GameModule['messages']): ReadonlyMap<string, string> {
  const named = Object.values(messages).flatMap((table) => Object.entries(table ?? {}));
  return new Map(
    named
      .filter(([key, name]) => key.startsWith(NAME_KEY) && typeof name === 'string')
      .flatMap(([key, name]) =>
        [name, ...name.split(/(?<=^[^\p{L}\p{N}\s]+) /u)].map(
          (each) => [squeezed(each), key.slice(NAME_KEY.length)] as const,
        ),
      ),
  );
}

function asCell(typed: string): string | undefined {
  try {
    return cellName(readCell(typed, LARGEST_BOARD), LARGEST_BOARD.columns);
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}

export function matchTyped(
  typed: string,
  legal: readonly string[],
  names: ReadonlyMap<string, string>,
): string | undefined {
  if (legal.includes(typed.trim())) return typed.trim();
  const wanted = squeezed(typed);
  const only = (fits: (move: string) => boolean): string | undefined => {
    const alike = legal.filter(fits);
    return alike.length === 1 ? alike[0] : undefined;
  };
  const meant = names.get(wanted) ?? asCell(typed);
  return (
    only((move) => squeezed(move) === wanted) ??
    only((move) => move === meant) ??
    only((move) => /\p{L}/u.test(move) && withoutSeparators(squeezed(move)) === wanted)
  );
}

/** Cells may be run together, as in `f5d6`. */
export const splitMoves = (run: string): string[] => (/^([a-z]\d+)+$/.test(run) ? run.match(/[a-z]\d+/g)! : [run]);
