import { awaitsReply, type Game } from '../play/game.js';
import { playerIdsOf } from '../play/seats.js';
import { RedisClock } from './clock.js';
import { decodeGame, encodeGame } from './format.js';
import { planListing } from './lists.js';
import type { Plan } from './plan.js';
import { planForgetIfUnused } from './players.js';
import { type Receipt, receiptKey } from './receipts.js';
import type { Space } from './space.js';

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
export async function load(space: Space, id = '', idempotencyKey?: string): Promise<Loaded> {
  const keys = [space.keys.game(id)];
  if (idempotencyKey !== undefined) keys.push(receiptKey(space, idempotencyKey));
  const [seconds, microseconds, revision, game, receipt] = await space.redis.script<
    [string, string, string, string, string]
  >('load', keys);
  return {
    clock: new RedisClock(seconds, microseconds),
    stored: game ? { game: decodeGame(game), revision } : null,
    receipt: receipt ? (JSON.parse(receipt) as Receipt) : null,
  };
}

export async function readGame({ redis, keys }: Space, id: string): Promise<Game | null> {
  const text = await redis.run((client) => client.hget(keys.game(id), 'game'));
  return text === null ? null : decodeGame(text);
}

/** When the service must next look at the game of its own accord. */
function dueTimeOf(game: Game, { clock, space }: Plan): number {
  if (game.finishedAt !== null) return game.finishedAt + space.limits.retentionMs;
  return awaitsReply(game) ? clock.now() + space.limits.replyMs : game.timer!.deadline;
}

export function planUnchanged(plan: Plan, id: string, stored: StoredGame | null): void {
  plan.guard(stored?.revision ?? '', 'HGET', plan.key(plan.space.keys.game(id), 'hash'), 'revision');
}

export function planDue(plan: Plan, game: Game): void {
  plan.write('ZADD', plan.key(plan.space.keys.due, 'zset'), String(dueTimeOf(game, plan)), game.id);
}

/** `stored` is what the change was decided on, or `null` for a new game. */
export function planSave(plan: Plan, stored: StoredGame | null, game: Game): void {
  planUnchanged(plan, game.id, stored);
  const revision = String(Number(stored?.revision ?? 0) + 1);
  plan.write('game', plan.key(plan.space.keys.game(game.id), 'hash'), revision, plan.payload(encodeGame(game)));
  planDue(plan, game);
  planListing(plan, stored?.game ?? null, game);
  plan.announce(game.id);
}

export function planDelete(plan: Plan, id: string, stored: StoredGame | null): void {
  const { keys } = plan.space;
  planUnchanged(plan, id, stored);
  plan.write('DEL', plan.key(keys.game(id), 'hash'));
  plan.write('ZREM', plan.key(keys.due, 'zset'), id);
  if (!stored) return;
  planListing(plan, stored.game, null);
  for (const playerId of playerIdsOf(stored.game)) planForgetIfUnused(plan, playerId);
}
