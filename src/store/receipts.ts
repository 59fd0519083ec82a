import { createHash } from 'node:crypto';
import type { MoveInput, Seat } from '../games/rules.js';
import type { Plan } from './plan.js';
import type { Space } from './space.js';

/** What is kept of a request with an idempotency key: only what its game cannot give back. */
export interface Receipt {
  fingerprint: string;
  gameId?: string;
  viewer?: Seat | null;
  hint?: MoveInput;
  /** The caller's own, such as a chat answer's code. */
  note?: string;
}

/** 128 bits, so that neither a key nor a request is stored as it was sent. */
export function digest(text: string): string {
  return createHash('sha256').update(text).digest('base64url').slice(0, 22);
}

export const receiptKey = ({ keys }: Space, key: string): string => keys.receipt(digest(key));

export function planReceipt(plan: Plan, key: string, receipt: Receipt): void {
  const place = plan.key(receiptKey(plan.space, key), 'string');
  plan.guard('', 'GET', place);
  plan.write('SET', place, JSON.stringify(receipt), 'PX', String(plan.space.limits.receiptMs));
}
