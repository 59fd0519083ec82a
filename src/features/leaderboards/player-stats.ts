import type { Schema } from '../../contract/index.js';
import { optionsOfRankingKey } from '../../core/play/options.js';
import type { Context } from '../../core/service/context.js';
import type { AppStore } from '../../core/store/app-store.js';
import type { GameModule } from '../../games/module.js';
import type { Tally } from './rules/outcomes.js';
import { isProvisional } from './rules/rating.js';
import { parseBoardName } from './store/keys.js';
import { readAppWideBoardNames } from './store/players.js';
import { readRating } from './store/ratings.js';

async function readRatings(
  store: AppStore,
  id: string,
  module: GameModule,
  boards: readonly string[],
  now: number,
): Promise<Schema<'PlayerRating'>[]> {
  const found = await Promise.all(
    boards.map(async (name) => {
      const { type, metric, rules } = parseBoardName(name);
      const held = type === module.type && metric === 'rating' && (await readRating(store, name, id, now));
      if (!held) return [];
      const [rating, deviation] = [Math.round(held.rating), Math.round(held.deviation)];
      const options = optionsOfRankingKey(module, rules);
      return { options, rating, deviation, games: held.games, provisional: isProvisional(held) };
    }),
  );
  return found.flat().sort((first, second) => second.games - first.games);
}

export async function describeStats(
  { catalog }: Context,
  store: AppStore,
  id: string,
): Promise<Pick<Schema<'Player'>, 'stats'>> {
  const [counts, boards, now] = await Promise.all([
    store.hgetall(store.keys.stats(id)),
    readAppWideBoardNames(store, id),
    store.now(),
  ]);
  const stats = catalog.modules.map(async (module) => {
    const count = (tally: Tally): number => Number(counts.get(`${module.type}:${tally}`) ?? 0);
    const [won, drawn, lost] = [count('won'), count('drawn'), count('lost')];
    const played = won + drawn + lost;
    const ratings = await readRatings(store, id, module, boards, now);
    const rating = ratings[0]?.rating ?? null;
    return [module.type, { played, won, drawn, lost, winRate: played && won / played, rating, ratings }] as const;
  });
  return { stats: Object.fromEntries(await Promise.all(stats)) };
}
