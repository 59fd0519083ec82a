import { awaitsReply, type Game } from '../play/game.js';
import { playerIdsOf } from '../play/seats.js';
import { RedisClock } from './clock.js';
import { decodeGame, encodeGame } from './format.js';
import { planListing } from './lists.js';
import type { Transaction } from './transaction.js';
import { planForgetIfUnused } from './players.js';
import { type Receipt, receiptKey } from './receipts.js';
import type { AppStore } from './app-store.js';

/** `revision` counts writes. Unlike the version that callers see, it also rises when only a deadline moves. */
export interface StoredGame {
  game: Game;
  revision: string;
}

export interface Loaded {
  clock: RedisClock;
  stored: StoredGame | null;
  receipt: Receipt | null;
}

/** One round trip. With no id it reads just the time and the receipt. */
export async function load(store: AppStore, id = '', idempotencyKey?: string): Promise<Loaded> {
  const keys = [store.keys.game(id)];
  if (idempotencyKey !== undefined) keys.push(receiptKey(store, idempotencyKey));
  const [seconds, microseconds, revision, game, receipt] = await store.redis.script<
    [string, string, string, string, string]
  >('load', keys);
  return {
    clock: new RedisClock(seconds, microseconds),
    stored: game ? { game: decodeGame(game), revision } : null,
    receipt: receipt ? (JSON.parse(receipt) as Receipt) : null,
  };
}

export async function readGame({ redis, keys }: AppStore, id: string): Promise<Game | null> {
  const text = await redis.run((client) => client.hget(keys.game(id), 'game'));
  return text === null ? null : decodeGame(text);
}

/** When the service must next look at the game of its own accord. */
function dueTimeOf(game: Game, { clock, store }: Transaction): number {
  if (game.finishedAt !== null) return game.finishedAt + store.limits.retentionMs;
  return awaitsReply(game) ? clock.now() + store.limits.replyMs : game.timer!.deadline;
}

export function planUnchanged(tx: Transaction, id: string, stored: StoredGame | null): void {
  tx.guard(stored?.revision ?? '', 'HGET', tx.key(tx.store.keys.game(id), 'hash'), 'revision');
}

export function planDue(tx: Transaction, game: Game): void {
  tx.write('ZADD', tx.key(tx.store.keys.due, 'zset'), String(dueTimeOf(game, tx)), game.id);
}

/** `stored` is what the change was decided on, or `null` for a new game. */
export function planSave(tx: Transaction, stored: StoredGame | null, game: Game): void {
  planUnchanged(tx, game.id, stored);
  const revision = String(Number(stored?.revision ?? 0) + 1);
  tx.write('game', tx.key(tx.store.keys.game(game.id), 'hash'), revision, tx.payload(encodeGame(game)));
  planDue(tx, game);
  planListing(tx, stored?.game ?? null, game);
  tx.announce(game.id);
}

export function planDelete(tx: Transaction, id: string, stored: StoredGame | null): void {
  const { keys } = tx.store;
  planUnchanged(tx, id, stored);
  tx.write('DEL', tx.key(keys.game(id), 'hash'));
  tx.write('ZREM', tx.key(keys.due, 'zset'), id);
  if (!stored) return;
  planListing(tx, stored.game, null);
  for (const playerId of playerIdsOf(stored.game)) planForgetIfUnused(tx, playerId);
}
