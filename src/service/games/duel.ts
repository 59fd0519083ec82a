import type { GameModule } from '../../games/module.js';
import { createRandom } from '../../games/random.js';
import { invalidField } from '../../games/refusal.js';
import type { Options } from '../../play/game.js';
import { maxSeatsOf } from '../../play/seats.js';
import { startingTable } from '../../play/set-position.js';
import type { Context } from '../context.js';

/** For games between two that will be made later. One is dealt now, so that bad options are refused while the caller can mend them. */
export function duelOf(
  { catalog, dictionaries }: Context,
  type: string,
  given: Options | undefined,
): { module: GameModule; options: Options } {
  const module = catalog.get(type);
  const notADuel = invalidField('/type', 'must be a game that two play in turn.');
  if (!module.turn || module.seats.min > 2 || module.seats.max < 2) throw notADuel;
  const { options } = startingTable(module, { options: given }, [null, null], {
    random: createRandom(''),
    dictionaries,
  });
  if (maxSeatsOf(module, options) < 2) throw notADuel;
  return { module, options };
}
