import { Refusal } from '../games/refusal.js';
import type { MoveInput, Seat } from '../games/module.js';
import type { Game, Circumstances, Step } from '../play/game.js';
import { planEvents } from '../store/feed.js';
import { planSave, readGame, type StoredGame } from '../store/games.js';
import type { Transaction } from '../store/transaction.js';
import type { Receipt } from '../store/receipts.js';
import { planKeepRoom } from '../store/rooms.js';
import type { Call } from './call.js';
import type { Context } from './context.js';
import { planRoomSeats } from './room-seats.js';
import { planScoring } from './scoring.js';
import { seatOfToken } from './seat-tokens.js';
import { type Decided, transact } from './transact.js';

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

export interface Outcome {
  game: Game;
  viewer: Seat | null;
  hint?: MoveInput;
  /** Whether this call saved a game. */
  saved: boolean;
  replayed: boolean;
}

/** `moment()` is read anew each time, since a decision may think for a while. */
export interface Deciding {
  tx: Transaction;
  moment(): Circumstances;
}

export const noSuchGame = (): Refusal =>
  new Refusal('not-found', 'There is no such game. Check its id; finished games are removed after a while.');

export const momentOf = ({ dictionaries, limits }: Context, now: number): Circumstances => ({
  now,
  dictionaries,
  limits,
});

/** Everything that follows from a step, in the same commit as the game itself. */
export async function planStep(
  tx: Transaction,
  call: Call,
  stored: StoredGame | null,
  step: Step,
  succeeds?: string,
): Promise<void> {
  const before = stored?.game ?? null;
  const { game } = step;
  planSave(tx, stored, game);
  planEvents(tx, step, call.answered ?? false);
  if (!before && game.setup.room !== null) planKeepRoom(tx, game.setup.room);
  if (game.status === before?.status) return;
  await planRoomSeats(tx, before, game, succeeds);
  if (game.status === 'finished') await planScoring(tx, game);
}

export function countEvents({ metrics }: Context, { game, events }: Step): void {
  for (const { type, seat, result } of events) {
    if (type === 'game.moved') metrics.moves.inc({ type: game.type, by: game.players[seat!].computer ?? 'person' });
    if (result) metrics.finished.inc({ type: game.type, reason: result.reason });
  }
}

async function replayOf(context: Context, call: Call, receipt: Receipt, stored: StoredGame | null): Promise<Outcome> {
  const { gameId = '', viewer = null, hint } = receipt;
  const game = stored?.game.id === gameId ? stored.game : await readGame(context.store(call.app), gameId);
  if (!game) throw noSuchGame();
  if (call.token) seatOfToken(call.token, game);
  return { game, viewer, hint, saved: false, replayed: true };
}

async function commitDecision(
  context: Context,
  call: Call,
  gameId: string | undefined,
  decide: (game: Game | null, deciding: Deciding) => Decision | Promise<Decision>,
): Promise<Outcome> {
  let saved: Step[] = [];
  const outcome = await transact<Outcome>(context, call, {
    gameId,
    replay(receipt, stored) {
      saved = [];
      return replayOf(context, call, receipt, stored);
    },
    async decide(tx, stored): Promise<Decided<Outcome>> {
      const moment = (): Circumstances => momentOf(context, tx.clock.now());
      const { step, created, existing, viewer, hint } = await decide(stored?.game ?? null, { tx, moment });
      const changed = step?.game === stored?.game ? undefined : step;
      if (changed) await planStep(tx, call, stored, changed);
      if (created) await planStep(tx, call, null, created, stored?.game.id);
      saved = [changed, created].filter((each) => each !== undefined);
      const game = existing ?? (created ?? step)!.game;
      return {
        result: { game, viewer, hint, saved: saved.length > 0, replayed: false },
        receipt: { gameId: game.id, viewer, hint },
      };
    },
  });
  for (const step of saved) countEvents(context, step);
  return outcome;
}

export function changeGame(
  context: Context,
  call: Call,
  gameId: string,
  decide: (game: Game, deciding: Deciding) => Decision | Promise<Decision>,
): Promise<Outcome> {
  return commitDecision(context, call, gameId, (game, deciding) => {
    if (!game) throw noSuchGame();
    return decide(game, deciding);
  });
}

export function addGame(
  context: Context,
  call: Call,
  decide: (deciding: Deciding) => Promise<Decision>,
): Promise<Outcome> {
  return commitDecision(context, call, undefined, (_game, deciding) => decide(deciding));
}
