import type { AppStore } from '../../../core/store/app-store.js';
import type { Transaction } from '../../../core/store/transaction.js';
import type { Tally } from '../rules/outcomes.js';
import { allGamesBoard, nameOfBoard, periodNamed, type LeaderboardId } from './boards.js';
import { boardsOfKey, parseBoardName } from './keys.js';

const BOARDS_AT_ONCE = 50;

export function planTally(tx: Transaction, id: string, type: string, tally: Tally, change: 1 | -1): void {
  tx.hincrby(tx.keys.stats(id), `${type}:${tally}`, change);
}

export async function readBoardNames(store: AppStore, id: string): Promise<string[]> {
  const names: string[] = [];
  for (let after = { score: -Infinity, member: '' }; ;) {
    const page = await store.zrangeAfter(boardsOfKey(store.keys, id), after, 1000);
    names.push(...page.map(({ member }) => member));
    if (page.length < 1000) return names;
    after = page.at(-1)!;
  }
}

/** The seasons' boards of all games together that a player is on. Their names begin alike, so they lie together. */
export async function readSeasonBoards(
  store: AppStore,
  id: string,
  count: number,
): Promise<(LeaderboardId & { season: number })[]> {
  const prefix = nameOfBoard({ ...allGamesBoard(null, null), season: 1 }).replace(/1:$/, '');
  const rows = await store.zrangeAfter(boardsOfKey(store.keys, id), { score: Infinity, member: prefix }, count);
  return rows
    .filter(({ member }) => member.startsWith(prefix))
    .map(({ member }) => parseBoardName(member))
    .map(({ span, room }) => ({ ...allGamesBoard(null, room), season: periodNamed(span, 'UTC').season! }));
}

/** A name ends in its room, so an app-wide board comes just before its rooms' boards, and those can be leapt over. */
export async function readAppWideBoardNames(store: AppStore, id: string): Promise<string[]> {
  const names: string[] = [];
  for (let member = ''; ;) {
    const page = await store.zrangeAfter(boardsOfKey(store.keys, id), { score: Infinity, member }, BOARDS_AT_ONCE);
    names.push(...page.map((row) => row.member).filter((name) => name.endsWith(':')));
    if (page.length < BOARDS_AT_ONCE) return names;
    member = page.at(-1)!.member.replace(/:[^:]*$/, ';');
  }
}
