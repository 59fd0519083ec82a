import type { GameModule, Seen } from '../../games/module.js';
import { Refusal } from '../../games/refusal.js';
import { holdsPuzzle } from '../../play/daily.js';
import type { Game } from '../../play/game.js';
import { rankingKey, resolveOptions } from '../../play/options.js';
import { spanAround } from '../../play/periods.js';
import { seenBy } from '../../play/view.js';
import { readChallenge } from '../../store/dailies.js';
import type { Call } from '../call.js';
import type { Context } from '../context.js';
import { gridOf } from './challenge.js';

/** Keeps a token from having the engine solve today's puzzle for it. */
export async function requireNoPuzzleOn(
  context: Context,
  call: Call,
  module: GameModule,
  seen: Seen<unknown, unknown>,
): Promise<void> {
  if (!call.token || !module.daily || !module.board || seen.moves.length === 0) return;
  const store = context.store(call.app);
  const { date } = spanAround('day', await store.now(), context.timeZone);
  const rules = rankingKey(module, resolveOptions(module, {}, context.dictionaries));
  const [puzzle, position] = [
    (await readChallenge(store, { type: module.type, rules, date }))?.grid,
    gridOf(module, seen),
  ];
  if (puzzle && position && holdsPuzzle(position, puzzle)) {
    throw new Refusal('forbidden', "That is today's puzzle. It can be studied when the day is over.");
  }
}

export async function requireNoPuzzle(context: Context, call: Call, game: Game): Promise<void> {
  if (!call.token) return;
  const module = context.catalog.get(game.type);
  await requireNoPuzzleOn(context, call, module, seenBy(game, module, null));
}
