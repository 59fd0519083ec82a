import type { Tally } from '../../features/leaderboards/rules/outcomes.js';
import { NO_STREAK, type Streak } from '../../features/dailies/streaks.js';
import type { AppStore, Reader } from './app-store.js';
import type { Transaction } from './transaction.js';

export interface StoredPlayer {
  name: string | null;
  count(type: string, tally: Tally): number;
  streak(type: string): Streak;
  /** Of the all-time boards that belong to no room. */
  boardNames: string[];
}

const BOARDS_AT_ONCE = 50;

/** A player is known while the app's hash of names holds their id, with '' for no name. */
export function planKnown(tx: Transaction, id: string, name: string | undefined): void {
  tx.hset(tx.keys.names, id, name ?? '', name === undefined ? 'if-absent' : 'always');
}

export function planRenameIfKnown(tx: Transaction, id: string, name: string): void {
  tx.hset(tx.keys.names, id, name, 'if-present');
}

export function planTally(tx: Transaction, id: string, type: string, tally: Tally, change: 1 | -1): void {
  tx.hincrby(tx.keys.stats(id), `${type}:${tally}`, change);
}

/** `null` for somebody unknown. */
export const readName = (reader: Reader, id: string): Promise<string | null> => reader.hget(reader.keys.names, id);

const streakIn = (text: string | null | undefined): Streak => (text ? (JSON.parse(text) as Streak) : NO_STREAK);

export async function readStreak(reader: Reader, id: string, type: string): Promise<Streak> {
  return streakIn(await reader.hget(reader.keys.stats(id), `streak:${type}`));
}

export function planStreak(tx: Transaction, id: string, type: string, streak: Streak): void {
  tx.hset(tx.keys.stats(id), `streak:${type}`, JSON.stringify(streak));
}

export function planEndStreak(tx: Transaction, id: string, type: string): void {
  tx.hdel(tx.keys.stats(id), `streak:${type}`);
}

/** Somebody with no game left and no result ever leaves no name behind. */
export function planForgetIfUnused(tx: Transaction, id: string): void {
  const { keys } = tx;
  tx.hdel(keys.names, id, [
    keys.list({ playerId: id }, 'all'),
    keys.stats(id),
    keys.boardsOf(id),
    keys.tokenSecret(id),
  ]);
}

/** The last step of erasing, which fails if a game or a board has come to name the player meanwhile. */
export function planForget(tx: Transaction, id: string): void {
  const { keys } = tx;
  tx.requireAbsent(keys.list({ playerId: id }, 'all'));

  for (const key of [keys.stats(id), keys.tokenSecret(id), keys.named('starting', id)]) tx.del(key);
  tx.hdel(keys.names, id);
}

/** For entries whose game Redis has evicted, or somebody has deleted by hand. */
export function planDropFromLists(tx: Transaction, playerId: string, entry: string): void {
  for (const games of ['all', 'unfinished'] as const) tx.zrem(tx.keys.list({ playerId }, games), entry);
}

export async function readBoardNames(store: AppStore, id: string): Promise<string[]> {
  const names: string[] = [];
  for (let after = { score: -Infinity, member: '' }; ;) {
    const page = await store.zrangeAfter(store.keys.boardsOf(id), after, 1000);
    names.push(...page.map(({ member }) => member));
    if (page.length < 1000) return names;
    after = page.at(-1)!;
  }
}

/** A name ends in its room, so an app-wide board comes just before its rooms' boards, and those can be leapt over. */
async function readAppWideBoardNames(store: AppStore, id: string): Promise<string[]> {
  const names: string[] = [];
  for (let member = ''; ;) {
    const page = await store.zrangeAfter(store.keys.boardsOf(id), { score: Infinity, member }, BOARDS_AT_ONCE);
    names.push(...page.map((row) => row.member).filter((name) => name.endsWith(':')));
    if (page.length < BOARDS_AT_ONCE) return names;
    member = page.at(-1)!.member.replace(/:[^:]*$/, ';');
  }
}

export async function readPlayer(store: AppStore, id: string): Promise<StoredPlayer | null> {
  const [name, counts, boardNames] = await Promise.all([
    store.hget(store.keys.names, id),
    store.hgetall(store.keys.stats(id)),
    readAppWideBoardNames(store, id),
  ]);
  if (name === null) return null;
  return {
    name: name || null,
    count: (type, tally) => Number(counts.get(`${type}:${tally}`) ?? 0),
    streak: (type) => streakIn(counts.get(`streak:${type}`)),
    boardNames,
  };
}
