import type { MoveInput, Seat } from '../../../games/module.js';
import { Refusal } from '../../../games/refusal.js';
import type { Game, PlayContext, Step } from '../../play/game.js';
import { readGame } from '../../store/games.js';
import type { Call } from '../call.js';
import type { Context } from '../context.js';
import { findReceipt } from '../transact.js';
import { identify, type Command } from './acting.js';
import { changeGame, endIfFault, requireGame, type Committed } from './change-game.js';
import { asThought, isSamePosition, thinkFor, type Thought } from './computer.js';

/** Thinking comes before the transaction, and is done again if the position has changed meanwhile. */
export async function thinkThenCommit(
  context: Context,
  call: Call,
  id: string,
  request: Command,
  {
    thinker,
    apply,
  }: {
    /** The seat to think for, unless it refuses. */
    thinker(game: Game, seat: Seat | null): Seat | Promise<Seat>;
    apply(game: Game, seat: Seat | null, thought: MoveInput, play: PlayContext): { step: Step; hint?: MoveInput };
  },
): Promise<Committed> {
  const [receipt, stored] = await Promise.all([findReceipt(context, call), readGame(context.store(call.app), id)]);
  const { game: read, seat: asker } = receipt
    ? { game: requireGame(stored), seat: null }
    : identify(call, requireGame(stored), request);
  let thought: Thought = { input: {}, denied: [] };
  try {
    if (!receipt) thought = await thinkFor(context, call, read, await thinker(read, asker));
  } catch (error) {
    return endIfFault(context, call, id, error);
  }
  const outdated = new Refusal('version-conflict', 'The game changed while the computer thought.');
  return changeGame(context, call, id, (loaded, play) => {
    const { game, seat } = identify(call, loaded, request);
    if (!isSamePosition(game, read)) throw outdated;
    return { ...apply(game, seat, thought.input, asThought(context, play, thought)), viewer: seat };
  }).catch((error: unknown) => {
    if (error === outdated) return thinkThenCommit(context, call, id, request, { thinker, apply });
    throw error;
  });
}
