import { isDeepStrictEqual } from 'node:util';
import { invalidField, Refusal } from '../../../games/refusal.js';
import { revised } from '../../play/advance.js';
import type { Game } from '../../play/game.js';
import { playerIdsOf } from '../../play/seats.js';
import { planLeaveRoomSeat, planRoom, readRoom } from '../../store/rooms.js';
import type { Call } from '../call.js';
import type { Context } from '../context.js';
import { newId } from '../games/new-game.js';
import { rewriteGames } from '../games/rewrite.js';
import { transact } from '../transact.js';
import type { Settings } from './change.js';
import { ladderOf } from './settings.js';

/** A `null` clock is a setting: it asks for none. */
const withoutUnset = (settings: object): Record<string, unknown> =>
  Object.fromEntries(Object.entries(settings).filter(([name, value]) => value !== null || name === 'clock'));

function inRoom(game: Game, from: string, to: string): Game {
  const renamed = (room: string | null): string | null => (room === from ? to : room);
  return revised(game, {
    setup: { ...game.setup, room: renamed(game.setup.room) },
    origins: game.origins?.map((origin) => origin && { ...origin, room: renamed(origin.room)! }),
  });
}

/**
 * The settings move in one commit, and with them the leaderboards and bans, which are kept under the room's `stableId`. The
 * games follow one by one, so a repeat finishes a move that was cut off. Gives whether the call was such a repeat.
 */
export async function moveRoom(context: Context, call: Call, from: string, to: string): Promise<boolean> {
  if (from === to) throw invalidField('/to', 'must be another id than the room has.');
  const replayed = await transact(context, call, {
    load: (tx) => readRoom(tx, from),
    replay: () => true,
    async decide(tx, { movedTo, ...room }) {
      if (movedTo === to) return { result: false };
      const uses = await Promise.all([
        tx.store.exists(tx.keys.list({ room: to }, 'all')),
        ...context.features.map((feature) => feature.usesRoom?.(tx, to)),
      ]);
      const { stableId: _, movedTo: __, ...theirs } = await readRoom(tx, to);
      const settings = { ...withoutUnset(theirs), ...withoutUnset(room) };
      const wouldLoseSetting = Object.entries(withoutUnset(theirs)).some(
        ([name, value]) => !isDeepStrictEqual(settings[name], value),
      );
      if (uses.includes(true) || wouldLoseSetting) {
        const what = wouldLoseSetting ? 'settings that differ' : 'games, results, bans or a tournament of its own';
        throw new Refusal('room-in-use', `The other room has ${what}, which would be lost. Choose another.`);
      }
      const formerLadder = await ladderOf(tx, from);
      planRoom(tx, to, { ...settings, stableId: room.stableId ?? from });
      planRoom(tx, from, { stableId: newId('r'), movedTo: to });
      const changed = Object.keys(withoutUnset(theirs)) as (keyof Settings)[];
      for (const feature of context.features)
        await feature.roomChanged?.(context, tx, call, { room: to, changed, formerLadder });
      return { result: false };
    },
  });
  for (const feature of context.features) await feature.moveRoom?.(context, call, from, to);
  const list = context.store(call.app).keys.list({ room: from }, 'all');
  await rewriteGames(context, call, list, (game, _play, tx) => {
    if (!game) return null;
    // A seat names a game for a while after its end, and erasing a player looks only in their games' rooms.
    if (game.status === 'finished') for (const id of playerIdsOf(game)) planLeaveRoomSeat(tx, from, id);
    return { game: inRoom(game, from, to), events: [] };
  });
  return replayed;
}
