import type { Schema } from '../../contract/index.js';
import type { operations } from '../../contract/openapi.generated.js';
import { iso } from '../../core/play/game.js';
import type { Call } from '../../core/service/call.js';
import type { Context } from '../../core/service/context.js';
import { makeCursor, parseCursor } from '../../core/service/cursor.js';
import { ladderOf, presentIdOf } from '../../core/service/rooms/settings.js';
import { requireOwnRoom } from '../../core/service/tokens/seating.js';
import type { AppStore } from '../../core/store/app-store.js';
import type { Keys } from '../../core/store/keys.js';
import { readName } from '../../core/store/players.js';
import type { Transaction } from '../../core/store/transaction.js';
import { standingsOf } from './rules/standings.js';
import type { Tournament } from './rules/tournament.js';

// A tournament is kept as long as a game, and its champions for as long as the players are.

export type ChampionQuery = NonNullable<operations['listChampions']['parameters']['query']>;

type Title = Pick<Tournament, 'name' | 'type' | 'room' | 'ladder'> & { at: number };

/** A hash, by tournament. */
export const titlesKey = (keys: Keys, playerId: string): string => keys.named('titles-of', playerId);
/** A community's champions or, with '', the app's, as a tournament's id and a player's with a space between. */
const championsKey = (keys: Keys, ladder: string): string => keys.named('champions', ladder);

const listsOf = (keys: Keys, { ladder }: Pick<Title, 'ladder'>): string[] =>
  ['', ...(ladder === undefined ? [] : [ladder])].map((each) => championsKey(keys, each));

function championsOf(tournament: Tournament | null): string[] {
  if (tournament?.status !== 'finished') return [];
  return standingsOf(tournament).flatMap(({ place, seed }) => (place === 1 && tournament.entrants[seed]!.id) || []);
}

function planDropTitle(tx: Transaction, playerId: string, id: string, title: Pick<Title, 'ladder'>): void {
  tx.hdel(titlesKey(tx.keys, playerId), id);
  for (const list of listsOf(tx.keys, title)) tx.zrem(list, `${id} ${playerId}`);
}

/** Follows every change of a finished tournament, since a void or a ban can crown another. */
export function planChampions(tx: Transaction, before: Tournament | null, after: Tournament): void {
  const { id, name, type, room, ladder, finishedAt } = after;
  for (const playerId of championsOf(before)) planDropTitle(tx, playerId, id, before!);
  for (const playerId of championsOf(after)) {
    tx.hset(
      titlesKey(tx.keys, playerId),
      id,
      JSON.stringify({ name, type, room, ladder, at: finishedAt! } satisfies Title),
    );
    for (const list of listsOf(tx.keys, after)) tx.zadd(list, `${id} ${playerId}`, -finishedAt!);
  }
}

export async function planEraseTitles(tx: Transaction, playerId: string): Promise<void> {
  for (const [id, text] of await tx.store.hgetall(titlesKey(tx.keys, playerId)))
    planDropTitle(tx, playerId, id, JSON.parse(text) as Title);
}

async function viewOfTitle(store: AppStore, tournamentId: string, text: string): Promise<Schema<'Title'>> {
  const { name = null, type, room, at } = JSON.parse(text) as Title;
  const presentRoom = room && (await presentIdOf(store, room));
  return { kind: 'tournament', name, at: iso(at), room: presentRoom, type: type as Schema<'GameType'>, tournamentId };
}

export async function tournamentTitlesOf(store: AppStore, playerId: string): Promise<Schema<'Title'>[]> {
  const titles = await store.hgetall(titlesKey(store.keys, playerId));
  return Promise.all([...titles].map(([id, text]) => viewOfTitle(store, id, text)));
}

export async function listChampions(
  context: Context,
  call: Call,
  { room, limit = 20, cursor }: ChampionQuery,
): Promise<Schema<'ChampionList'>> {
  requireOwnRoom(call, room);
  const store = context.store(call.app);
  const [score = -Infinity, member = ''] = cursor === undefined ? [] : parseCursor(cursor, /^(-\d{1,15}) (.+)$/s);
  const list = championsKey(store.keys, room === undefined ? '' : await ladderOf(store, room));
  const found = await store.zrangeAfter(list, { score: Number(score), member }, limit + 1);
  const champions = found.slice(0, limit).map(async (row) => {
    const [, id, playerId] = /^(\S+) (.+)$/s.exec(row.member)! as unknown as [string, string, string];
    const [text, name] = await Promise.all([
      store.hget(titlesKey(store.keys, playerId), id),
      readName(store, playerId),
    ]);
    if (text === null) return [];
    const title = await viewOfTitle(store, id, text);
    // As with its tournament, a player's token learns nothing of another room's.
    return call.token && room === undefined && title.room !== null ? [] : { playerId, name: name || null, title };
  });
  const last = found.length > limit ? found[limit - 1]! : undefined;
  return {
    champions: (await Promise.all(champions)).flat(),
    nextCursor: last ? makeCursor(`${last.score} ${last.member}`) : null,
  };
}
