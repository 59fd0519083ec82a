import { Refusal } from '../games/refusal.js';
import type { Game } from '../play/game.js';
import { playerIdsOf } from '../play/seats.js';
import { readGame } from '../store/games.js';
import type { Transaction } from '../store/transaction.js';
import { planLeaveRoomSeat, planTakeRoomSeat, readRoomSeat } from '../store/rooms.js';
import type { AppStore } from '../store/app-store.js';

const playingIds = (game: Game | null): string[] => (game?.status === 'active' ? playerIdsOf(game) : []);

async function activeGame(store: AppStore, id: string | null): Promise<Game | null> {
  const game = id === null ? null : await readGame(store, id);
  return game?.status === 'active' ? game : null;
}

export async function hostedGameOf(store: AppStore, room: string, playerId: string): Promise<Game | null> {
  return activeGame(store, await readRoomSeat(store, room, playerId));
}

/**
 * Keeps each player to one hosted game at a time in a room. A game that is still waiting holds nobody.
 * `succeeds` is a game that ends in this same commit.
 */
export async function planRoomSeats(
  tx: Transaction,
  before: Game | null,
  after: Game,
  succeeds?: string,
): Promise<void> {
  const { room, hosting } = after.setup;
  if (room === null || !hosting) return;
  const [was, is] = [playingIds(before), playingIds(after)];
  for (const id of was) if (!is.includes(id)) planLeaveRoomSeat(tx, room, id);
  for (const id of is.filter((each) => !was.includes(each))) {
    const held = await readRoomSeat(tx.store, room, id);
    // The game's own id is a twin of this request that has just won; the commit will find that out.
    if (held !== succeeds && held !== after.id && (await activeGame(tx.store, held))) {
      throw new Refusal('already-playing', 'A player has another game in this room. Finish that one first.');
    }
    planTakeRoomSeat(tx, room, id, held, after.id);
  }
}
