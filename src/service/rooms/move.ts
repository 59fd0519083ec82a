import { invalidField, Refusal } from '../../games/refusal.js';
import { revised } from '../../play/advance.js';
import type { Game } from '../../play/game.js';
import { planRoom, readRoom } from '../../store/rooms.js';
import { planTournament } from '../../store/tournaments.js';
import type { Call } from '../call.js';
import type { Context } from '../context.js';
import { newId } from '../games/new-game.js';
import { rewriteGames } from '../games/rewrite.js';
import { rewriteTournaments } from '../tournaments/rewrite.js';
import { transact } from '../transact.js';
import { homeOf } from './settings.js';

function inRoom(game: Game, from: string, to: string): Game {
  const renamed = (room: string | null): string | null => (room === from ? to : room);
  return revised(game, {
    setup: { ...game.setup, room: renamed(game.setup.room) },
    origins: game.origins?.map((origin) => origin && { ...origin, room: renamed(origin.room)! }),
  });
}

/**
 * The settings move in one commit, and with them the leaderboards and bans, which are kept under the room's `home`. The
 * games follow one by one, so a repeat finishes a move that was cut off. Gives whether the call was such a repeat.
 */
export async function moveRoom(context: Context, call: Call, from: string, to: string): Promise<boolean> {
  if (from === to) throw invalidField('/to', 'must be another id than the room has.');
  const replayed = await transact(context, call, {
    load: (tx) => readRoom(tx, from),
    replay: () => true,
    async decide(tx, { movedTo, ...room }) {
      if (movedTo === to) return { result: false };
      const uses = [tx.keys.list({ room: to }, 'all'), tx.keys.banned(await homeOf(tx, to))];
      if ((await Promise.all(uses.map((key) => tx.store.exists(key)))).includes(true)) {
        throw new Refusal(
          'room-in-use',
          'The other room has games or bans of its own, which would be lost. Choose another.',
        );
      }
      planRoom(tx, to, { ...room, home: room.home ?? from });
      planRoom(tx, from, { home: newId('r'), movedTo: to });
      return { result: false };
    },
  });
  await rewriteTournaments(context, call, { room: from }, (tx, tournament) => {
    const entrants = tournament.entrants.map((each) =>
      each.origin?.room === from ? { ...each, origin: { ...each.origin, room: to } } : each,
    );
    planTournament(tx, tournament, { ...tournament, room: to, entrants });
  });
  const list = context.store(call.app).keys.list({ room: from }, 'all');
  await rewriteGames(context, call, list, (game) => game && { game: inRoom(game, from, to), events: [] });
  return replayed;
}
