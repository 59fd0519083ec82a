import { LEVELS } from '../../games/module.js';
import { PERIOD_UNITS, spanAround } from '../../core/play/periods.js';
import { ALL_GAMES, nameOf, planDropLeaderboard, SURPLUS, type LeaderboardId } from './store/boards.js';
import { planSeasonStart, readRankingKeys } from './store/resets.js';
import type { Transaction } from '../../core/store/transaction.js';

const OPPONENTS = ['any', 'person', ...LEVELS, 'rated', 'adaptive', SURPLUS] as const;
const DAY_MS = 86_400_000;

/** Drops every leaderboard of a game, or those of all games together, in one room or the app. */
export async function planNewSeason(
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
  const exists = await Promise.all(allTime.map((board) => tx.store.exists(tx.keys.board(nameOf(board)))));
  // A change of zone can leave a period that has not begun here yet.
  const spans = PERIOD_UNITS.flatMap((unit) => {
    const current = spanAround(unit, tx.now(), zone);
    return [spanAround(unit, current.start - 1, zone), current, spanAround(unit, tx.now() + DAY_MS, zone)];
  });
  for (const board of allTime.filter((_, index) => exists[index])) {
    for (const span of [null, ...spans]) planDropLeaderboard(tx, { ...board, span });
  }
  planSeasonStart(tx, type, room);
}
