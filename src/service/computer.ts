import type { Level, MoveInput, Seat } from '../games/module.js';
import { unchanged } from '../play/advance.js';
import { awaitsReply, computerOnTurn, type Game, seedFor, type Step } from '../play/game.js';
import { makeMove } from '../play/moves.js';
import { seenBy } from '../play/view.js';
import type { Call } from './call.js';
import { changeGame, type Deciding } from './change-game.js';
import type { Context } from './context.js';
import type { Thinker } from './thinking/pool.js';

/** The thinker gets the seat's view and nothing more. */
export function thinkFor(
  context: Context,
  thinker: Thinker,
  game: Game,
  seat: Seat,
  kind: Level | 'hint',
): Promise<MoveInput> {
  return thinker.think({
    kind,
    type: game.type,
    seen: seenBy(game, seat),
    seat,
    seed: seedFor(game, kind === 'hint' ? 'hint' : 'choice'),
    thinkMs: context.thinkMs,
    repeatable: game.setup.seed !== null,
  });
}

/** A computer must be on turn. */
export async function computerStep(
  context: Context,
  thinker: Thinker,
  game: Game,
  { moment }: Deciding,
): Promise<Step> {
  const { seat, level } = computerOnTurn(game)!;
  const input = await thinkFor(context, thinker, game, seat, level);
  return makeMove(game, seat, input, moment());
}

/** Before a commit that the computer must answer, so that a full pool refuses it with nothing saved. */
export function reserveReply(thinker: Thinker, game: Game): void {
  if (awaitsReply(game)) thinker.reserve(game.type, computerOnTurn(game)!.level);
}

/**
 * Plays the computer's seat until its turn is over, since a shuffle keeps the turn. It never fails: what went before is
 * saved, and its due time makes some instance try again.
 */
export async function finishComputerTurn(
  context: Context,
  call: Call,
  thinker: Thinker,
  start: Game,
  seat: Seat,
): Promise<Game> {
  const onTurn = (game: Game): boolean => computerOnTurn(game)?.seat === seat;
  const ownCall = { ...call, idempotency: undefined };
  context.replying.add(start.id);
  let game = start;
  try {
    while (onTurn(game)) {
      ({ game } = await changeGame(context, ownCall, game.id, async (current, deciding) => ({
        step: onTurn(current) ? await computerStep(context, thinker, current, deciding) : unchanged(current),
        viewer: null,
      })));
    }
  } catch (error) {
    context.log.warn({ gameId: game.id, reason: (error as Error).message }, "The computer's move will be tried again");
  } finally {
    context.replying.delete(start.id);
  }
  return game;
}
