import type { operations, Schema } from '../../contract/index.js';
import { iso } from '../../core/play/game.js';
import { rankingKey, resolveOptions, typedOptions } from '../../core/play/options.js';
import { spanOf, type Span } from '../../core/play/periods.js';
import type { Call } from '../../core/service/call.js';
import type { Context } from '../../core/service/context.js';
import { makeCursor, parseCursor } from '../../core/service/cursor.js';
import { metricsOf } from '../../core/service/reference.js';
import { ladderOf, zoneOf } from '../../core/service/rooms/settings.js';
import { requireOwnRoom, requireSelf } from '../../core/service/tokens/seating.js';
import { inTransaction } from '../../core/service/transact.js';
import type { AppStore } from '../../core/store/app-store.js';
import type { GameModule } from '../../games/module.js';
import { invalidField, Refusal } from '../../games/refusal.js';
import { ALL_GAMES, nameOfBoard, readLeaderboard, type LeaderboardId, type PageStart } from './store/boards.js';
import { planLapses, withSettledPlaces } from './store/ratings.js';
import { readSeason, readSeasonNumber } from './store/seasons.js';

export type LeaderboardQuery = NonNullable<operations['getLeaderboard']['parameters']['query']>;
type PageQuery = Pick<LeaderboardQuery, 'around' | 'cursor' | 'limit'>;

function opponentOf(
  module: GameModule | undefined,
  { metric = 'wins', against, period = 'all', season }: LeaderboardQuery,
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
  if (metric === 'rating' && (period !== 'all' || season !== undefined))
    throw invalidField(season === undefined ? '/period' : '/season', 'does not apply to a rating. Leave it out.');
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

/** The number of the season that a query asks for, if any. */
function seasonAsked({ period = 'season', season }: LeaderboardQuery, present: number): number {
  if (season !== undefined && period !== 'season')
    throw invalidField('/period', 'cannot be sent with a "season". Leave it out.');
  const number = season ?? (period === 'season' ? present : present - 1);
  if (number < 1 || number > present)
    throw new Refusal('not-found', `There is no such season. The present one is number ${present}.`);
  return number;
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
  const { metric = 'wins', period = 'all', season, limit, against, room, around, cursor, ...options } = query;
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
  const board = { type, rules, metric, against: opponent, span: null as Span | null, room: ladder };
  if (season !== undefined || period === 'season' || period === 'last-season') {
    const number = seasonAsked(query, await readSeasonNumber(store, ladder));
    const [page, { startedAt, endedAt }] = await Promise.all([
      readPage(store, { ...board, season: number }, query),
      readSeason(store, ladder, number),
    ]);
    return {
      ...page,
      season: number,
      startsAt: startedAt ? iso(startedAt) : null,
      endsAt: endedAt ? iso(endedAt) : null,
    };
  }
  if (period !== 'all') board.span = spanOf(period, now, zone);
  for (let hasMore = metric === 'rating'; hasMore;)
    hasMore = await inTransaction(context, { app: call.app }, (tx) => planLapses(tx, nameOfBoard(board)));
  return readPage(store, board, query);
}
