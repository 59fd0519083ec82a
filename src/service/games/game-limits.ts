import { Refusal } from '../../games/refusal.js';
import { type Game, seatedPeople } from '../../play/game.js';
import { readGame } from '../../store/games.js';
import { gameIdOf, readList } from '../../store/lists.js';
import type { Transaction } from '../../store/transaction.js';
import type { Call } from '../call.js';

export const MOST_GAMES_OF_A_TOKEN = 20;
const MOST_OPEN_SEATS_IN_A_ROOM = 3;

/** The app answers for its own calls. Its users, by a token or in a chat, have limits. */
export async function requireRoomForGame(tx: Transaction, { token }: Call, game: Game): Promise<void> {
  const isChatsOffer = game.setup.hosting !== null && game.status === 'waiting';
  const playerId =
    token?.kind === 'player' ? token.playerId : isChatsOffer && game.players[seatedPeople(game)[0] ?? -1]?.id;
  if (!playerId) return;
  const entries = await readList(tx.store, tx.keys.list({ playerId }, 'unfinished'), undefined, MOST_GAMES_OF_A_TOKEN);
  if (token && entries.length >= MOST_GAMES_OF_A_TOKEN) {
    throw new Refusal('limit-reached', `You have ${MOST_GAMES_OF_A_TOKEN} unfinished games. Finish one first.`, {
      limit: MOST_GAMES_OF_A_TOKEN,
    });
  }
  if (!isChatsOffer) return;
  const others = await Promise.all(entries.map((entry) => readGame(tx.store, gameIdOf(entry))));
  const isOwnOffer = (other: Game | null): boolean =>
    other?.status === 'waiting' &&
    other.setup.room === game.setup.room &&
    other.players.some(({ id }) => id === playerId);
  if (others.filter(isOwnOffer).length >= MOST_OPEN_SEATS_IN_A_ROOM) {
    const limit = MOST_OPEN_SEATS_IN_A_ROOM;
    throw new Refusal('limit-reached', `A player may wait in ${limit} games of a room. Call one off first.`, { limit });
  }
}
