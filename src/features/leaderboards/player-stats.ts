import type { Schema } from '../../contract/index.js';
import type { GameModule } from '../../games/module.js';
import { Refusal } from '../../games/refusal.js';
import { optionsOfRankingKey } from '../../core/play/options.js';
import { spanAround } from '../../core/play/periods.js';
import { isProvisional } from './rules/rating.js';
import { currentStreak } from '../dailies/streaks.js';
import type { AppStore } from '../../core/store/app-store.js';
import { parseBoardName } from '../../core/store/keys.js';
import { planRenameIfKnown, readPlayer, type StoredPlayer } from '../../core/store/players.js';
import { readRating } from './store/ratings.js';
import type { Call } from '../../core/service/call.js';
import type { Context } from '../../core/service/context.js';
import { requireSelf } from '../../core/service/tokens/seating.js';
import { transact } from '../../core/service/transact.js';
import { eraseEverywhere } from '../../core/service/players.js';

async function ratingsOf(
  store: AppStore,
  id: string,
  player: StoredPlayer,
  module: GameModule,
): Promise<Schema<'PlayerRating'>[]> {
  const now = await store.now();
  const found = await Promise.all(
    player.boardNames.map(async (name) => {
      const { type, metric, rules } = parseBoardName(name);
      const held = type === module.type && metric === 'rating' && (await readRating(store, name, id, now));
      if (!held) return [];
      const { rating, deviation, games } = held;
      const options = optionsOfRankingKey(module, rules);
      return {
        options,
        rating: Math.round(rating),
        deviation: Math.round(deviation),
        games,
        provisional: isProvisional(held),
      };
    }),
  );
  return found.flat().sort((first, second) => second.games - first.games);
}

async function statsOf(
  store: AppStore,
  id: string,
  player: StoredPlayer,
  module: GameModule,
): Promise<Schema<'PlayerStats'>> {
  const { type } = module;
  const [won, drawn, lost] = [player.count(type, 'won'), player.count(type, 'drawn'), player.count(type, 'lost')];
  const played = won + drawn + lost;
  const ratings = await ratingsOf(store, id, player, module);
  return { played, won, drawn, lost, winRate: played && won / played, rating: ratings[0]?.rating ?? null, ratings };
}

export class Players {
  constructor(private readonly context: Context) {}

  async read(call: Call, id: string): Promise<Schema<'Player'>> {
    const { catalog, timeZone } = this.context;
    const store = this.context.store(call.app);
    const [player, now] = await Promise.all([readPlayer(store, requireSelf(call, id)), store.now()]);
    if (!player) throw new Refusal('not-found', 'No player has that id. A player exists from their first game.');
    const stats = await Promise.all(
      catalog.modules.map(async (module) => [module.type, await statsOf(store, id, player, module)] as const),
    );
    const today = spanAround('day', now, timeZone).date;
    const streaks = catalog.modules
      .filter(({ daily }) => daily)
      .map(({ type }) => [type, currentStreak(player.streak(type), today)] as const);
    return { id, name: player.name, stats: Object.fromEntries(stats), streaks: Object.fromEntries(streaks) };
  }

  /** Somebody who has never played is not recorded. */
  rename(call: Call, id: string, name: string): Promise<void> {
    return transact(this.context, call, { decide: (tx) => ({ result: planRenameIfKnown(tx, id, name) }) });
  }

  erase(call: Call, id: string): Promise<void> {
    return eraseEverywhere(this.context, call, id);
  }
}
