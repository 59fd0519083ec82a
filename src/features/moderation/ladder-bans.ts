import type { Context } from '../../core/service/context.js';
import { ladderOf, presentIdOf } from '../../core/service/rooms/settings.js';
import { inTransaction } from '../../core/service/transact.js';
import type { AppStore } from '../../core/store/app-store.js';
import { cancelDue, scheduleDue } from '../../core/store/due.js';
import { readRoom } from '../../core/store/rooms.js';
import type { Transaction } from '../../core/store/transaction.js';
import { applyBans } from './bans.js';
import { bannedKey, planBans, readBans } from './store.js';

// A room that joins a ladder brings its bans along, and comes under the ladder's.

const AT_ONCE = 100;
/** If an instance dies at this work, another takes it up after this long. */
const RETRY_MS = 60_000;

export function scheduleLadderBans(tx: Transaction, room: string, formerLadder: string): void {
  scheduleDue(tx, 'ladder-bans', JSON.stringify([room, formerLadder]), 0);
}

async function* bannedIn(store: AppStore, scope: string): AsyncGenerator<string> {
  for (let after = { score: 0, member: '' }; ;) {
    const page = await store.zrangeAfter(bannedKey(store.keys, scope), after, AT_ONCE);
    yield* page.map(({ member }) => member);
    if (page.length < AT_ONCE) return;
    after = page.at(-1)!;
  }
}

/** Of two bans of one player, the longer stays. */
async function planHandOver(tx: Transaction, playerId: string, from: string, to: string): Promise<void> {
  const bans = await readBans(tx, playerId);
  const [own, theirs] = [bans.get(from), bans.get(to)];
  if (!own) return;
  const isLonger = !theirs || (own.until ?? Infinity) > (theirs.until ?? Infinity);
  const after = new Map(bans).set(to, isLonger ? own : theirs);
  after.delete(from);
  planBans(tx, playerId, bans, after);
}

async function shareBans(context: Context, app: string, id: string): Promise<void> {
  const [store, call] = [context.store(app), { app }];
  const [named, formerLadder] = JSON.parse(id) as [string, string];
  const room = await presentIdOf(store, named);
  const [{ isGuest, stableId = room }, ladder] = await Promise.all([readRoom(store, room), ladderOf(store, room)]);
  if (stableId !== ladder && !isGuest) {
    for await (const playerId of bannedIn(store, stableId))
      await inTransaction(context, call, (tx) => planHandOver(tx, playerId, stableId, ladder));
  }
  for (const scope of new Set([formerLadder, ladder])) {
    for await (const playerId of bannedIn(store, scope)) {
      if (context.background.signal.aborted) return;
      await applyBans(context, call, playerId);
    }
  }
  await inTransaction(context, call, (tx) => cancelDue(tx, 'ladder-bans', id));
}

/** In the background, since a long list of bans must not hold up clocks. */
export async function runLadderBans(context: Context, app: string, id: string): Promise<void> {
  await inTransaction(context, { app }, (tx) => scheduleDue(tx, 'ladder-bans', id, tx.now() + RETRY_MS));
  context.background.run(shareBans(context, app, id));
}
