import { creditOutages } from '../../play/clock.js';
import { runOutOfTime } from '../../play/endings.js';
import { awaitsReply, type Game } from '../../play/game.js';
import { playerIdsOf } from '../../play/seats.js';
import { planDelete, planDue, readGame } from '../../store/games.js';
import type { Transaction } from '../../store/transaction.js';
import { playContextFor, type Context } from '../context.js';
import { putOffUnplayable } from '../modules/unplayable.js';
import { planForgetIfUnused } from '../players.js';
import { transact } from '../transact.js';
import { endIfFault } from './change-game.js';
import { playComputers } from './computer.js';
import { isClockHeld, withTimeBack } from './give-time-back.js';
import { saveStep } from './save-step.js';

/** Gives the game as it then stands, unless there is nothing more to do for it. */
async function planDueWork(context: Context, tx: Transaction, id: string, stored: Game | null): Promise<Game | null> {
  const play = await playContextFor(context, tx, stored);
  if (!stored || (stored.finishedAt ?? Infinity) + tx.store.limits.retentionMs <= play.now) {
    planDelete(tx, id, stored);
    for (const playerId of stored ? playerIdsOf(stored) : []) planForgetIfUnused(context, tx, playerId);
    return null;
  }
  if (stored.status !== 'finished' && !context.catalog.canPlay(stored)) {
    putOffUnplayable(tx, 'game', id);
    return null;
  }
  if (awaitsReply(stored)) return stored;

  let game = creditOutages(stored, play);
  if (game.timer && game.timer.deadline <= play.now && (await isClockHeld(context, tx, game)))
    game = withTimeBack(stored, play, stored.timer!.runningSince);
  const isLate = game.timer !== null && game.timer.deadline <= play.now;
  // The game changed after it was claimed, or retention has been lengthened.
  if (!isLate && game === stored) planDue(tx, game);
  return saveStep(context, tx, { app: tx.keys.app }, stored, isLate ? runOutOfTime(game, play) : { game, events: [] });
}

/** Clocks, idle games, retention, and replies that no request is making. */
export async function runDueGame(context: Context, app: string, id: string): Promise<void> {
  const call = { app };
  const game = await transact<Game | null, Game | null>(context, call, {
    queue: id,
    load: (tx) => readGame(tx, id),
    decide: async (tx, stored) => ({ result: await planDueWork(context, tx, id, stored) }),
  }).catch(async (error: unknown) => (await endIfFault(context, call, id, error)).game);
  // Not awaited: thinking must not hold up the next timeout.
  if (game && !context.replying.has(id)) context.background.run(playComputers(context, call, game));
}
