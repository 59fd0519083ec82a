import type { Plan } from './plan.js';
import type { Space } from './space.js';

export type Tally = 'won' | 'drawn' | 'lost';

export interface StoredPlayer {
  name: string | null;
  count(type: string, tally: Tally): number;
  boardNames: string[];
}

/** A player is known while the app's hash of names holds their id, with '' for no name. */
export function planKnown(plan: Plan, id: string, name: string | undefined): void {
  plan.write(name === undefined ? 'HSETNX' : 'HSET', plan.key(plan.space.keys.names, 'hash'), id, name ?? '');
}

export function planRenameIfKnown(plan: Plan, id: string, name: string): void {
  plan.write('rename', plan.key(plan.space.keys.names, 'hash'), id, name);
}

export function planTally(plan: Plan, id: string, type: string, tally: Tally): void {
  plan.write('HINCRBY', plan.key(plan.space.keys.stats(id), 'hash'), `${type}:${tally}`, '1');
}

function placesOf(plan: Plan, id: string): Record<'names' | 'games' | 'stats' | 'boards', number> {
  const { keys } = plan.space;
  return {
    names: plan.key(keys.names, 'hash'),
    games: plan.key(keys.list({ playerId: id }, 'all'), 'zset'),
    stats: plan.key(keys.stats(id), 'hash'),
    boards: plan.key(keys.boardsOf(id), 'zset'),
  };
}

/** Somebody with no game left and no result ever leaves no name behind. */
export function planForgetIfUnused(plan: Plan, id: string): void {
  const { names, games, stats, boards } = placesOf(plan, id);
  plan.write('forget', names, id, games, stats, boards);
}

/** The last step of erasing, which fails if a game or a board has come to name the player meanwhile. */
export function planForget(plan: Plan, id: string): void {
  const { names, games, stats, boards } = placesOf(plan, id);
  plan.guard('0', 'EXISTS', games);
  plan.guard('0', 'EXISTS', boards);
  plan.write('DEL', stats);
  plan.write('HDEL', names, id);
}

/** For entries whose game Redis has evicted, or somebody has deleted by hand. */
export function planDropFromLists(plan: Plan, playerId: string, entry: string): void {
  for (const games of ['all', 'unfinished'] as const) {
    plan.write('ZREM', plan.key(plan.space.keys.list({ playerId }, games), 'zset'), entry);
  }
}

export function readBoardNames({ redis, keys }: Space, id: string): Promise<string[]> {
  return redis.run((client) => client.zrange(keys.boardsOf(id), '0', '-1'));
}

export async function readPlayer(space: Space, id: string): Promise<StoredPlayer | null> {
  const { redis, keys } = space;
  const [name, counts, boardNames] = await Promise.all([
    redis.run((client) => client.hget(keys.names, id)),
    redis.run((client) => client.hgetall(keys.stats(id))),
    readBoardNames(space, id),
  ]);
  if (name === null) return null;
  return { name: name || null, count: (type, tally) => Number(counts[`${type}:${tally}`] ?? 0), boardNames };
}
