import type { GameModule, Seen } from '../../games/module.js';
import { Refusal } from '../../games/refusal.js';
import { holdsPuzzle } from '../../play/daily.js';
import { type Game, seatedPeople } from '../../play/game.js';
import { rankingKey, resolveOptions } from '../../play/options.js';
import { spanAround } from '../../play/periods.js';
import { seenBy } from '../../play/view.js';
import type { AppStore } from '../../store/app-store.js';
import { readChallenge, readDay } from '../../store/dailies.js';
import { readGame } from '../../store/games.js';
import type { Call } from '../call.js';
import type { Context } from '../context.js';
import { gridOf } from './challenge.js';

const notYet = (): Refusal =>
  new Refusal('forbidden', "That could solve today's challenge. Finish it first, or wait for the day to end.");

async function today({ timeZone }: Context, store: AppStore): Promise<string> {
  return spanAround('day', await store.now(), timeZone).date;
}

/** The types of the daily games that the player has begun and not finished. */
async function openDailies(context: Context, store: AppStore, playerId: string): Promise<string[]> {
  const { games } = await readDay(store, playerId, await today(context, store));
  const begun = await Promise.all(Object.values(games).map((id) => readGame(store, id)));
  return begun.flatMap((game) => (game?.status === 'active' ? game.type : []));
}

/** Keeps a token from having the engine solve today's puzzle: any position while its own is open, and the puzzle's all day. */
export async function requireNoPuzzleOn(
  context: Context,
  { app, token }: Call,
  module: GameModule,
  seen: Seen<unknown, unknown>,
): Promise<void> {
  if (!token || !module.daily || !module.board || seen.moves.length === 0) return;
  const store = context.store(app);
  if (token.kind === 'player' && (await openDailies(context, store, token.playerId)).includes(module.type))
    throw notYet();
  const rules = rankingKey(module, resolveOptions(module, {}, context.dictionaries));
  const stored = await readChallenge(store, { type: module.type, rules, date: await today(context, store) });
  const position = stored?.grid && gridOf(module, seen);
  if (position && holdsPuzzle(position, stored.grid!)) throw notYet();
}

export async function requireNoPuzzle(context: Context, call: Call, game: Game): Promise<void> {
  if (!call.token) return;
  const module = context.catalog.get(game.type);
  await requireNoPuzzleOn(context, call, module, seenBy(game, module, null));
}

/** A game on letters of the player's choosing would show the words of a daily one that they are still playing. */
export async function requireNoCrib(context: Context, call: Call, game: Game): Promise<void> {
  const { catalog, dictionaries } = context;
  const playerId = game.players[seatedPeople(game)[0] ?? -1]?.id;
  if (
    !(call.token ?? call.origin) ||
    playerId === undefined ||
    !catalog.get(game.type).unrankedReason?.(game.options, dictionaries)
  )
    return;
  const open = await openDailies(context, context.store(call.app), playerId);
  if (open.some((type) => !catalog.find(type)?.board)) throw notYet();
}
