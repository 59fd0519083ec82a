import type { Schema } from '../../../contract/index.js';
import type { GameModule, MoveInput } from '../../../games/module.js';
import { invalidField } from '../../../games/refusal.js';
import { computerToMove, isComputersTurn, type Game } from '../../play/game.js';
import { isNewcomer, withNewcomer } from '../../play/joining.js';
import { makeMove } from '../../play/moves.js';
import { requireSeat } from '../../play/seats.js';
import { readGame } from '../../store/games.js';
import type { Call } from '../call.js';
import { playContextFor, type Context } from '../context.js';
import { joinerOf, seatOfCaller } from '../tokens/seating.js';
import { transact } from '../transact.js';
import { identify, type Command } from './acting.js';
import { answerOf, withCache, type Answer } from './answers.js';
import { endIfFault, replayCommand, requireGame, type Committed } from './change-game.js';
import { playComputers } from './computer.js';
import { allowHelpIn } from './help.js';
import { saveStep } from './save-step.js';

function requireOneMove({ move, action }: MoveInput): void {
  if (move === undefined && action === undefined)
    throw invalidField('/move', 'is required, unless there is an "action".');
  if (move !== undefined && action !== undefined) throw invalidField('/action', 'cannot be sent with a "move".');
}

/** In a game that is open to all, a newcomer's first move seats them. */
function withMoverSeated(call: Call, game: Game, module: GameModule, { playerId, name }: Command): Game {
  const id = call.token ? (call.token.kind === 'player' ? call.token.playerId : undefined) : playerId;
  if (id === undefined || !isNewcomer(game, module, id)) return game;
  seatOfCaller(call, game, { playerId }, { mayBeNewcomer: true });
  return withNewcomer(game, module, { id, name: name ?? joinerOf(call, game, {}).player.name });
}

/** A person's move, from the request to the answer. HTTP and chat both come here. */
export async function move(
  context: Context,
  caller: Call,
  id: string,
  request: Schema<'MoveRequest'>,
): Promise<Answer> {
  const { playerId, seat, version, name, ...input } = request;
  const actor = { playerId, seat, version, name };
  requireOneMove(input);
  const call = withCache(context, caller);

  const committed = await transact<Committed, Game | null>(context, call, {
    queue: id,
    // 1. Load the game, the store's time and any receipt, in one round trip.
    load: (tx) => readGame(tx, id),
    // A request that has been acted on already gets its answer again.
    replay: (receipt, _loaded, tx) => replayCommand(call, tx, receipt),

    async decide(tx, loaded) {
      // 2. Find the seat that moves.
      const before = requireGame(loaded);
      const mover = identify(call, withMoverSeated(call, before, context.catalog.get(before.type), actor), actor);
      // 3. Apply the rules, which are pure, and may refuse.
      const step = makeMove(
        mover.game,
        requireSeat(mover.seat),
        input,
        await playContextFor(context, tx, before, call),
      );
      if (isComputersTurn(step.game)) await allowHelpIn(context, call, step.game, computerToMove(step.game)!);
      // 4. Plan the writes: the game, its events, and what features make of it.
      const game = await saveStep(context, tx, call, before, step);
      // 5. Commit them all at once. After a conflict, `transact` starts again from 1.
      const result = { game, viewer: mover.seat, saved: true, isNew: false, replayed: false };
      return { result, receipt: { gameId: id, viewer: mover.seat } };
    },
  }).catch((error: unknown) => endIfFault(context, call, id, error));

  // 6. The computer thinks outside the transaction, and its reply is a commit of its own.
  const game = committed.saved ? await playComputers(context, call, committed.game) : committed.game;
  // 7. Answer with the mover's view.
  return answerOf(context, call, { ...committed, game });
}
