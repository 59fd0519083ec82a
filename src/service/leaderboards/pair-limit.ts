import type { Game } from '../../play/game.js';
import { spanAround } from '../../play/periods.js';
import { playerIdsOf } from '../../play/seats.js';
import { digest } from '../../store/receipts.js';
import { readRoom } from '../../store/rooms.js';
import type { Transaction } from '../../store/transaction.js';
import type { Context } from '../context.js';
import { zoneOf } from '../rooms/settings.js';

interface Counter {
  key: string;
  count: number;
  limit: number;
  endsAt: number;
}

/** How often these same people have met today: in the room if it has a limit of its own, or else in the app. */
async function countersOf({ pairLimit, timeZone }: Context, tx: Transaction, game: Game): Promise<Counter[]> {
  const ids = playerIdsOf(game);
  if (ids.length < 2) return [];
  const { room, ladder } = game.setup;
  const roomLimit = room === null ? null : ((await readRoom(tx, room)).pairLimit ?? null);
  const counterOf = async (limit: number, scope: string | null, zone: string): Promise<Counter> => {
    const day = spanAround('day', game.finishedAt ?? tx.now(), zone);
    const key = tx.keys.pairCount(day.date, digest(JSON.stringify([scope, ...ids.sort()])));
    return { key, count: Number(await tx.get(key)), limit, endsAt: day.end };
  };
  if (roomLimit !== null) return [await counterOf(roomLimit, ladder, await zoneOf(tx, room, timeZone))];
  return pairLimit === null ? [] : [await counterOf(pairLimit, null, timeZone)];
}

/** Judged as a game starts, so that its players know, and again as it ends, since they may play several at once. */
export async function withPairLimit(context: Context, tx: Transaction, game: Game): Promise<Game> {
  if (game.unrankedReason !== null || game.status === 'waiting' || game.result?.reason === 'aborted') return game;
  const counters = await countersOf(context, tx, game);
  return counters.some(({ count, limit }) => count >= limit) ? { ...game, unrankedReason: 'pair-limit' } : game;
}

export async function planPairCount(context: Context, tx: Transaction, game: Game, change: 1 | -1): Promise<void> {
  for (const { key, count, endsAt } of await countersOf(context, tx, game)) {
    if (endsAt > tx.now()) tx.set(key, String(Math.max(0, count + change)), endsAt - tx.now());
  }
}
