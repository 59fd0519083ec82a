import type { Reader } from '../../store/app-store.js';
import { readRoom } from '../../store/rooms.js';
import type { Transaction } from '../../store/transaction.js';
import type { Call } from '../call.js';
import type { Context } from '../context.js';
import { ladderOf, stableIdOf } from './settings.js';

// Parlor learns who is an admin only from a chat's input. Remembering that lets an admin prove it from another room.

const REMEMBERED_MS = 90 * 86_400_000;

/** Who moderates: a chat's admin, an admin token's holder, or whoever the app names. */
export interface Moderator {
  id: string;
  name?: string;
}

export function planModerator(tx: Transaction, ladder: string, { id, name = '' }: Moderator): void {
  tx.hset(tx.keys.moderatorOf(id), ladder, name);
  tx.expireAt(tx.keys.moderatorOf(id), tx.now() + REMEMBERED_MS);
  tx.set(tx.keys.named('moderated', ladder), '1', REMEMBERED_MS);
}

/** `null` unless they have acted as an admin on that ladder. */
export async function readModerator(reader: Reader, ladder: string, id: string): Promise<Moderator | null> {
  const name = await reader.hget(reader.keys.moderatorOf(id), ladder);
  return name === null ? null : { id, name: name || undefined };
}

/** Gives whether a room's admin may moderate its community, and remembers one who may. */
export async function planVouch(tx: Transaction, room: string, admin: Moderator): Promise<boolean> {
  const [{ isGuest }, ladder] = await Promise.all([readRoom(tx, room), ladderOf(tx, room)]);
  if (isGuest && !(await readModerator(tx, ladder, admin.id))) return false;
  planModerator(tx, ladder, admin);
  return true;
}

/**
 * Anybody can be the admin of some room, so naming a ladder in chat gives no power over it. A `stranger` is turned away
 * by a ladder that has admins. One that is in use and has shown none takes the room as a `guest`.
 */
export async function standingOn(
  { features }: Context,
  tx: Transaction,
  ladderRoom: string,
  adminId: string,
): Promise<'admin' | 'guest' | 'stranger'> {
  const ladder = await stableIdOf(tx, ladderRoom);
  const [known, hasAdmins, ...uses] = await Promise.all([
    readModerator(tx, ladder, adminId),
    tx.get(tx.keys.named('moderated', ladder)),
    tx.store.exists(tx.keys.list({ room: ladderRoom }, 'all')),
    ...features.map((feature) => feature.usesRoom?.(tx, ladderRoom)),
  ]);
  return known ? 'admin' : hasAdmins ? 'stranger' : uses.includes(true) ? 'guest' : 'admin';
}

/** The app may say who it acts for. An admin token always acts for its own holder. */
export const onBehalfOf = (call: Call, by: string | undefined): Call =>
  by === undefined || call.admin ? call : { ...call, moderator: { id: by } };
