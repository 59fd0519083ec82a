import pino from 'pino';
import { openStore } from '../../../src/cli/open-store.js';
import { readSettings } from '../../../src/cli/settings.js';
import { iso } from '../../../src/core/play/game.js';
import { AppStore } from '../../../src/core/store/app-store.js';
import { SYSTEM_CLOCK } from '../../../src/core/store/clock.js';
import { Keys } from '../../../src/core/store/keys.js';
import { planKnown } from '../../../src/core/store/players.js';
import { ReadCache } from '../../../src/core/store/read-cache.js';
import { planRoom } from '../../../src/core/store/rooms.js';
import { Transaction } from '../../../src/core/store/transaction.js';
import { allGamesBoard, planNextSeason, planRank } from '../../../src/features/leaderboards/index.js';
import { planLog } from '../../../src/features/moderation/index.js';
import { planBans } from '../../../src/features/moderation/store.js';
import * as stats from '../../../src/features/stats/store.js';
import { planChampions } from '../../../src/features/tournaments/champions.js';
import type { Tournament } from '../../../src/features/tournaments/rules/tournament.js';
import { APP } from './servers.js';

export interface Size {
  members: number;
  rooms: number;
  days: number;
}

export const LADDER = 'room-0';
const AT_ONCE = 200;
const TYPES = ['gomoku', 'connect-four', 'tic-tac-toe', 'word-race', 'word-guess', 'word-battle'];

function wonCup(day: number, at: number): Tournament {
  return {
    ...{ id: `t_${day}`, type: 'gomoku', format: 'knockout', options: {}, clock: null, hosting: null },
    ...{ room: LADDER, ladder: LADDER, status: 'finished', roundCount: 1, startsAt: at, createdAt: at, finishedAt: at },
    entrants: [{ id: `member-${day % 20}` }, { id: 'member-20' }],
    rounds: [[{ pair: [0, 1], gameIds: ['g_final'], points: [1, 0] }]],
  };
}

/**
 * Writes what a community of that size would have stored: every room plays every day, a season lasts 30 days and has a
 * quarter of the members on it, one member in 40 is banned, and each day has a tournament and ten entries in the log.
 */
export async function fillCommunity(variables: Record<string, string>, { members, rooms, days }: Size): Promise<void> {
  const settings = readSettings(variables);
  const driver = await openStore({ ...settings, clock: SYSTEM_CLOCK }, [APP], pino({ enabled: false }));
  const store = new AppStore(driver, new Keys(settings.keyPrefix, APP), { ...settings.limits, replyMs: 0 });

  async function each(
    count: number,
    plan: (tx: Transaction, index: number) => unknown,
    atOnce = AT_ONCE,
  ): Promise<void> {
    for (let first = 0; first < count; first += atOnce) {
      const tx = await new Transaction(new ReadCache(store)).begin();
      for (let index = first; index < Math.min(count, first + atOnce); index++) await plan(tx, index);
      if (await tx.commit()) throw new Error('The community could not be written.');
    }
  }

  const seasons = Math.ceil(days / 30);
  await each(rooms, (tx, index) => planRoom(tx, `room-${index}`, { ladder: index === 0 ? null : LADDER }));
  await each(seasons - 1, (tx) => planNextSeason(tx, LADDER, undefined));
  await each(members, (tx, index) => {
    const [id, at] = [`member-${index}`, tx.now() - index * 1000];
    planKnown(tx, id, `Member ${index}`);
    tx.zadd(stats.membersKey(tx.keys, LADDER), id, at);
    stats.planVisits(tx, id, LADDER, {}, 'always');
    for (let season = 1 + (index % 4); season <= seasons; season += 4)
      planRank(tx, { ...allGamesBoard(null, LADDER), season }, id, { value: 50 - (index % 50), at }, 'replace');
    if (index % 40 === 39) planBans(tx, id, new Map(), new Map([[LADDER, { at, reason: 'Spam' }]]));
  });
  await each(
    days,
    async (tx, day) => {
      const at = tx.now() - day * stats.DAY_MS;
      const date = iso(at).slice(0, 10);
      for (const field of ['players', 'new', 'games', 'back:day', 'back:week', ...TYPES.map((type) => `type:${type}`)])
        tx.hincrby(stats.dayKey(tx.keys, LADDER, date), field, members / 10);
      for (let room = 0; room < rooms && day < stats.ROOM_DAYS; room++) {
        tx.hincrby(stats.roomGamesKey(tx.keys, LADDER, date), `room-${room}`, 10);
        if (day === 0) tx.zadd(stats.roomsKey(tx.keys, LADDER), `room-${room}`, at);
      }
      planChampions(tx, null, wonCup(day, at));
      for (let entry = 0; entry < 10; entry++)
        await planLog(
          tx,
          { app: APP, moderator: { id: 'max' } },
          { action: 'ban', room: LADDER, playerId: `member-${day}` },
        );
    },
    5,
  );
  await driver.close();
}
