import type { Game, Options } from '../../core/play/game.js';
import type { Call } from '../../core/service/call.js';
import type { Context } from '../../core/service/context.js';
import { chosenWordsIn } from '../../core/service/games/new-game.js';
import { deniedWordsIn, deniedWordsOf, ladderRoomOf } from '../../core/service/rooms/settings.js';
import { inTransaction } from '../../core/service/transact.js';
import { planRoom, readRoom } from '../../core/store/rooms.js';
import type { Transaction } from '../../core/store/transaction.js';
import type { GameModule } from '../../games/module.js';
import { invalidField, Refusal } from '../../games/refusal.js';
import { planLog } from '../moderation/index.js';

const MOST_WORDS = 200;

/** As each dictionary whose letters it is written in spells it, which is how a game records a move. */
function spellingsOf({ dictionaries }: Context, typed: string): string[] {
  const verdicts = Object.values(dictionaries).map((dictionary) => dictionary.lookUp(typed));
  const spellings = verdicts.flatMap(({ word, reason }) => (word && reason !== 'wrong-alphabet' ? word : []));
  if (spellings.length === 0) throw invalidField('/word', 'must be one word, in the letters of a dictionary.');
  return [...new Set(spellings)];
}

/** In the room's whole community. */
export function setDenied(context: Context, call: Call, room: string, typed: string, isDenied: boolean): Promise<void> {
  const spellings = spellingsOf(context, typed);
  return inTransaction(context, call, async (tx) => {
    const ladder = await ladderRoomOf(tx, room);
    const { deniedWords: before = [], ...settings } = await readRoom(tx, ladder);
    const others = before.filter((word) => !spellings.includes(word));
    const deniedWords = isDenied ? [...others, ...spellings].sort() : others;
    if (deniedWords.length === before.length) return;
    const limit = MOST_WORDS;
    if (isDenied && deniedWords.length > limit)
      throw new Refusal('limit-reached', `A community may deny ${limit} words. Allow one first.`, { limit });
    planRoom(tx, ladder, { ...settings, deniedWords });
    await planLog(tx, call, { action: isDenied ? 'deny-word' : 'allow-word', room, detail: spellings[0] });
  });
}

/** A computer avoids the words as it thinks. A secret word must be playable, or its game could not be won. */
function wordsBrought(module: GameModule, before: Game | null, game: Game): unknown[] {
  const { moves, setup, players, result } = game;
  // A tournament's games must be made, whatever has been denied since it began.
  if (!before) return setup.tournamentId ? [] : chosenWordsIn(module, game.options);
  if (moves.length <= before.moves.length) return [];
  const { move = '', seat } = moves.at(-1)!;
  if (move.length < 2 || players[seat]!.computer) return [];
  return module.sharedTries && result?.winners.includes(seat) ? [] : [move];
}

export async function requireAllowedWord(
  { catalog }: Context,
  tx: Transaction,
  before: Game | null,
  game: Game,
): Promise<void> {
  const module = catalog.find(game.type);
  const words = module ? wordsBrought(module, before, game) : [];
  if (words.length > 0) refuseAny(await deniedWordsIn(tx, module!, game.setup), words);
}

/** For what will make games later, such as a tournament or a seek. */
export async function requireAllowedOptions(
  tx: Transaction,
  module: GameModule,
  options: Options,
  room: string | null,
): Promise<void> {
  const words = chosenWordsIn(module, options);
  if (room !== null && words.length > 0) refuseAny(await deniedWordsOf(tx, room), words);
}

function refuseAny(denied: readonly string[], words: readonly unknown[]): void {
  const move = denied.find((word) => words.includes(word));
  if (move)
    throw new Refusal('word-denied', `A moderator has denied "${move}" in this room. Use another word.`, { move });
}
