import { erasePlayer } from '../../play/endings.js';
import { roomsOf } from '../../play/game.js';
import { playerIdsOf } from '../../play/seats.js';
import { planBans, readBans } from '../../store/bans.js';
import { planDropFromLists, planForget } from '../../store/players.js';
import { planLeaveRoomSeat } from '../../store/rooms.js';
import { tournamentList } from '../../store/tournaments.js';
import type { Call } from '../call.js';
import type { Context } from '../context.js';
import { rewriteGames } from '../games/rewrite.js';
import { unrankPlayer } from '../leaderboards/removal.js';
import { eraseSeeks } from '../seeks/index.js';
import { planLeave } from '../tournaments/progress.js';
import { rewriteTournaments } from '../tournaments/rewrite.js';
import { transact } from '../transact.js';

/** In steps that can each be repeated, games first: once they are over, no result can put the player back on a board. */
export function eraseEverywhere(context: Context, call: Call, id: string): Promise<void> {
  const { keys } = context.store(call.app);
  // All of it runs again if a game or a board comes to name the player before the last commit.
  return transact(context, call, {
    async decide(last) {
      await rewriteTournaments(context, call, { playerId: id }, (tx, tournament) => {
        tx.markAsRemoval();
        return planLeave(context, tx, tournament, id, { erase: true });
      });
      await eraseSeeks(context, call, id);
      await rewriteGames(context, call, keys.list({ playerId: id }, 'all'), (game, play, tx, entry) => {
        tx.markAsRemoval();
        planDropFromLists(tx, id, entry);
        for (const room of game ? roomsOf(game) : []) planLeaveRoomSeat(tx, room, id);
        return game && playerIdsOf(game).includes(id) ? erasePlayer(game, id, play) : null;
      });
      await unrankPlayer(context, call, id, () => true);
      planBans(last, id, await readBans(last, id), new Map());
      last.requireAbsent(tournamentList(keys, { playerId: id }));
      return { result: planForget(last, id) };
    },
  });
}
