import { Refusal } from '../../../games/refusal.js';
import { type Game, roomOfSeat } from '../../play/game.js';
import { isOpenToAll } from '../../play/seats.js';
import { readGame } from '../../store/games.js';
import { planLeaveRoomSeat, planTakeRoomSeat, readRoomSeat } from '../../store/rooms.js';
import type { Transaction } from '../../store/transaction.js';
import type { Context } from '../context.js';

/** Holds the seat of a game that the whole room plays. No player has this id. */
export const WHOLE_ROOM = '';

type RoomSeat = [room: string, holder: string];

/** A game that is waiting holds nobody. Nor does a tournament's, which must start whatever else is being played. */
function roomSeatsOf({ catalog }: Context, game: Game | null): RoomSeat[] {
  if (game?.status !== 'active' || !game.setup.hosting || game.setup.tournamentId) return [];
  const { room, daily } = game.setup;
  const module = catalog.find(game.type);
  if (room !== null && module && !daily && isOpenToAll(module, game.options)) return [[room, WHOLE_ROOM]];
  return game.players.flatMap(({ id }, seat): RoomSeat[] => {
    const own = roomOfSeat(game, seat);
    return id === undefined || own === null || game.left.includes(seat) ? [] : [[own, id]];
  });
}

const lacking = (seats: RoomSeat[], others: RoomSeat[]): RoomSeat[] =>
  seats.filter(([room, holder]) => !others.some((other) => other[0] === room && other[1] === holder));

export async function isRoomSeatTaken(tx: Transaction, room: string, holder: string): Promise<boolean> {
  const held = await readRoomSeat(tx, room, holder);
  return held !== null && (await readGame(tx, held))?.status === 'active';
}

/** Keeps each player to one hosted game at a time in a room, and the room to one that all may play. */
export async function planRoomSeats(
  context: Context,
  tx: Transaction,
  before: Game | null,
  after: Game,
): Promise<void> {
  const [was, is] = [roomSeatsOf(context, before), roomSeatsOf(context, after)];
  for (const [room, holder] of lacking(was, is)) {
    // Nothing may go on naming a player who is being erased.
    const isRemembered = after.status === 'finished' && after.players.some(({ id }) => id === holder);
    planLeaveRoomSeat(tx, room, holder, isRemembered ? after.id : undefined);
  }
  const taking = lacking(is, was).map(async ([room, holder]) => {
    if (await isRoomSeatTaken(tx, room, holder)) {
      const who = holder === WHOLE_ROOM ? 'Everybody has' : 'A player has';
      throw new Refusal('already-playing', `${who} another game in this room. Finish that one first.`);
    }
    planTakeRoomSeat(tx, room, holder, after.id);
  });
  await Promise.all(taking);
}
