import { ModuleFault } from '../../../games/module-fault.js';
import type { MoveInput, Seat } from '../../../games/module.js';
import { Refusal } from '../../../games/refusal.js';
import { abortForFault } from '../../play/endings.js';
import type { Game, PlayContext, Step } from '../../play/game.js';
import { readGame } from '../../store/games.js';
import type { Receipt } from '../../store/receipts.js';
import type { Transaction } from '../../store/transaction.js';
import type { Call } from '../call.js';
import { playContextFor, type Context } from '../context.js';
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
export type GameChange<Loaded = Game> = (
  game: Loaded,
  play: PlayContext,
  tx: Transaction,
) => Decision | Promise<Decision>;

export const noSuchGame = (): Refusal =>
  new Refusal('not-found', 'There is no such game. Check its id; finished games are removed after a while.');

export function requireGame(game: Game | null): Game {
  if (!game) throw noSuchGame();
  return game;
}

/** The game as it now stands, for a request that has been acted on already. */
export async function replayCommand(
  call: Call,
  tx: Transaction,
  { gameId = '', viewer = null, hint, value }: Receipt,
): Promise<Committed> {
  const game = requireGame(await readGame(tx, gameId));
  seatOfCaller(call, game);
  return { game, viewer, hint, saved: false, isNew: value === 'new', replayed: true };
}

/** The write path of every game: load, decide, commit. With no `id` there is no game to load. */
function commit(
  context: Context,
  call: Call,
  id: string | undefined,
  change: GameChange<Game | null>,
): Promise<Committed> {
  return transact<Committed, Game | null>(context, call, {
    queue: id,
    load: async (tx) => (id === undefined ? null : readGame(tx, id)),
    replay: (receipt, _loaded, tx) => replayCommand(call, tx, receipt),
    async decide(tx, before) {
      const play = await playContextFor(context, tx, before, call);
      const { step, created, existing, viewer, hint } = await change(before, play, tx);
      const changed = step && (await saveStep(context, tx, call, before, step));
      const added = created && (await saveStep(context, tx, call, null, created));
      const game = (existing ?? added ?? changed)!;
      const saved = added !== undefined || (changed ?? before) !== before;
      const receipt = { gameId: game.id, viewer, hint, value: added && 'new' };
      return { result: { game, viewer, hint, saved, isNew: added !== undefined, replayed: false }, receipt };
    },
  });
}

/** For `catch`: ends the game whose module has failed, so that nothing tries it again. Any other error is thrown on. */
export async function endIfFault(context: Context, call: Call, id: string, fault: unknown): Promise<Committed> {
  if (!(fault instanceof ModuleFault)) throw fault;
  const committed = await commit(context, call, id, (game, play) => {
    if (requireGame(game).status === 'finished') throw fault;
    return { step: abortForFault(game!, play), viewer: null };
  });
  context.log.error({ gameId: id, reason: fault.message }, 'A game was called off because its module failed');
  return committed;
}

export function changeGame(context: Context, call: Call, id: string, change: GameChange): Promise<Committed> {
  const committing = commit(context, call, id, (game, play, tx) => change(requireGame(game), play, tx));
  return committing.catch((error: unknown) => endIfFault(context, call, id, error));
}

export function addGame(
  context: Context,
  call: Call,
  make: (play: PlayContext, tx: Transaction) => Promise<Decision>,
): Promise<Committed> {
  return commit(context, call, undefined, (_game, play, tx) => make(play, tx));
}
