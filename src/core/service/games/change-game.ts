import { ModuleFault } from '../../../games/module-fault.js';
import type { MoveInput, Seat } from '../../../games/module.js';
import { Refusal } from '../../../games/refusal.js';
import { abortForFault } from '../../play/endings.js';
import type { Game, PlayContext, Step } from '../../play/game.js';
import { readGame } from '../../store/games.js';
import type { Transaction } from '../../store/transaction.js';
import type { Call } from '../call.js';
import { type Context, playContextOf } from '../context.js';
import { seatOfCaller } from '../tokens/seating.js';
import { transact } from '../transact.js';
import { saveStep } from './save-step.js';

export interface Decision {
  /** What becomes of the game that was loaded. */
  step?: Step;
  /** A new game, which is then the one that is answered. */
  created?: Step;
  /** The game to answer, where it is neither of those. */
  existing?: Game;
  viewer: Seat | null;
  hint?: MoveInput;
}

export interface Committed {
  game: Game;
  viewer: Seat | null;
  hint?: MoveInput;
  /** Whether this call saved a game. */
  saved: boolean;
  /** Whether the call, or the one that it repeats, made the game. */
  isNew: boolean;
  replayed: boolean;
}

/** Works out a command, and throws a refusal to turn it down. It runs again after a conflict. */
export type Decide<Loaded = Game> = (game: Loaded, play: PlayContext, tx: Transaction) => Decision | Promise<Decision>;

export const noSuchGame = (): Refusal =>
  new Refusal('not-found', 'There is no such game. Check its id; finished games are removed after a while.');

export function requireGame(game: Game | null): Game {
  if (!game) throw noSuchGame();
  return game;
}

/** The write path of every game: load, decide, commit. With no `id` there is no game to load. */
function commit(context: Context, call: Call, id: string | undefined, decide: Decide<Game | null>): Promise<Committed> {
  return transact<Committed, Game | null>(context, call, {
    queue: id,
    load: async (tx) => (id === undefined ? null : readGame(tx, id)),
    async replay({ gameId = '', viewer = null, hint, value }, _loaded, tx) {
      const game = requireGame(await readGame(tx, gameId));
      seatOfCaller(call, game);
      return { game, viewer, hint, saved: false, isNew: value === 'new', replayed: true };
    },
    async decide(tx, before) {
      const { step, created, existing, viewer, hint } = await decide(before, playContextOf(context, tx, call), tx);
      const changed = step && (await saveStep(context, tx, call, before, step));
      const added = created && (await saveStep(context, tx, call, null, created));
      const game = (existing ?? added ?? changed)!;
      const saved = added !== undefined || (changed ?? before) !== before;
      const receipt = { gameId: game.id, viewer, hint, value: added && 'new' };
      return { result: { game, viewer, hint, saved, isNew: added !== undefined, replayed: false }, receipt };
    },
  });
}

/** Ends the game whose module has failed, so that nothing tries it again. */
export async function endForFault(context: Context, call: Call, id: string, fault: ModuleFault): Promise<Committed> {
  const committed = await commit(context, call, id, (game, play) => {
    if (requireGame(game).status === 'finished') throw fault;
    return { step: abortForFault(game!, play), viewer: null };
  });
  context.log.error({ gameId: id, reason: fault.message }, 'A game was called off because its module failed');
  return committed;
}

export async function changeGame(context: Context, call: Call, id: string, decide: Decide): Promise<Committed> {
  try {
    return await commit(context, call, id, (game, play, tx) => decide(requireGame(game), play, tx));
  } catch (error) {
    if (error instanceof ModuleFault) return endForFault(context, call, id, error);
    throw error;
  }
}

export function addGame(
  context: Context,
  call: Call,
  decide: (play: PlayContext, tx: Transaction) => Promise<Decision>,
): Promise<Committed> {
  return commit(context, call, undefined, (_game, play, tx) => decide(play, tx));
}
