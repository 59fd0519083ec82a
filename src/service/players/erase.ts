import { erasePlayer } from '../../play/endings.js';
import { playerIdsOf } from '../../play/seats.js';
import { planBans, readBans } from '../../store/bans.js';
import { planDropFromLists, planForget } from '../../store/players.js';
import type { Call } from '../call.js';
import type { Context } from '../context.js';
import { rewriteGames } from '../games/rewrite.js';
import { unrankPlayer } from '../leaderboards/removal.js';
import { transact } from '../transact.js';

/** In steps that can each be repeated, games first: once they are over, no result can put the player back on a board. */
export function eraseEverywhere(context: Context, call: Call, id: string): Promise<void> {
  const { keys } = context.store(call.app);
  // All of it runs again if a game or a board comes to name the player before the last commit.
  return transact(context, call, {
    async decide(last) {
      await rewriteGames(context, call, keys.list({ playerId: id }, 'all'), (game, play, tx, entry) => {
        tx.markAsRemoval();
        planDropFromLists(tx, id, entry);
        return game && playerIdsOf(game).includes(id) ? erasePlayer(game, id, play) : null;
      });
      await unrankPlayer(context, call, id, () => true);
      planBans(last, id, await readBans(last, id), new Map());
      return { result: planForget(last, id) };
    },
  });
}
