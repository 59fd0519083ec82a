import type { Receipt } from '../store/receipts.js';
import type { Call } from './call.js';
import type { Context } from './context.js';
import { findReceipt, transact } from './transact.js';

/** Idempotency for work that is no command, such as a chat's look-up or refusal. */
export class Receipts {
  constructor(private readonly context: Context) {}

  /** What was kept when the call's key was first used, if it was. */
  find(call: Call): Promise<Receipt | null> {
    return findReceipt(this.context, call);
  }

  /** Uses the call's key up. Gives the earlier receipt if it was used already. */
  async keep(call: Call, gameId?: string): Promise<Receipt | null> {
    if (!call.idempotency) return null;
    return transact<Receipt | null>(this.context, call, {
      decide: () => ({ result: null, receipt: { gameId } }),
      replay: (receipt) => receipt,
    });
  }
}
