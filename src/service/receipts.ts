import { load } from '../store/games.js';
import type { Receipt } from '../store/receipts.js';
import type { Call } from './call.js';
import type { Context } from './context.js';
import { requireSameRequest, transact } from './transact.js';

/** Idempotency for work that is not one game command, such as an analysis or a chat input. */
export class Receipts {
  constructor(private readonly context: Context) {}

  /** What was kept when the call's key was first used, if it was. */
  async find({ app, idempotency }: Call): Promise<Receipt | null> {
    if (!idempotency) return null;
    const { receipt } = await load(this.context.store(app), undefined, idempotency.key);
    if (receipt) requireSameRequest(receipt, idempotency.fingerprint);
    return receipt;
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
