import { Refusal } from '../../../games/refusal.js';
import { type Game, seatedPeople } from '../../play/game.js';
import { readGame } from '../../store/games.js';
import { idOfEntry, readList } from '../../store/lists.js';
import type { Transaction } from '../../store/transaction.js';
import type { Call } from '../call.js';

// The app answers for its own calls. Its users, by a token or in a chat, have limits.
export const MOST_GAMES_OF_A_TOKEN = 20;
const MOST_OPEN_SEATS_IN_A_ROOM = 3;

const unfinishedOf = (tx: Transaction, playerId: string): Promise<string[]> =>
  readList(tx.store, tx.keys.list({ playerId }, 'unfinished'), undefined, MOST_GAMES_OF_A_TOKEN);

/** Games that are made at the same instant would each find room, so each also changes what the others have read. */
async function takeTurn(tx: Transaction, playerId: string): Promise<void> {
  const key = tx.keys.named('starting', playerId);
  tx.set(key, String(Number(await tx.get(key)) + 1), 5000);
}

export async function requireTokenMayStart(tx: Transaction, { token }: Call): Promise<void> {
  if (token?.kind !== 'player') return;
  const [entries] = await Promise.all([unfinishedOf(tx, token.playerId), takeTurn(tx, token.playerId)]);
  const limit = MOST_GAMES_OF_A_TOKEN;
  if (entries.length >= limit)
    throw new Refusal('limit-reached', `You have ${limit} unfinished games. Finish one first.`, { limit });
}

export async function requireRoomForGame(tx: Transaction, call: Call, game: Game): Promise<void> {
  await requireTokenMayStart(tx, call);
  const playerId = game.players[seatedPeople(game)[0] ?? -1]?.id;
  if (playerId === undefined || !game.setup.hosting || game.status !== 'waiting') return;
  const [entries] = await Promise.all([unfinishedOf(tx, playerId), takeTurn(tx, playerId)]);
  const others = await Promise.all(entries.map((entry) => readGame(tx.store, idOfEntry(entry))));
  const isOwnOffer = (other: Game | null): boolean =>
    other?.status === 'waiting' &&
    other.setup.room === game.setup.room &&
    other.players.some(({ id }) => id === playerId);
  const limit = MOST_OPEN_SEATS_IN_A_ROOM;
  if (others.filter(isOwnOffer).length >= limit) {
    throw new Refusal('limit-reached', `A player may wait in ${limit} games of a room. Call one off first.`, { limit });
  }
}
