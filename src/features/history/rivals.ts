import type { Schema } from '../../contract/index.js';
import type { Game } from '../../core/play/game.js';
import type { Context } from '../../core/service/context.js';
import { inTransaction } from '../../core/service/transact.js';
import type { AppStore } from '../../core/store/app-store.js';
import type { Keys } from '../../core/store/keys.js';
import { readName } from '../../core/store/players.js';
import type { Transaction } from '../../core/store/transaction.js';

type Rival = Schema<'Rival'>;

const TALLIES = ['won', 'drawn', 'lost'] as const;
/** Among more, people play the field and not each other. */
const MOST_PEOPLE = 8;

/** A hash of counts, by tally and rival. It lasts as long as the player's other counts. */
export const rivalsKey = (keys: Keys, playerId: string): string => keys.named('rivals-of', playerId);

export function planRivals(tx: Transaction, { players, result, teams }: Game, change: 1 | -1): void {
  const people = players.flatMap(({ id }, seat) =>
    id === undefined ? [] : { id, place: result!.places[seat]!, team: teams?.[seat] ?? seat },
  );
  if (people.length > MOST_PEOPLE) return;
  for (const own of people) {
    for (const other of people) {
      // Among many, two who share a place are team-mates, or have both lost to a third.
      if (other.team === own.team || (own.place === other.place && players.length > 2)) continue;
      const tally = TALLIES[Math.sign(own.place - other.place) + 1]!;
      tx.hincrby(rivalsKey(tx.keys, own.id), `${tally} ${other.id}`, change);
    }
  }
}

const idIn = (field: string): string => field.slice(field.indexOf(' ') + 1);
export const gamesWith = ({ won, drawn, lost }: Rival): number => won + drawn + lost;

export async function readRival(store: AppStore, playerId: string, otherId: string): Promise<Rival> {
  const [counts, name] = await Promise.all([
    store.hmget(
      rivalsKey(store.keys, playerId),
      TALLIES.map((tally) => `${tally} ${otherId}`),
    ),
    readName(store, otherId),
  ]);
  const [won = 0, drawn = 0, lost = 0] = counts.map(Number);
  // A stranger's name is not this player's to look up.
  return { playerId: otherId, name: (won + drawn + lost > 0 && name) || null, won, drawn, lost };
}

/** The most played first. */
export async function readRivals(store: AppStore, playerId: string, limit: number): Promise<Rival[]> {
  const totals = new Map<string, number>();
  for (const [field, count] of await store.hgetall(rivalsKey(store.keys, playerId)))
    totals.set(idIn(field), (totals.get(idIn(field)) ?? 0) + Number(count));
  const most = [...totals]
    .filter(([, games]) => games > 0)
    .sort((one, other) => other[1] - one[1] || (one[0] < other[0] ? -1 : 1));
  return Promise.all(most.slice(0, limit).map(([otherId]) => readRival(store, playerId, otherId)));
}

const RIVALS_AT_ONCE = 200;

/** Each count is kept by both players, so the erased one's own say whose to remove. */
export async function eraseRivals(context: Context, last: Transaction, playerId: string): Promise<void> {
  const key = rivalsKey(last.keys, playerId);
  const others = [...new Set([...(await last.store.hgetall(key)).keys()].map(idIn))];
  while (others.length > 0) {
    const batch = others.splice(0, RIVALS_AT_ONCE);
    await inTransaction(context, { app: last.keys.app }, (tx) => {
      for (const id of batch) for (const tally of TALLIES) tx.hdel(rivalsKey(tx.keys, id), `${tally} ${playerId}`);
    });
  }
  last.del(key);
}
