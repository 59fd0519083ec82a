import { PERIOD_UNITS, spanAround } from '../../core/play/periods.js';
import type { Call } from '../../core/service/call.js';
import type { Context } from '../../core/service/context.js';
import { ladderOf, zoneOf } from '../../core/service/rooms/settings.js';
import { inTransaction } from '../../core/service/transact.js';
import type { Transaction } from '../../core/store/transaction.js';
import { LEVELS } from '../../games/module.js';
import { planLog } from '../moderation/index.js';
import {
  ALL_GAMES,
  nameOfBoard,
  planDropLeaderboard,
  SURPLUS,
  ZONE_CHANGE_MS,
  type LeaderboardId,
} from './store/boards.js';
import { boardKey } from './store/keys.js';
import { planEmptied, readRankingKeys } from './store/resets.js';
import { readSeasonNumber } from './store/seasons.js';

const OPPONENTS = ['any', 'person', ...LEVELS, 'rated', 'adaptive', SURPLUS] as const;

/** Drops the leaderboards of a game, or those of all games together, in one room or the app. Past seasons stay. */
async function planEmpty(
  tx: Transaction,
  type: string,

  room: string | null,
  zone: string,
): Promise<void> {
  const kinds: Pick<LeaderboardId, 'metric' | 'against'>[] = [
    { metric: 'rating', against: 'any' },
    { metric: 'score', against: 'any' },
    ...OPPONENTS.flatMap((against) => (['wins', 'fewest-moves'] as const).map((metric) => ({ metric, against }))),
  ];
  const allTime = (type === ALL_GAMES ? [''] : await readRankingKeys(tx.store, type)).flatMap((rules) =>
    kinds.map((kind) => ({ ...kind, type, rules, room, span: null })),
  );
  const exists = await Promise.all(allTime.map((board) => tx.store.exists(boardKey(tx.keys, nameOfBoard(board)))));
  // A change of zone can leave a period that has not begun here yet, or bring back one that is over.
  const spans = PERIOD_UNITS.flatMap((unit) => {
    const found = [spanAround(unit, spanAround(unit, tx.now() - ZONE_CHANGE_MS, zone).start - 1, zone)];
    while (found.at(-1)!.end <= tx.now() + ZONE_CHANGE_MS) found.push(spanAround(unit, found.at(-1)!.end, zone));
    return found;
  });
  const season = await readSeasonNumber(tx, room);
  for (const board of allTime.filter((_, index) => exists[index])) {
    for (const span of [null, ...spans]) planDropLeaderboard(tx, { ...board, span });
    planDropLeaderboard(tx, { ...board, season });
  }
  planEmptied(tx, type, room, season);
}

/** Of one game or, with `all`, of every game: on one room's leaderboards, or else on the app's own. */
export async function emptyLeaderboards(context: Context, call: Call, type: string, room?: string): Promise<void> {
  const { catalog, timeZone } = context;
  for (const module of type === ALL_GAMES ? [...catalog.modules, undefined] : [catalog.get(type)]) {
    await inTransaction(context, call, async (tx) => {
      const [ladder, zone] = await Promise.all([
        room === undefined ? null : ladderOf(tx, room),
        zoneOf(tx, room, timeZone),
      ]);
      tx.markAsRemoval();
      if (!module || type !== ALL_GAMES) await planLog(tx, call, { action: 'empty', room, detail: type });
      return await planEmpty(tx, module?.type ?? ALL_GAMES, ladder, zone);
    });
  }
}
