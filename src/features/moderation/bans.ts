import type { Schema } from '../../contract/index.js';
import type { operations } from '../../contract/openapi.generated.js';
import { unchanged } from '../../core/play/advance.js';
import { iso, roomOfSeat, type Game, type Step } from '../../core/play/game.js';
import { bannedPlayer } from '../../core/play/guards.js';
import type { Call } from '../../core/service/call.js';
import type { Context } from '../../core/service/context.js';
import { makeCursor, parseCursor } from '../../core/service/cursor.js';
import { rewriteGames } from '../../core/service/games/rewrite.js';
import { ladderOf, stableIdOf } from '../../core/service/rooms/settings.js';
import { inTransaction } from '../../core/service/transact.js';
import type { Reader } from '../../core/store/app-store.js';
import { scheduleDue } from '../../core/store/due.js';
import { planKnown, readName } from '../../core/store/players.js';
import type { Transaction } from '../../core/store/transaction.js';
import { planLog } from './log.js';
import { bannedByKey, bannedKey, planBans, readBans, WHOLE_APP, type Ban } from './store.js';

const AT_ONCE = 100;
/** If an instance dies while it applies a ban's end, another does so after this long. */
const RETRY_MS = 10_000;

/** A room's community, and then the room itself, whose own bans hold until they have been handed to its ladder. */
async function banScopesOf(reader: Reader, room: string | undefined): Promise<string[]> {
  if (room === undefined) return [WHOLE_APP];
  return [...new Set(await Promise.all([ladderOf(reader, room), stableIdOf(reader, room)]))];
}

export async function isBanned(reader: Reader, playerId: string, room: string | null): Promise<boolean> {
  const bans = await readBans(reader, playerId);
  if (bans.size === 0 || bans.has(WHOLE_APP) || room === null) return bans.has(WHOLE_APP);
  return (await banScopesOf(reader, room)).some((scope) => bans.has(scope));
}

export async function requireNotBanned(reader: Reader, playerId: string, room: string | null): Promise<void> {
  if (await isBanned(reader, playerId, room)) throw bannedPlayer();
}

/** A banned player could never take the seat. */
export async function requireInvitedNotBanned(reader: Reader, game: Game): Promise<void> {
  await Promise.all(
    game.players.flatMap(({ reservedFor }, seat) =>
      reservedFor === undefined ? [] : requireNotBanned(reader, reservedFor, roomOfSeat(game, seat)),
    ),
  );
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

/** Brings the player's games, seeks and tournaments in line with their bans. Safe to repeat. */
export async function applyBans(context: Context, call: Call, playerId: string): Promise<void> {
  const list = context.store(call.app).keys.list({ playerId }, 'unfinished');
  await rewriteGames(context, call, list, (game, _play, tx) => game && withBan(tx, game, playerId));
  // After the games, since one that a tournament now ends must know that a ban ended it.
  for (const feature of context.features) await feature.banChanged?.(context, call, playerId);
}

/** In a room's community or, with no room, in the whole app. It replaces the terms of a ban that is there. */
export async function banPlayer(
  context: Context,
  call: Call,
  playerId: string,
  room: string | undefined,
  { seconds, reason, name }: { seconds?: number; reason?: string; name?: string } = {},
): Promise<void> {
  await inTransaction(context, call, async (tx) => {
    const [bans, [scope]] = await Promise.all([readBans(tx, playerId), banScopesOf(tx, room)]);
    const held = bans.get(scope!);
    if (held && held.until === undefined && seconds === undefined && held.reason === reason) return;
    const until = seconds === undefined ? undefined : tx.now() + seconds * 1000;
    const ban = { at: held?.at ?? tx.now(), until, reason, by: call.moderator };
    planBans(tx, playerId, bans, new Map(bans).set(scope!, ban));
    // A member who never played would otherwise be listed by a bare id.
    if (name) planKnown(tx, playerId, name);
    await planLog(tx, call, { action: 'ban', playerId, room, reason, until });
  });
  await applyBans(context, call, playerId);
}

export async function liftBan(context: Context, call: Call, playerId: string, room: string | undefined): Promise<void> {
  await inTransaction(context, call, async (tx) => {
    const [bans, scopes] = await Promise.all([readBans(tx, playerId), banScopesOf(tx, room)]);
    const rest = new Map([...bans].filter(([scope]) => !scopes.includes(scope)));
    if (rest.size === bans.size) return;
    planBans(tx, playerId, bans, rest);
    await planLog(tx, call, { action: 'unban', playerId, room });
  });
  await applyBans(context, call, playerId);
}

export async function endTimedBans(context: Context, app: string, playerId: string): Promise<void> {
  const dropEnded = async (tx: Transaction): Promise<void> => {
    const bans = await readBans(tx, playerId);
    planBans(tx, playerId, bans, new Map([...bans].filter(([, { until = Infinity }]) => until > tx.now())));
  };
  await inTransaction(context, { app }, async (tx) => {
    await dropEnded(tx);
    scheduleDue(tx, 'ban', playerId, tx.now() + RETRY_MS);
  });
  await applyBans(context, { app }, playerId);
  await inTransaction(context, { app }, async (tx) => {
    const bans = await readBans(tx, playerId);
    planBans(tx, playerId, bans, bans);
  });
}

/** Takes an erased moderator's name off some of the bans that they set. Gives whether there may be more. */
export async function planForgetAuthor(tx: Transaction, moderatorId: string): Promise<boolean> {
  const found = await tx.store.zrangeByScore(bannedByKey(tx.keys, moderatorId), { count: AT_ONCE });
  const unsigned = (ban: Ban): Ban => (ban.by?.id === moderatorId ? { ...ban, by: undefined } : ban);
  await Promise.all(
    found.map(async ({ member }) => {
      const bans = await readBans(tx, member);
      planBans(tx, member, bans, new Map([...bans].map(([scope, ban]) => [scope, unsigned(ban)])));
    }),
  );
  tx.markAsRemoval();
  return found.length === AT_ONCE;
}

export async function listBans(
  context: Context,
  { app }: Call,
  { room, limit = 20, cursor }: BanQuery,
): Promise<Schema<'BanList'>> {
  const store = context.store(app);
  const [score = 0, member = ''] = cursor === undefined ? [] : parseCursor(cursor, /^(\d{1,15}) (.+)$/s);
  const pages = (await banScopesOf(store, room)).map(async (scope) => {
    const rows = await store.zrangeAfter(bannedKey(store.keys, scope), { score: Number(score), member }, limit + 1);
    return rows.map((row) => ({ ...row, scope }));
  });
  const found = (await Promise.all(pages)).flat().sort((one, other) => one.score - other.score);
  const bans = found.slice(0, limit).map(async ({ member: playerId, score: at, scope }) => {
    const [held, name] = await Promise.all([readBans(store, playerId), readName(store, playerId)]);
    const { until, reason = null, by } = held.get(scope) ?? {};
    return {
      ...{ playerId, name: name || null, room: room ?? null, bannedAt: iso(at), reason },
      expiresAt: until === undefined ? null : iso(until),
      by: by?.id ?? null,
      byName: by?.name ?? null,
    };
  });
  const last = found.length > limit ? found[limit - 1]! : undefined;
  return { bans: await Promise.all(bans), nextCursor: last ? makeCursor(`${last.score} ${last.member}`) : null };
}
