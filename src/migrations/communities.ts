import { ladderOf, stableIdOf } from '../core/service/rooms/settings.js';
import type { Transaction } from '../core/store/transaction.js';
import { scheduleLadderBans } from '../features/moderation/ladder-bans.js';
import { bannedKey } from '../features/moderation/store.js';
import { planTournament, readTournament } from '../features/tournaments/store.js';
import type { Migration } from './step.js';

// In Parlor 1.1 a ladder shared only leaderboards. Its rooms now hand it their bans, and its tournaments' champions are kept.

async function shareBans(tx: Transaction, room: string): Promise<void> {
  const [own, ladder] = await Promise.all([stableIdOf(tx, room), ladderOf(tx, room)]);
  const hasBans = await Promise.all([own, ladder].map((each) => tx.store.exists(bannedKey(tx.keys, each))));
  if (own !== ladder && hasBans.includes(true)) scheduleLadderBans(tx, room, own);
}

async function addToCommunity(tx: Transaction, id: string): Promise<void> {
  const tournament = await readTournament(tx, id);
  if (!tournament) return;
  const ladder = tournament.room === null ? undefined : await ladderOf(tx, tournament.room);
  // With no `before`, it is entered in every list that it belongs in.
  planTournament(tx, null, { ...tournament, ladder });
}

export const communities: Migration = {
  name: 'communities',
  async run({ store, namesUnder, changeEach }) {
    await changeEach((await namesUnder(store.keys.room(''))).map(decodeURIComponent), shareBans);
    await changeEach(await namesUnder(store.keys.named('tournament', '')), addToCommunity);
  },
};
