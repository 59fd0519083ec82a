import { isDeepStrictEqual } from 'node:util';
import type { Schema } from '../../../contract/index.js';
import { Refusal } from '../../../games/refusal.js';
import { planRoom, readRoom, type StoredRoom } from '../../store/rooms.js';
import type { Transaction } from '../../store/transaction.js';
import type { Call } from '../call.js';
import type { Context } from '../context.js';
import { inTransaction } from '../transact.js';
import { planVouch, standingOn } from './moderators.js';
import { ladderOf, ladderRoomOf, presentIdOf, roomOf } from './settings.js';

export type Settings = Omit<Schema<'RoomSettings'>, 'room'>;

export async function planRoomChange(
  context: Context,
  tx: Transaction,
  call: Call,
  room: string,
  after: StoredRoom,
): Promise<void> {
  const [before, formerLadder] = await Promise.all([readRoom(tx, room), ladderOf(tx, room)]);
  planRoom(tx, room, after);
  const [was, is] = [roomOf(room, before), roomOf(room, after)];
  const changed = (Object.keys(is) as (keyof Settings)[]).filter((name) => !isDeepStrictEqual(was[name], is[name]));
  for (const feature of context.features)
    await feature.roomChanged?.(context, tx, call, { room, changed, formerLadder });
}

async function planJoin(context: Context, tx: Transaction, call: Call, room: string, named: string): Promise<void> {
  const ladder = await ladderRoomOf(tx, await presentIdOf(tx, named));
  const standing = ladder === room ? 'admin' : await standingOn(context, tx, ladder, call.moderator!.id);
  if (standing === 'stranger') throw new Refusal('forbidden', 'Only an admin of that ladder can add a room to it.');
  const isGuest = standing === 'guest' || undefined;
  await planRoomChange(context, tx, call, room, { ...(await readRoom(tx, room)), ladder, isGuest });
}

/** Changes some settings for a chat's admin. The time zone and the seasons are the whole community's. */
export function amendRoom(context: Context, call: Call, room: string, given: Settings): Promise<void> {
  const { ladder, timeZone, seasons, ...own } = given;
  const shared = Object.fromEntries(Object.entries({ timeZone, seasons }).filter(([, value]) => value !== undefined));
  return inTransaction(context, call, async (tx) => {
    const amend = async (id: string, fields: StoredRoom): Promise<void> =>
      planRoomChange(context, tx, call, id, { ...(await readRoom(tx, id)), ...fields });
    if (ladder) await planJoin(context, tx, call, room, ladder);
    await amend(room, ladder === null ? { ...own, ladder, isGuest: undefined } : own);
    const moderates = await planVouch(tx, room, call.moderator!);
    if (Object.keys(shared).length === 0) return;
    if (!moderates) throw new Refusal('forbidden', "Only the ladder's admins can change what its rooms share.");
    await amend(await ladderRoomOf(tx, room), shared);
  });
}
