import type { Schema } from '../../contract/index.js';
import { iso, type Game, type Options } from '../../core/play/game.js';
import { rankingKey } from '../../core/play/options.js';
import { spanAround } from '../../core/play/periods.js';
import type { Call } from '../../core/service/call.js';
import type { Context } from '../../core/service/context.js';
import type { AppStore } from '../../core/store/app-store.js';
import type { Keys } from '../../core/store/keys.js';
import type { Transaction } from '../../core/store/transaction.js';

const MOST_POINTS = 1000;

/** A hash of each day's last rating, by type, ranking key and date. */
export const pointsKey = (keys: Keys, playerId: string): string => keys.named('rating-points', playerId);

interface StoredPoint {
  field: string;
  rules: string;
  at: number;
  rating: number;
}

/** Oldest first. With no `type`, of every game. */
async function readPoints(store: AppStore, playerId: string, type?: string): Promise<StoredPoint[]> {
  return [...(await store.hgetall(pointsKey(store.keys, playerId)))]
    .filter(([field]) => type === undefined || field.startsWith(`${type} `))
    .map(([field, value]) => {
      const [at, rating] = value.split(' ').map(Number);
      return { field, rules: field.split(' ')[1]!, at: at!, rating: rating! };
    })
    .sort((one, other) => one.at - other.at);
}

/** A void takes the game's change out of every point from its day on, as it does out of the rating. */
export async function planRatingPoints(
  { catalog, timeZone }: Context,
  tx: Transaction,
  game: Game,
  change: 1 | -1,
): Promise<void> {
  const rules = rankingKey(catalog.get(game.type), game.options);
  const finishedAt = game.finishedAt!;
  for (const [seat, rating] of game.result!.ratings.entries()) {
    const { id } = game.players[seat]!;
    if (!rating || id === undefined) continue;
    const key = pointsKey(tx.keys, id);
    if (change > 0) {
      tx.hset(
        key,
        `${game.type} ${rules} ${spanAround('day', finishedAt, timeZone).date}`,
        `${finishedAt} ${rating.after}`,
      );
      continue;
    }
    for (const point of await readPoints(tx.store, id, game.type)) {
      if (point.rules !== rules || point.at < finishedAt) continue;
      await tx.hget(key, point.field);
      tx.hset(key, point.field, `${point.at} ${point.rating - rating.after + rating.before}`, 'if-present');
    }
  }
}

export async function planDropPoints(tx: Transaction, playerId: string, type: string | undefined): Promise<void> {
  for (const { field } of await readPoints(tx.store, playerId, type)) tx.hdel(pointsKey(tx.keys, playerId), field);
}

/** Under the rules of the player's `rating`: those that they have played most. */
export async function ratingHistory(
  context: Context,
  call: Call,
  player: Schema<'Player'>,
  type: string,
): Promise<Schema<'RatingHistory'>> {
  const module = context.catalog.get(type);
  const options = player.stats[type]?.ratings[0]?.options;
  if (!options) return { options: {}, points: [] };
  const rules = rankingKey(module, options as Options);
  const points = (await readPoints(context.store(call.app), player.id, type)).filter((point) => point.rules === rules);
  return { options, points: points.slice(-MOST_POINTS).map(({ at, rating }) => ({ at: iso(at), rating })) };
}
