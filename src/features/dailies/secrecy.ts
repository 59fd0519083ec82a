import type { HelpRequest } from '../../core/feature.js';
import { rankingKey, resolveOptions } from '../../core/play/options.js';
import { spanAround } from '../../core/play/periods.js';
import type { Call } from '../../core/service/call.js';
import type { Context } from '../../core/service/context.js';
import { outsideHelp } from '../../core/service/games/help.js';
import type { Refusal } from '../../games/refusal.js';
import { gridSeen, overlays, stonesOf } from '../fair-play/index.js';
import { readChallenge } from './store.js';

/** Leaving out a few stones that do not matter must not hide a puzzle. */
const LIKENESS = 0.75;

const notYet = (): Refusal =>
  outsideHelp("That could solve today's challenge. Finish it first, or wait for the day to end.");

/** Whether a position holds most of a puzzle's stones, however they are turned, mirrored, shifted or recoloured. */
export function holdsPuzzle(position: readonly string[], rows: readonly string[]): boolean {
  return !overlays({ rows, style: 'stones' }, position, LIKENESS * stonesOf(rows).length).next().done;
}

/** All players have the same challenge, so it is guarded more widely than a player's own game. */
export async function guardChallenges(context: Context, { app, token }: Call, request: HelpRequest): Promise<void> {
  const { catalog, dictionaries, timeZone } = context;
  const { module, seen, liveGames, replyingSeat } = request;
  if (replyingSeat !== undefined) return;
  const open = liveGames.filter(({ setup }) => setup.daily).map(({ type }) => catalog.get(type));
  // A game on letters of the player's choosing would show the words of a daily one.
  if (open.some(({ board }) => !board) && module.unrankedReason?.(seen.options, dictionaries)) throw notYet();

  if (!token || !module.daily || !module.board || seen.moves.length === 0) return;
  if (open.some(({ type }) => type === module.type)) throw notYet();
  const store = context.store(app);
  const { date } = spanAround('day', await store.now(), timeZone);
  const rules = rankingKey(module, resolveOptions(module, {}, dictionaries));
  const puzzle = (await readChallenge(store, { type: module.type, rules, date }))?.grid;
  const position = puzzle && gridSeen(module, seen);
  if (position && holdsPuzzle(position.rows, puzzle)) throw notYet();
}
