import { creditOutages } from '../../play/clock.js';
import type { Game, PlayContext } from '../../play/game.js';
import { readGame } from '../../store/games.js';
import type { Transaction } from '../../store/transaction.js';
import { playContextOf, type Context } from '../context.js';
import { saveStep } from './save-step.js';

/** The time from `since` until now is given back to the running clock, as an outage's is. */
export function withTimeBack(stored: Game, play: PlayContext, since: number): Game {
  // In one step, since a clock that has been credited counts as running from now, and would get nothing more.
  const earlier = play.outages
    .filter(({ from }) => from < since)
    .map(({ from, to }) => ({ from, to: Math.min(to, since) }));
  return creditOutages(stored, { ...play, outages: [...earlier, { from: since, to: play.now }] });
}

/** For a game whose players could not see it. Changes nothing in one that is over or gone. */
export async function planTimeBack(context: Context, tx: Transaction, id: string, since: number): Promise<void> {
  const stored = await readGame(tx, id);
  if (!stored) return;
  const game = withTimeBack(stored, playContextOf(context, tx), since);
  await saveStep(context, tx, { app: tx.keys.app }, stored, { game, events: [] });
}

/** Whether a feature knows that the players have yet to be shown the game. */
export async function isClockHeld(context: Context, tx: Transaction, game: Game): Promise<boolean> {
  const holds = await Promise.all(context.features.map(async (feature) => feature.holdsClock?.(context, tx, game)));
  return holds.includes(true);
}
