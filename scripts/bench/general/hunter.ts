import { CELLS, SIZE } from '../../../src/games/battleship/fleet.js';
import { HIT, type Battle } from '../../../src/games/battleship/sea.js';
import type { Rival } from './duel.js';

const areNeighbours = (one: number, other: number): boolean =>
  Math.abs((one % SIZE) - (other % SIZE)) + Math.abs(Math.floor(one / SIZE) - Math.floor(other / SIZE)) === 1;

/** Battleship's usual method: fire at random, and then around each hit on a ship that is still afloat. */
export const hunter: Rival = {
  name: 'hunt and target',
  choose(step, simulator) {
    const { shots } = (simulator.seenAt(step).state as Battle).seas[1 - step.seat]!;
    const hits = [...shots].flatMap((sign, cell) => (sign === HIT ? [cell] : []));
    const legal = simulator.legal(step);
    const targets = legal.filter((move) => hits.some((hit) => areNeighbours(hit, CELLS.indexOf(move))));
    return simulator.tools.random.pick(targets.length > 0 ? targets : legal);
  },
};
