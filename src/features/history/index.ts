import type { Feature } from '../../core/feature.js';
import type { Game } from '../../core/play/game.js';
import { getPlayer } from '../../core/service/players.js';
import type { Keys } from '../../core/store/keys.js';
import type { Transaction } from '../../core/store/transaction.js';
import { listGames, summariseRivalry, versus } from './chat.js';
import { planGuessSpread, readGuessSpread } from './guess-spread.js';
import { profile } from './profile.js';
import { planDropPoints, planRatingPoints, pointsKey, ratingHistory } from './rating-points.js';
import { eraseRivals, planRivals, readRival, readRivals } from './rivals.js';

/** Set by a migration. */
export const historySinceKey = (keys: Keys): string => keys.named('history', 'since');

/** A game that ended before history was first kept has nothing in it to take back. */
const isInHistory = async (tx: Transaction, game: Game): Promise<boolean> =>
  game.finishedAt! >= Number(await tx.get(historySinceKey(tx.keys)));

export const history: Feature = {
  async gameCounted(context, tx, game, change) {
    if (change < 0 && !(await isInHistory(tx, game))) return;
    planRivals(tx, game, change);
    await planRatingPoints(context, tx, game, change);
  },
  gameEnded(_context, tx, game) {
    planGuessSpread(tx, game, 1);
    return game;
  },
  async gameVoided(_context, tx, game, reach) {
    if (reach === 'everywhere' && (await isInHistory(tx, game))) planGuessSpread(tx, game, -1);
    return game;
  },
  playerRemoved: (_context, tx, playerId, { type, ladder }) =>
    ladder === undefined ? planDropPoints(tx, playerId, type) : undefined,

  describePlayer: async (_context, store, playerId) => ({ guessSpread: await readGuessSpread(store, playerId) }),
  async erasePlayer(context, last, playerId) {
    await eraseRivals(context, last, playerId);
    last.del(pointsKey(last.keys, playerId));
  },
  moveRoom: null,

  routes: (service) => ({
    async listRivals({ call, path, query }) {
      const { id } = await getPlayer(service, call, path.id);
      return { json: { rivals: await readRivals(service.store(call.app), id, query.limit ?? 20) } };
    },
    async getRival({ call, path }) {
      const { id } = await getPlayer(service, call, path.id);
      return { json: await readRival(service.store(call.app), id, path.otherId) };
    },
    getRatingHistory: async ({ call, path }) => ({
      json: await ratingHistory(service, call, await getPlayer(service, call, path.id), path.type),
    }),
  }),

  chat: {
    commands: [
      { name: 'me', group: 'results', takesMember: true, run: profile },
      { name: 'history', group: 'results', takesText: 'after-prefix', takesMember: true, run: listGames },
      { name: 'vs', group: 'results', takesText: 'after-prefix', takesMember: true, run: versus },
    ],
    summarise: summariseRivalry,
  },
};
