import { erasePlayer } from '../play/endings.js';
import { roomsOf } from '../play/game.js';
import { playerIdsOf } from '../play/seats.js';
import { planDropFromLists, planForget } from '../store/players.js';
import { planEraseFromReceipts } from '../store/receipts.js';
import { planLeaveRoomSeat } from '../store/rooms.js';
import type { Transaction } from '../store/transaction.js';
import type { Call } from './call.js';
import type { Context } from './context.js';
import { rewriteGames } from './games/rewrite.js';
import { transact } from './transact.js';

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
      const decide = async (tx: Transaction): Promise<{ result: boolean }> => ({
        result: await planEraseFromReceipts(tx, id),
      });
      while (await transact(context, { app: call.app }, { decide }));
      return { result: planForget(last, id) };
    },
  });
}
