import type { Seat } from '../../games/module.js';
import { tableOf, type AnySeen, type Step } from './rules.js';
import type { Simulator } from './simulator.js';

/** The position that the moves lead to from the start, as far as they are known. */
function replayed(simulator: Simulator, seen: AnySeen): unknown {
  let { position } = simulator.start().table;
  for (const [index, { seat, move }] of seen.moves.entries()) {
    if (move === undefined) break;
    const table = { ...tableOf(seen, position), moves: seen.moves.slice(0, index) };
    position = simulator.rules.apply(table, move, seat, simulator.tools);
  }
  return position;
}

/** The position of a game with no secrets: its state, or what its moves lead to, whichever gives the same view. */
function openPosition(simulator: Simulator, seen: AnySeen, seat: Seat): unknown {
  for (const candidate of [() => seen.state, () => replayed(simulator, seen)]) {
    try {
      const position = candidate();
      const state = simulator.rules.view(tableOf(seen, position), seat, false);
      const keepsShape = (): boolean =>
        Object.keys(simulator.start().table.position as object).every((key) => key in (position as object));
      if (state === position) return position;
      if (JSON.stringify(state) === JSON.stringify(seen.state) && (position !== seen.state || keepsShape()))
        return position;
    } catch {
      // The rules were given something that is no position of theirs.
    }
  }
  return undefined;
}

/** Draws whole games that fit what the seat sees. `undefined` where the view loses something and there is no `sample`. */
export function worldsOf(simulator: Simulator, seen: AnySeen, seat: Seat): (() => Step) | undefined {
  if (simulator.rules.sample) return () => simulator.sampled(seen, seat);
  const position = openPosition(simulator, seen, seat);
  if (position === undefined) return undefined;
  const step = simulator.at(tableOf(seen, position), seat);
  return () => step;
}
