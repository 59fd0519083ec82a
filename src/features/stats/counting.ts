import { seatedPeople, type Game } from '../../core/play/game.js';
import { spanAround } from '../../core/play/periods.js';
import type { Context } from '../../core/service/context.js';
import { zoneOf } from '../../core/service/rooms/settings.js';
import type { Transaction } from '../../core/store/transaction.js';
import {
  DAY_MS,
  dayKey,
  KEPT_MS,
  membersKey,
  planSeen,
  planVisits,
  ROOM_DAYS,
  roomGamesKey,
  roomsKey,
  visitsKey,
  type Visits,
} from './store.js';

/** "After a week" is any day of a newcomer's second week, since few play on just one day of it. */
const SECOND_WEEK = { from: 7, to: 13 };

const daysBetween = (from: string, to: string): number => (Date.parse(to) - Date.parse(from)) / DAY_MS;

async function planVisit(tx: Transaction, scope: string, date: string, playerId: string): Promise<void> {
  const stored = await tx.hget(visitsKey(tx.keys, playerId), scope);
  const { first, last = '' } = stored === null ? ({ first: date } as Visits) : (JSON.parse(stored) as Visits);
  if (last >= date) return;
  planVisits(tx, playerId, scope, { first, last: date }, 'always');
  tx.hincrby(dayKey(tx.keys, scope, date), 'players', 1);
  if (first === undefined) return;

  const [cohort, age] = [dayKey(tx.keys, scope, first), daysBetween(first, date)];
  if (age === 0) tx.hincrby(cohort, 'new', 1);
  if (age === 1) tx.hincrby(cohort, 'back:day', 1);
  if (age >= SECOND_WEEK.from && age <= SECOND_WEEK.to && daysBetween(first, last) < SECOND_WEEK.from)
    tx.hincrby(cohort, 'back:week', 1);
}

export interface Played {
  type: string;
  /** Absent for a game with no room, or in a private chat, whose id may be its player's. */
  room?: string;
  playerIds: string[];
}

export async function planCounts(
  tx: Transaction,
  scope: string,
  zone: string,
  { type, room, playerIds }: Played,
): Promise<void> {
  const { keys } = tx;
  const { date, end } = spanAround('day', tx.now(), zone);
  await Promise.all(playerIds.map((id) => planVisit(tx, scope, date, id)));
  for (const field of ['games', `type:${type}`]) tx.hincrby(dayKey(keys, scope, date), field, 1);
  tx.expireAt(dayKey(keys, scope, date), end + KEPT_MS);
  planSeen(tx, membersKey(keys, scope), playerIds, KEPT_MS);
  if (room === undefined) return;
  tx.hincrby(roomGamesKey(keys, scope, date), room, 1);
  tx.expireAt(roomGamesKey(keys, scope, date), end + ROOM_DAYS * DAY_MS);
  planSeen(tx, roomsKey(keys, scope), [room], ROOM_DAYS * DAY_MS);
}

/** Every game with a person in it counts, ranked or not, unless it was called off. Somebody who never came does not. */
export async function planActivity({ timeZone }: Context, tx: Transaction, game: Game): Promise<Game> {
  const { type, setup, players, origins, hasMoved, result } = game;
  if (result!.reason === 'aborted' || seatedPeople(game).length === 0) return game;
  const isUnattended = ['timeout', 'forfeit'].includes(result!.reason);
  const playerIds = [
    ...new Set(players.flatMap(({ id }, seat) => (id && (hasMoved[seat] || !isUnattended) ? id : []))),
  ];
  const isPrivate = origins?.some((origin) => origin?.direct && origin.room === setup.room);
  const room = setup.ladder === null || isPrivate ? undefined : setup.room!;
  const played = { type, room, playerIds };
  await Promise.all([
    planCounts(tx, '', timeZone, played),
    room !== undefined && zoneOf(tx, room, timeZone).then((zone) => planCounts(tx, setup.ladder!, zone, played)),
  ]);
  return game;
}
