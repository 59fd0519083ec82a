import { planRoom, readRoom } from '../../store/rooms.js';
import type { Call } from '../call.js';
import type { Context } from '../context.js';
import { inTransaction } from '../transact.js';

/**
 * Gives a room the ladder that its bot names, unless its settings have one. Joining would hide the results and bans that
 * a room already has, so such a room becomes its own ladder.
 */
export function joinLadder(context: Context, { app }: Call, room: string, ladder: string): Promise<void> {
  return inTransaction(context, { app }, async (tx) => {
    const stored = await readRoom(tx, room);
    if (stored.ladder) return;
    const uses = await Promise.all(context.features.map(async (feature) => feature.usesRoom?.(tx, room)));
    planRoom(tx, room, { ...stored, ladder: uses.includes(true) ? room : ladder });
  });
}
