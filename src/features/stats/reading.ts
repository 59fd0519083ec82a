import type { Schema } from '../../contract/index.js';
import { iso } from '../../core/play/game.js';
import { spanAround } from '../../core/play/periods.js';
import { fold } from '../../core/render/messages/messages.js';
import type { Call } from '../../core/service/call.js';
import type { Context } from '../../core/service/context.js';
import { ladderOf, presentIdOf, zoneOf } from '../../core/service/rooms/settings.js';
import type { AppStore } from '../../core/store/app-store.js';
import { DAY_MS, dayKey, membersKey, ROOM_DAYS, roomGamesKey, roomsKey } from './store.js';

type Day = Schema<'StatsDay'>;

const MOST_ROOMS = 200;
const MOST_FOUND = 20;
const SEARCHED = { atOnce: 1000, inAll: 20_000 };

const scopeOf = async (store: AppStore, room: string | undefined): Promise<string> =>
  room === undefined ? '' : ladderOf(store, room);

function dayOf(date: string, counts: Map<string, string>): Day {
  const count = (field: string): number => Number(counts.get(field) ?? 0);
  const types = [...counts.keys()].filter((field) => field.startsWith('type:')).sort();
  return {
    ...{ date, players: count('players'), newPlayers: count('new'), games: count('games') },
    byType: Object.fromEntries(types.map((field) => [field.slice('type:'.length), count(field)])),
    returnedAfterDay: count('back:day'),
    returnedAfterWeek: count('back:week'),
  };
}

/** Of the newcomers who have had so many days in which to come back. */
function returnsOf(
  days: readonly Day[],
  age: number,
  field: 'returnedAfterDay' | 'returnedAfterWeek',
): Schema<'Returns'> {
  const sum = (name: typeof field | 'newPlayers'): number =>
    days.slice(0, -age).reduce((total, day) => total + day[name], 0);
  return { newPlayers: sum('newPlayers'), returned: sum(field) };
}

/** The rooms that played last, the busiest first. One that has moved is shown under its present id. */
async function liveRooms(store: AppStore, scope: string, dates: readonly string[]): Promise<Schema<'RoomActivity'>[]> {
  const latest = await store.zrangeByScore(roomsKey(store.keys, scope), { order: 'descending', count: MOST_ROOMS });
  const ids = latest.map(({ member }) => member);
  const [presentIds, days] = await Promise.all([
    Promise.all(ids.map((id) => presentIdOf(store, id))),
    Promise.all(dates.map((date) => store.hmget(roomGamesKey(store.keys, scope, date), ids))),
  ]);
  const rooms = new Map<string, Schema<'RoomActivity'>>();
  presentIds.forEach((room, index) => {
    const held = rooms.get(room) ?? { room, games: 0, lastPlayedAt: iso(latest[index]!.score) };
    rooms.set(room, { ...held, games: days.reduce((total, counts) => total + Number(counts[index]), held.games) });
  });
  return [...rooms.values()].filter(({ games }) => games > 0).sort((one, other) => other.games - one.games);
}

export async function readStats(
  context: Context,
  { app }: Call,
  { room, days: count = 30 }: { room?: string; days?: number },
): Promise<Schema<'Stats'>> {
  const store = context.store(app);
  const [scope, timeZone, now] = await Promise.all([
    scopeOf(store, room),
    zoneOf(store, room, context.timeZone),
    store.now(),
  ]);
  const today = Date.parse(spanAround('day', now, timeZone).date);
  const dates = Array.from({ length: count }, (_, index) => iso(today - (count - 1 - index) * DAY_MS).slice(0, 10));
  const [days, rooms] = await Promise.all([
    Promise.all(dates.map(async (date) => dayOf(date, await store.hgetall(dayKey(store.keys, scope, date))))),
    liveRooms(store, scope, dates.slice(-ROOM_DAYS)),
  ]);
  const retention = {
    afterDay: returnsOf(days, 1, 'returnedAfterDay'),
    afterWeek: returnsOf(days, 7, 'returnedAfterWeek'),
  };
  return { timeZone, days, retention, rooms };
}

/** Those who played last, or the latest whose name or id holds the text. Names have no index, so that search is bounded. */
export async function findMembers(
  context: Context,
  { app }: Call,
  { room, name: wanted = '' }: { room?: string; name?: string },
): Promise<Schema<'Member'>[]> {
  const store = context.store(app);
  const [key, text] = [membersKey(store.keys, await scopeOf(store, room)), fold(wanted.trim())];
  const count = text === '' ? MOST_FOUND : SEARCHED.atOnce;
  const found = new Map<string, Schema<'Member'>>();
  for (let max = Infinity, searched = 0; found.size < MOST_FOUND && searched < SEARCHED.inAll; searched += count) {
    const page = await store.zrangeByScore(key, { max, order: 'descending', count });
    const names = await store.hmget(
      store.keys.names,
      page.map(({ member }) => member),
    );
    page.forEach(({ member: playerId, score }, index) => {
      const name = names[index] || null;
      if (fold(`${name ?? ''}\n${playerId}`).includes(text))
        found.set(playerId, { playerId, name, lastPlayedAt: iso(score) });
    });
    if (page.length < count) break;
    max = page.at(-1)!.score;
  }
  return [...found.values()].slice(0, MOST_FOUND);
}
