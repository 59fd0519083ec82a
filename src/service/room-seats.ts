import { Refusal } from '../games/refusal.js';
import type { Game } from '../play/game.js';
import { playerIdsOf } from '../play/seats.js';
import { readGame } from '../store/games.js';
import type { Plan } from '../store/plan.js';
import { planLeaveRoomSeat, planTakeRoomSeat, readRoomSeat } from '../store/rooms.js';
import type { Space } from '../store/space.js';

const playingIds = (game: Game | null): string[] => (game?.status === 'active' ? playerIdsOf(game) : []);

async function activeGame(space: Space, id: string | null): Promise<Game | null> {
  const game = id === null ? null : await readGame(space, id);
  return game?.status === 'active' ? game : null;
}

export async function hostedGameOf(space: Space, room: string, playerId: string): Promise<Game | null> {
  return activeGame(space, await readRoomSeat(space, room, playerId));
}

/**
 * Keeps each player to one hosted game at a time in a room. A game that is still waiting holds nobody.
 * `succeeds` is a game that ends in this same commit.
 */
export async function planRoomSeats(plan: Plan, before: Game | null, after: Game, succeeds?: string): Promise<void> {
  const { room, hosting } = after.setup;
  if (room === null || !hosting) return;
  const [was, is] = [playingIds(before), playingIds(after)];
  for (const id of was) if (!is.includes(id)) planLeaveRoomSeat(plan, room, id);
  for (const id of is.filter((each) => !was.includes(each))) {
    const held = await readRoomSeat(plan.space, room, id);
    // The game's own id is a twin of this request that has just won; the commit will find that out.
    if (held !== succeeds && held !== after.id && (await activeGame(plan.space, held))) {
      throw new Refusal('already-playing', 'A player has another game in this room. Finish that one first.');
    }
    planTakeRoomSeat(plan, room, id, held, after.id);
  }
}
