import { awaitsReply, type Game } from '../play/game.js';
import type { Reader } from './app-store.js';
import { cancelDue, scheduleDue } from './due.js';
import { decodeGame, encodeGame } from './format.js';
import { planListing, TIME_DIGITS } from './lists.js';
import type { ReadCache } from './read-cache.js';
import type { Transaction } from './transaction.js';

export async function readGame(reader: Reader, id: string): Promise<Game | null> {
  const text = await reader.getRecord(reader.keys.game(id));
  return text === null ? null : decodeGame(text);
}

/** The game that the player's seat in the room names, in one round trip. */
export async function readSeatedGame(cache: ReadCache, room: string, playerId: string): Promise<Game | null> {
  const text = await cache.getRecordNamedBy(cache.keys.roomSeat(room, playerId), cache.keys.game(''));
  return text === null ? null : decodeGame(text);
}

/** A list's newest games, in one round trip. */
export async function readNewestGames(cache: ReadCache, list: string, count: number): Promise<Game[]> {
  return (await cache.getRecordsListedIn(list, cache.keys.game(''), TIME_DIGITS, count)).map(decodeGame);
}

/** When the service must next look at the game of its own accord. */
function dueTimeOf(game: Game, tx: Transaction): number {
  const { retentionMs, replyMs } = tx.store.limits;
  if (game.finishedAt !== null) return game.finishedAt + retentionMs;
  return awaitsReply(game) ? tx.now() + replyMs : game.timer!.deadline;
}

export function planDue(tx: Transaction, game: Game): void {
  scheduleDue(tx, 'game', game.id, dueTimeOf(game, tx));
}

/** `before` is the game as the transaction read it, or `null` for a new one. */
export function planSave(tx: Transaction, before: Game | null, game: Game): void {
  tx.setRecord(tx.keys.game(game.id), encodeGame(game));
  planDue(tx, game);
  planListing(tx, before, game);
  tx.announce(game.id);
}

export function planDelete(tx: Transaction, id: string, before: Game | null): void {
  tx.del(tx.keys.game(id));
  cancelDue(tx, 'game', id);
  if (!before) return;
  planListing(tx, before, null);
}
