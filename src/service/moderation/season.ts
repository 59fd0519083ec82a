import { LEVELS, type GameModule } from '../../games/module.js';
import { likelyRankingKeys } from '../../play/options.js';
import { PERIOD_UNITS, spanAround } from '../../play/periods.js';
import { nameOf, planDropLeaderboard, SURPLUS, type LeaderboardId } from '../../store/leaderboards.js';
import { planSeasonStart, readRankingKeys } from '../../store/seasons.js';
import type { Transaction } from '../../store/transaction.js';

const OPPONENTS = ['any', 'person', ...LEVELS, 'rated', 'adaptive', SURPLUS] as const;
const DAY_MS = 86_400_000;

/** Sets of rules are recorded as they are played, but those from before that was done must be guessed. */
async function rankingKeysOf(tx: Transaction, type: string, module: GameModule | undefined): Promise<string[]> {
  if (!module) return [''];
  return [...new Set([...(await readRankingKeys(tx.store, type)), ...likelyRankingKeys(module)])];
}

/** Drops every leaderboard of a game, or those of all games together if there is no `module`, in one room or the app. */
export async function planNewSeason(
  tx: Transaction,
  type: string,
  module: GameModule | undefined,
  room: string | null,
  zone: string,
): Promise<void> {
  const kinds: Pick<LeaderboardId, 'metric' | 'against'>[] = [
    { metric: 'rating', against: 'any' },
    { metric: 'score', against: 'any' },
    ...OPPONENTS.flatMap((against) => (['wins', 'fewest-moves'] as const).map((metric) => ({ metric, against }))),
  ];
  const allTime = (await rankingKeysOf(tx, type, module)).flatMap((rules) =>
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
