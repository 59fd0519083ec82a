import type { GameModule } from '../../../games/module.js';
import { createRandom } from '../../../games/random.js';
import { invalidField } from '../../../games/refusal.js';
import type { Options } from '../../play/game.js';
import { maxSeatsOf } from '../../play/seats.js';
import { startingTable } from '../../play/set-position.js';
import type { Call } from '../call.js';
import type { Context } from '../context.js';
import { allowHelp } from './help.js';

/** For games between two that will be made later. One is dealt now, so that bad options are refused while the caller can mend them. */
export async function checkTwoPlayerGame(
  context: Context,
  call: Call,
  type: string,
  given: Options | undefined,
): Promise<{ module: GameModule; options: Options }> {
  const { catalog, dictionaries } = context;
  const module = catalog.get(type);
  const notADuel = invalidField('/type', 'must be a game for two that has turns.');
  if (!module.turn || module.seats.min > 2 || module.seats.max < 2) throw notADuel;
  const { position, ...table } = startingTable(module, { options: given }, [null, null], {
    random: createRandom(''),
    dictionaries,
  });
  const { options } = table;
  if (maxSeatsOf(module, options) < 2) throw notADuel;
  await allowHelp(context, call, {
    module,
    seen: { ...table, state: module.view({ ...table, position }, null, false) },
  });
  return { module, options };
}
