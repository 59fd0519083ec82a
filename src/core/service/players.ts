import type { Schema } from '../../contract/index.js';
import { Refusal } from '../../games/refusal.js';
import { erasePlayer } from '../play/endings.js';
import { roomsOf } from '../play/game.js';
import { playerIdsOf } from '../play/seats.js';
import { planDropFromLists, planForget, planRenameIfKnown, readName } from '../store/players.js';
import { planEraseFromReceipts } from '../store/receipts.js';
import { planLeaveRoomSeat } from '../store/rooms.js';
import type { Transaction } from '../store/transaction.js';
import type { Call } from './call.js';
import type { Context } from './context.js';
import { rewriteGames } from './games/rewrite.js';
import { requireSelf } from './tokens/seating.js';
import { inTransaction, transact } from './transact.js';

/** In steps that can each be repeated. */
export function eraseEverywhere(context: Context, call: Call, id: string): Promise<void> {
  const { keys } = context.store(call.app);
  // All of it runs again if a game or a board comes to name the player before the last commit.
  return transact(context, call, {
    async decide(last) {
      const eraseInFeatures = async (): Promise<void> => {
        for (const feature of context.features) await feature.erasePlayer?.(context, last, id);
      };
      // Before the games, so that nothing starts another, and after them, since a game that ends may leave a result.
      await eraseInFeatures();
      await rewriteGames(context, call, keys.list({ playerId: id }, 'all'), (game, play, tx, entry) => {
        tx.markAsRemoval();
        planDropFromLists(tx, id, entry);
        for (const room of game ? roomsOf(game) : []) planLeaveRoomSeat(tx, room, id);
        return game && playerIdsOf(game).includes(id) ? erasePlayer(game, id, play) : null;
      });
      await eraseInFeatures();
      while (await inTransaction(context, { app: call.app }, (tx) => planEraseFromReceipts(tx, id)));
      return { result: planForget(last, id) };
    },
  });
}

/** Each feature adds what it knows. */
export async function getPlayer(context: Context, call: Call, id: string): Promise<Schema<'Player'>> {
  const store = context.store(call.app);
  const [name, ...parts] = await Promise.all([
    readName(store, requireSelf(call, id)),
    ...context.features.map(async (feature) => feature.describePlayer?.(context, store, id)),
  ]);
  if (name === null) throw new Refusal('not-found', 'No player has that id. A player exists from their first game.');
  return Object.assign({ id, name: name || null }, ...parts) as Schema<'Player'>;
}

/** Somebody who has never played is not recorded. */
export function renamePlayer(context: Context, call: Call, id: string, name: string): Promise<void> {
  return inTransaction(context, call, (tx) => planRenameIfKnown(tx, id, name));
}

/** Somebody with no game left and no result ever leaves no name behind. */
export function planForgetIfUnused({ features }: Context, tx: Transaction, id: string): void {
  const { keys } = tx;
  const own = [keys.list({ playerId: id }, 'all'), keys.stats(id), keys.tokenSecret(id)];
  tx.hdel(keys.names, id, [...own, ...features.flatMap((feature) => feature.keysOfPlayer?.(keys, id) ?? [])]);
}
