import { isDeepStrictEqual } from 'node:util';
import type { Feature, HelpRequest } from '../../core/feature.js';
import { isOfficial, moversOf, type Game } from '../../core/play/game.js';
import { playedAfresh } from '../../core/play/replay.js';
import { isOpenToAll } from '../../core/play/seats.js';
import { seenBy } from '../../core/play/view.js';
import type { Context } from '../../core/service/context.js';
import { outsideHelp } from '../../core/service/games/help.js';
import type { AppStore } from '../../core/store/app-store.js';
import type { Keys } from '../../core/store/keys.js';
import type { Transaction } from '../../core/store/transaction.js';
import type { Seat } from '../../games/module.js';
import { createRandom } from '../../games/random.js';
import type { Refusal } from '../../games/refusal.js';
import { sideOf, type Grid } from '../../games/scene.js';
import { seenAt } from '../../games/turns.js';
import { gridSeen, isAlike, lettersOf, seasSeen, shareLetters, stonesOf, triedWords } from './likeness.js';

export { gridSeen, overlays, stonesOf } from './likeness.js';

/** Openings are shared by too many games for a reply in one to be help in another. */
const FEWEST_MOVES_RELAYED = 3;
const FEWEST_MOVES_EXTENDED = 4;
const MOST_RACES = 1000;

const refusal = (): Refusal => outsideHelp('That would help with a game that you are playing. Finish that game first.');

/** After a hint or an undo, only a loss counts, so there is nothing left to protect. */
const isAtStake = (game: Game): boolean => isOfficial(game) || (game.unrankedReason === null && !game.assisted);

/** The asked position as it stood after so many moves, for a player who has tried a line of their own from there. */
function seenAfter(
  { dictionaries }: Context,
  { module, seen }: HelpRequest,
  count: number,
): HelpRequest['seen'] | undefined {
  if (!module.board || count < FEWEST_MOVES_EXTENDED || seen.moves.length <= count) return undefined;
  const tools = { random: createRandom(''), dictionaries };
  const table = playedAfresh(module, { ...seen, moves: seen.moves.slice(0, count) }, tools);
  return table && seenAt(module, table, null);
}

/** A fleet can be laid out in another game to match what is known of an opponent's. */
function helpsWithSea({ module, seen }: HelpRequest, own: readonly Grid[]): boolean {
  const asked = seasSeen(module, seen, null);
  const known = own.filter(({ rows }) => stonesOf(rows).length >= FEWEST_MOVES_EXTENDED);
  return known.some((sea) => asked.some(({ rows }) => isAlike(sea, rows)));
}

function helpsWithPosition(context: Context, request: HelpRequest, game: Game, seat: Seat): boolean {
  const { module, seen, replyingSeat } = request;
  const isReply = replyingSeat !== undefined;
  const shownMoves = game.round?.firstMove ?? game.moves.length;
  if (shownMoves < (isReply ? FEWEST_MOVES_RELAYED : 1) || (isReply && !moversOf(game).includes(seat))) return false;
  // A reply that is made at the same time as the player's own move answers nothing.
  if (isReply && game.roundVersion !== undefined) return false;
  const own = seenBy(game, module, seat);
  const seas = seasSeen(module, own, seat);
  if (seas.length > 0) return helpsWithSea(request, seas);
  const earlier = isReply ? undefined : seenAfter(context, request, game.moves.length);
  const [grid, asked] = module.board ? [gridSeen(module, own), gridSeen(module, seen)] : [];
  if (grid && asked) {
    if (isReply) return isAlike(grid, asked.rows, { recoloured: sideOf(asked, replyingSeat) !== sideOf(grid, seat) });
    return [asked, earlier && gridSeen(module, earlier)].some((each) => each && isAlike(grid, each.rows));
  }
  if (earlier && isDeepStrictEqual(own.state, earlier.state)) return true;
  const tried = triedWords(module, own);
  return (
    isDeepStrictEqual(own.state, seen.state) || (tried.length > 0 && isDeepStrictEqual(tried, triedWords(module, seen)))
  );
}

const racesKey = (keys: Keys): string => keys.named('live', 'races');

/** A member of the room can read a race's letters before taking a seat in it, so those are kept for all. */
function planRace({ catalog }: Context, tx: Transaction, game: Game): Game {
  const module = catalog.find(game.type);
  if (
    !module?.timer ||
    game.status === 'waiting' ||
    game.setup.daily ||
    game.result?.fault ||
    !isOpenToAll(module, game.options)
  )
    return game;
  const member = JSON.stringify([game.id, lettersOf(module, seenBy(game, module, null), null)]);
  if (game.status === 'finished') tx.zrem(racesKey(tx.keys), member);
  else if (game.unrankedReason === null) tx.zadd(racesKey(tx.keys), member, game.timer!.deadline);
  return game;
}

async function isLiveRace(store: AppStore, letters: readonly string[]): Promise<boolean> {
  const races = await store.zrangeByScore(racesKey(store.keys), { order: 'descending', count: MOST_RACES });
  return races.some(({ member }) =>
    shareLetters(letters, (JSON.parse(member) as [string, string[]])[1], { orPart: false }),
  );
}

export const fairPlay: Feature = {
  statusChanged: planRace,

  async allowHelp(context, { app }, request) {
    const { module, seen, playerId, liveGames, replyingSeat } = request;
    const isChosen = replyingSeat === undefined && !!module.unrankedReason?.(seen.options, context.dictionaries);
    const letters = isChosen ? lettersOf(module, seen, null) : [];
    for (const game of liveGames.filter(isAtStake)) {
      const seat = game.players.findIndex(({ id }) => id === playerId);
      const own = context.catalog.get(game.type);
      if (own === module && helpsWithPosition(context, request, game, seat)) throw refusal();
      if (letters.length > 0 && shareLetters(letters, lettersOf(own, seenBy(game, own, seat), seat))) throw refusal();
    }
    if (letters.length > 0 && (await isLiveRace(context.store(app), letters))) throw refusal();
  },

  erasePlayer: null,
  moveRoom: null,
};
