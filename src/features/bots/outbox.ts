import type { Call } from '../../core/service/call.js';
import type { Context } from '../../core/service/context.js';
import { inTransaction } from '../../core/service/transact.js';
import type { AppStore } from '../../core/store/app-store.js';
import type { Keys } from '../../core/store/keys.js';
import { readName } from '../../core/store/players.js';
import type { Transaction } from '../../core/store/transaction.js';
import { placeOf, PLATFORM_NAMES, platformOf, type Envelope, type Letter, type PlatformName } from './connector.js';

/** A letter that has not been taken by then is given up on. */
export const LETTER_LIFE_MS = 86_400_000;

const envelopesKey = (keys: Keys, platform: PlatformName): string => keys.named('bot-outbox', platform);
const enclosureKey = (keys: Keys, id: string): string => keys.named('bot-enclosure', id);
/** The ids of the letters that a game's clock waits for. */
const heldKey = (keys: Keys, gameId: string): string => keys.named('bot-held', gameId);

function planEnvelope(tx: Transaction, envelope: Envelope): void {
  const key = envelopesKey(tx.keys, platformOf(envelope.room)!);
  tx.hset(key, envelope.id, JSON.stringify(envelope));
  tx.expireAt(key, tx.now() + LETTER_LIFE_MS);
}

export function planLetter(tx: Transaction, { png, buttons, ...envelope }: Letter): void {
  planEnvelope(tx, envelope);
  tx.set(enclosureKey(tx.keys, envelope.id), JSON.stringify({ png, buttons }), LETTER_LIFE_MS);
  for (const key of envelope.holds.map((gameId) => heldKey(tx.keys, gameId))) {
    tx.hset(key, envelope.id, '');
    tx.expireAt(key, tx.now() + LETTER_LIFE_MS);
  }
}

/** Frees the picture of a letter that has been replaced. Its envelope stays, for its mentions and its clocks. */
export function planEmpty(tx: Transaction, id: string): void {
  tx.del(enclosureKey(tx.keys, id));
}

export function planRemove(tx: Transaction, { id, room, holds }: Envelope): void {
  tx.hdel(envelopesKey(tx.keys, platformOf(room)!), id);
  planEmpty(tx, id);
  for (const gameId of holds) tx.hdel(heldKey(tx.keys, gameId), id);
}

/** The oldest first. */
export async function readEnvelopes(store: AppStore, platform: PlatformName): Promise<Envelope[]> {
  const stored = await store.hgetall(envelopesKey(store.keys, platform));
  return [...stored.values()].map((text) => JSON.parse(text) as Envelope).sort((one, other) => one.order - other.order);
}

/** As it is now, since any instance may have erased or moved it. `null` too if it has been sent or replaced. */
export async function readLetter(store: AppStore, { id, room }: Envelope): Promise<Letter | null> {
  const [envelope, enclosure] = await Promise.all([
    store.hget(envelopesKey(store.keys, platformOf(room)!), id),
    store.get(enclosureKey(store.keys, id)),
  ]);
  return envelope && enclosure ? ({ ...JSON.parse(envelope), ...JSON.parse(enclosure) } as Letter) : null;
}

export const isBoardWaiting = (store: AppStore, gameId: string): Promise<boolean> =>
  store.exists(heldKey(store.keys, gameId));

/** What is left of a name under any platform's escaping. */
const wordsIn = (text: string): string =>
  ` ${
    text
      .replace(/&\w+;|<\/?\w+>/g, ' ')
      .match(/[\p{L}\p{N}\p{Extended_Pictographic}]+/gu)
      ?.join(' ') ?? ''
  } `;

/** A leaderboard or a podium does not list whom it names, so its text is searched. */
export async function eraseLetters(context: Context, last: Transaction, playerId: string): Promise<void> {
  const { store } = last;
  const [name, ...outboxes] = await Promise.all([
    readName(store, playerId),
    ...PLATFORM_NAMES.map((platform) => readEnvelopes(store, platform)),
  ]);
  const shownAs = wordsIn(name || playerId);
  const namesPlayer = ({ players, room, version, text }: Envelope): boolean =>
    [...players, placeOf(room).chat].includes(playerId) ||
    (version === undefined && shownAs.trim() !== '' && wordsIn(text).includes(shownAs));
  const found = outboxes.flat().filter(namesPlayer);
  if (found.length === 0) return;
  await inTransaction(context, { app: store.keys.app }, (tx) => found.forEach((envelope) => planRemove(tx, envelope)));
}

/** A letter is written in one platform's markup, so it is dropped if its room leaves that platform. */
export async function moveLetters(context: Context, { app }: Call, from: string, to: string): Promise<void> {
  const platform = platformOf(from);
  if (!platform) return;
  const found = (await readEnvelopes(context.store(app), platform)).filter(({ room }) => room === from);
  await inTransaction(context, { app }, async (tx) => {
    const stored = await Promise.all(found.map(({ id }) => tx.hget(envelopesKey(tx.keys, platform), id)));
    for (const envelope of found.filter((_, index) => stored[index])) {
      // The messages that it answered stay behind in the old chat.
      if (platformOf(to) !== platform || envelope.isReaction) planRemove(tx, envelope);
      else planEnvelope(tx, { ...envelope, room: to, cause: undefined, isEdit: false, endsPlaceholder: false });
    }
  });
}
