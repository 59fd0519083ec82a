import type { Schema } from '../../contract/index.js';
import type { operations } from '../../contract/openapi.generated.js';
import { iso } from '../../core/play/game.js';
import type { Call } from '../../core/service/call.js';
import type { Context } from '../../core/service/context.js';
import { makeCursor, parseCursor } from '../../core/service/cursor.js';
import { newId } from '../../core/service/games/new-game.js';
import type { Moderator } from '../../core/service/rooms/moderators.js';
import { ladderOf, presentIdOf } from '../../core/service/rooms/settings.js';
import type { AppStore, Reader } from '../../core/store/app-store.js';
import type { Keys } from '../../core/store/keys.js';
import { readName } from '../../core/store/players.js';
import type { Transaction } from '../../core/store/transaction.js';

export type LogQuery = NonNullable<operations['getModerationLog']['parameters']['query']>;

const KEPT_MS = 366 * 86_400_000;
const ERASED_AT_ONCE = 100;

export interface Deed {
  action: Schema<'ModerationAction'>;
  room?: string | null;
  playerId?: string;
  reason?: string;
  /** When a timed ban ends. */
  until?: number;
  detail?: string;
}

type Entry = Deed & { at: number; by?: Moderator };

const entryKey = (keys: Keys, id: string): string => keys.named('log-entry', id);
/** A community's entries, or with '' all of the app's. */
const logKey = (keys: Keys, ladder: string): string => keys.named('log', ladder);
/** The entries that name a player, so that erasing finds them. */
const logOfKey = (keys: Keys, playerId: string): string => keys.named('log-of', playerId);

/** Notes what a moderator did, in the commit that does it. */
export async function planLog(tx: Transaction, { moderator: by }: Call, deed: Deed): Promise<void> {
  const { keys } = tx;
  const ladders = deed.room ? ['', await ladderOf(tx, deed.room)] : [''];
  const [id, at] = [newId('l'), tx.clock.exact()];
  tx.set(entryKey(keys, id), JSON.stringify({ ...deed, by, at: Math.floor(at) } satisfies Entry), KEPT_MS);
  const named = [deed.playerId, by?.id].flatMap((each) => each ?? []);
  for (const index of [...ladders.map((each) => logKey(keys, each)), ...named.map((each) => logOfKey(keys, each))]) {
    // Scores are microseconds, which keeps the order of two entries in one millisecond.
    tx.zremBelow(index, Math.floor((at - KEPT_MS) * 1000));
    tx.zadd(index, id, Math.floor(at * 1000));
    tx.expireAt(index, Math.ceil(at) + KEPT_MS);
  }
}

const readEntry = async (reader: Reader, id: string): Promise<Entry | null> =>
  JSON.parse((await reader.get(entryKey(reader.keys, id))) ?? 'null') as Entry | null;

async function viewOfEntry(store: AppStore, entry: Entry): Promise<Schema<'ModerationEntry'>> {
  const { at, action, by, playerId = null, reason = null, until, detail = null } = entry;
  const [room, name] = await Promise.all([
    entry.room ? presentIdOf(store, entry.room) : null,
    playerId && readName(store, playerId),
  ]);
  return {
    ...{ at: iso(at), action, by: by?.id ?? null, byName: by?.name ?? null, playerId, name: name || null },
    ...{ room, reason, detail, expiresAt: until === undefined ? null : iso(until) },
  };
}

export async function readLog(
  context: Context,
  { app }: Call,
  { room, limit = 20, cursor }: LogQuery,
): Promise<Schema<'ModerationLog'>> {
  const store = context.store(app);
  const max = cursor === undefined ? Infinity : Number(parseCursor(cursor, /^(\d{1,16})$/)[0]);
  const index = logKey(store.keys, room === undefined ? '' : await ladderOf(store, room));
  const found = await store.zrangeByScore(index, { max, order: 'descending', count: limit + 1 });
  const entries = await Promise.all(found.slice(0, limit).map(({ member }) => readEntry(store, member)));
  return {
    entries: await Promise.all(entries.flatMap((entry) => (entry ? viewOfEntry(store, entry) : []))),
    nextCursor: found[limit] ? makeCursor(String(found[limit].score)) : null,
  };
}

/** Takes a player out of some entries, with the reasons given about them. Gives whether there may be more. */
export async function planEraseFromLog(tx: Transaction, playerId: string): Promise<boolean> {
  const index = logOfKey(tx.keys, playerId);
  const found = await tx.store.zrangeByScore(index, { count: ERASED_AT_ONCE });
  await Promise.all(
    found.map(async ({ member: id }) => {
      const entry = await readEntry(tx, id);
      tx.zrem(index, id);
      if (!entry) return;
      if (entry.by?.id === playerId) entry.by = undefined;
      if (entry.playerId === playerId) entry.playerId = entry.reason = undefined;
      tx.set(entryKey(tx.keys, id), JSON.stringify(entry), Math.max(1, entry.at + KEPT_MS - tx.now()));
    }),
  );
  tx.markAsRemoval();
  return found.length === ERASED_AT_ONCE;
}
