import { createHash } from 'node:crypto';
import type { MoveInput, Seat } from '../../games/module.js';
import type { Reader } from './app-store.js';
import type { Keys } from './keys.js';
import { upgradeReceipt } from '../../migrations/records.js';
import type { Transaction } from './transaction.js';

/** What is kept of a request with an idempotency key: only what its game cannot give back. */
export interface Receipt {
  fingerprint: string;
  gameId?: string;
  viewer?: Seat | null;
  hint?: MoveInput;
  /** The answer, or what it is made from, of a call that is about no game. */
  value?: unknown;
  /** The caller's own, such as a chat answer's code. */
  note?: string;
}

/** 128 bits, so that neither a key nor a request is stored as it was sent. */
export function digest(text: string): string {
  return createHash('sha256').update(text).digest('base64url').slice(0, 22);
}

export async function readReceipt(reader: Reader, key: string): Promise<Receipt | null> {
  const text = await reader.get(reader.keys.receipt(digest(key)));
  return text === null ? null : upgradeReceipt(JSON.parse(text) as Receipt);
}

const receiptsOf = (keys: Keys, playerId: string): string => keys.named('receipts-of', playerId);

/** `playerIds` are those whom it quotes, and whose erasure must find it. */
export function planReceipt(tx: Transaction, key: string, receipt: Receipt, playerIds: readonly string[] = []): void {
  const { receiptMs } = tx.store.limits;
  tx.set(tx.keys.receipt(digest(key)), JSON.stringify(receipt), receiptMs);
  for (const index of playerIds.map((id) => receiptsOf(tx.keys, id))) {
    tx.zremBelow(index, tx.now());
    tx.zadd(index, digest(key), tx.now() + receiptMs);
    tx.expireAt(index, tx.now() + receiptMs);
  }
}

const ERASED_AT_ONCE = 100;

/** Blanks what users wrote in some of a player's receipts, which still keep a repeat from acting. Gives whether there are more. */
export async function planEraseFromReceipts(tx: Transaction, playerId: string): Promise<boolean> {
  const index = receiptsOf(tx.keys, playerId);
  const found = await tx.store.zrangeByScore(index, { count: ERASED_AT_ONCE });
  const blank = (_key: string, value: { quoted?: true } | null): unknown =>
    value?.quoted ? { ...value, text: '…' } : value;
  await Promise.all(
    found.map(async ({ member, score: expiresAt }) => {
      const [key, lifeMs] = [tx.keys.receipt(member), expiresAt - tx.now()];
      const receipt = JSON.parse((await tx.get(key)) ?? '{}') as Receipt;
      if (receipt.note && lifeMs > 0)
        tx.set(key, JSON.stringify({ ...receipt, note: JSON.stringify(JSON.parse(receipt.note), blank) }), lifeMs);
      tx.zrem(index, member);
    }),
  );
  tx.markAsRemoval();
  return found.length === ERASED_AT_ONCE;
}
