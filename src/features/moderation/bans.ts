import type { Schema } from '../../contract/index.js';
import type { operations } from '../../contract/openapi.generated.js';
import { unchanged } from '../../core/play/advance.js';
import { iso, roomOfSeat, type Game, type Step } from '../../core/play/game.js';
import { bannedPlayer } from '../../core/play/guards.js';
import type { Call } from '../../core/service/call.js';
import type { Context } from '../../core/service/context.js';
import { makeCursor, parseCursor } from '../../core/service/cursor.js';
import { rewriteGames } from '../../core/service/games/rewrite.js';
import { stableIdOf } from '../../core/service/rooms/settings.js';
import { inTransaction } from '../../core/service/transact.js';
import type { Reader } from '../../core/store/app-store.js';
import type { Transaction } from '../../core/store/transaction.js';
import { planBans, readBanned, readBans, WHOLE_APP, type Bans } from './store.js';

export const isBannedIn = (bans: Bans, stableId: string | null): boolean =>
  bans.has(WHOLE_APP) || (stableId !== null && bans.has(stableId));

export async function isBanned(reader: Reader, playerId: string, room: string | null): Promise<boolean> {
  const [bans, stableId] = await Promise.all([
    readBans(reader, playerId),
    room === null ? null : stableIdOf(reader, room),
  ]);
  return isBannedIn(bans, stableId);
}

export async function requireNotBanned(reader: Reader, playerId: string, room: string | null): Promise<void> {
  if (await isBanned(reader, playerId, room)) throw bannedPlayer();
}

export type BanQuery = NonNullable<operations['listBans']['parameters']['query']>;

/** Games carry their own note of a ban, so that a move needs no look-up. */
async function withBan(tx: Transaction, game: Game, playerId: string): Promise<Step | null> {
  const own = game.players.flatMap(({ id }, seat) => (id === playerId ? seat : []));
  const banned = await Promise.all(own.map((seat) => isBanned(tx, playerId, roomOfSeat(game, seat))));
  const bannedSeats = [
    ...(game.bannedSeats ?? []).filter((seat) => !own.includes(seat)),
    ...own.filter((_, index) => banned[index]),
  ];
  return bannedSeats.length === (game.bannedSeats?.length ?? 0) ? null : unchanged({ ...game, bannedSeats });
}

/** In a room or, with none, in the whole app. A repeat finishes one that was cut off. */
export async function setBan(
  context: Context,
  call: Call,
  playerId: string,
  room: string | undefined,
  isOn: boolean,
): Promise<void> {
  await inTransaction(context, call, async (tx) => {
    const [bans, stableId] = await Promise.all([
      readBans(tx, playerId),
      room === undefined ? WHOLE_APP : stableIdOf(tx, room),
    ]);
    const changed = new Map(bans);
    if (isOn) changed.set(stableId, bans.get(stableId) ?? tx.now());
    else changed.delete(stableId);
    return planBans(tx, playerId, bans, changed);
  });
  for (const feature of context.features) await feature.banChanged?.(context, call, playerId);
  const list = context.store(call.app).keys.list({ playerId }, 'unfinished');
  await rewriteGames(context, call, list, (game, _play, tx) => game && withBan(tx, game, playerId));
}

export async function listBans(
  context: Context,
  { app }: Call,
  { room, limit = 20, cursor }: BanQuery,
): Promise<Schema<'BanList'>> {
  const store = context.store(app);
  const after = cursor === undefined ? undefined : parseCursor(cursor, /^(\d{1,15}) (.+)$/s);
  const stableId = room === undefined ? WHOLE_APP : await stableIdOf(store, room);
  const found = await readBanned(store, stableId, after && { at: Number(after[0]), playerId: after[1]! }, limit + 1);
  const last = found.length > limit ? found[limit - 1]! : undefined;
  return {
    bans: found
      .slice(0, limit)
      .map(({ playerId, name, at }) => ({ playerId, name, room: room ?? null, bannedAt: iso(at) })),
    nextCursor: last ? makeCursor(`${last.at} ${last.playerId}`) : null,
  };
}
