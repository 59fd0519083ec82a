import { Refusal } from '../../games/refusal.js';
import type { Reader } from '../../core/store/app-store.js';
import { type Bans, readBans, WHOLE_APP } from './store.js';
import { homeOf } from '../../core/service/rooms/settings.js';

export const bannedPlayer = (): Refusal =>
  new Refusal('banned', 'That player is banned here. Lift the ban, or leave them out.');

export const isBannedIn = (bans: Bans, home: string | null): boolean =>
  bans.has(WHOLE_APP) || (home !== null && bans.has(home));

export async function isBanned(reader: Reader, playerId: string, room: string | null): Promise<boolean> {
  const [bans, home] = await Promise.all([readBans(reader, playerId), room === null ? null : homeOf(reader, room)]);
  return isBannedIn(bans, home);
}

export async function requireNotBanned(reader: Reader, playerId: string, room: string | null): Promise<void> {
  if (await isBanned(reader, playerId, room)) throw bannedPlayer();
}
