import type { operations, Schema } from '../../contract/index.js';
import { iso } from '../../core/play/game.js';
import { rankingKey, resolveOptions, typedOptions } from '../../core/play/options.js';
import { spanOf } from '../../core/play/periods.js';
import type { Call } from '../../core/service/call.js';
import type { Context } from '../../core/service/context.js';
import { makeCursor, parseCursor } from '../../core/service/cursor.js';
import { metricsOf } from '../../core/service/reference.js';
import { ladderOf, zoneOf } from '../../core/service/rooms/settings.js';
import { requireOwnRoom, requireSelf } from '../../core/service/tokens/seating.js';
import { inTransaction } from '../../core/service/transact.js';
import type { AppStore } from '../../core/store/app-store.js';
import type { GameModule } from '../../games/module.js';
import { invalidField } from '../../games/refusal.js';
import { ALL_GAMES, nameOfBoard, readLeaderboard, type LeaderboardId, type PageStart } from './store/boards.js';
import { planLapses, withSettledPlaces } from './store/ratings.js';

export type LeaderboardQuery = NonNullable<operations['getLeaderboard']['parameters']['query']>;
type PageQuery = Pick<LeaderboardQuery, 'around' | 'cursor' | 'limit'>;

function opponentOf(
  module: GameModule | undefined,
  { metric = 'wins', against, period = 'all' }: LeaderboardQuery,
): LeaderboardId['against'] {
  if (!module) {
    if (metric === 'wins' && !against) return 'any';
    throw invalidField(
      against ? '/against' : '/metric',
      'needs a game: all games together count wins against anybody.',
    );
  }
  const metrics = metricsOf(module);
  if (!metrics.includes(metric)) throw invalidField('/metric', `must be ${metrics.join(' or ')} for ${module.type}.`);
  if (metric === 'rating' && period !== 'all')
    throw invalidField('/period', 'does not apply to a rating. Leave it out.');
  if (metric === 'wins') return against ?? 'any';
  if (metric === 'fewest-moves' && module.choose && module.seats.min > 1) {
    if (against === 'person')
      throw invalidField('/against', 'must be a level: fewest-moves counts wins over the computer.');
    return against ?? 'medium';
  }
  if (against)
    throw invalidField('/against', `does not apply to ${metric === 'rating' ? 'a rating' : metric}. Leave it out.`);
  return 'any';
}

function pageStartOf({ cursor, around }: PageQuery): PageStart {
  if (cursor === undefined) return around === undefined ? ['top'] : ['around', around];
  const [score, member] = parseCursor(cursor, /^(-?\d{1,16}) (.+)$/s);
  return ['after', Number(score), member!];
}

export async function readPage(
  store: AppStore,
  board: LeaderboardId,
  query: PageQuery,
): Promise<Schema<'Leaderboard'>> {
  const [page, now] = await Promise.all([
    readLeaderboard(store, board, pageStartOf(query), query.limit ?? 10),
    store.now(),
  ]);
  const { total } = page;
  const rows =
    board.metric === 'rating' ? await withSettledPlaces(store, nameOfBoard(board), page.rows, now) : page.rows;
  const last = rows.at(-1);
  return {
    entries: rows.map(({ achievedAt, cursor: _, ...row }) => ({ ...row, achievedAt: iso(achievedAt) })),
    total,
    startsAt: board.span && iso(board.span.start),
    endsAt: board.span && iso(board.span.end),
    nextCursor: last && last.rank < total ? makeCursor(last.cursor) : null,
  };
}

/** `type` may be `all`, for the wins in every game. */
export async function getLeaderboard(
  context: Context,
  call: Call,
  type: string,
  query: LeaderboardQuery,
): Promise<Schema<'Leaderboard'>> {
  const { catalog, dictionaries, timeZone } = context;
  const store = context.store(call.app);
  const { metric = 'wins', period = 'all', limit, against, room, around, cursor, ...options } = query;
  requireOwnRoom(call, room);
  requireSelf(call, around);
  const module = type === ALL_GAMES ? undefined : catalog.get(type);
  const rules = module
    ? rankingKey(module, resolveOptions(module, typedOptions(module, options), dictionaries, ''))
    : '';
  const opponent = opponentOf(module, query);
  const [now, zone, ladder] = await Promise.all([
    store.now(),
    zoneOf(store, room, timeZone),
    room === undefined ? null : ladderOf(store, room),
  ]);
  const span = period === 'all' ? null : spanOf(period, now, zone);
  const board = { type, rules, metric, against: opponent, span, room: ladder };
  for (let hasMore = metric === 'rating'; hasMore;)
    hasMore = await inTransaction(context, { app: call.app }, (tx) => planLapses(tx, nameOfBoard(board)));
  return readPage(store, board, query);
}
