import type { AppStore } from '../core/store/app-store.js';
import type { Transaction } from '../core/store/transaction.js';

/** What a step is given to change one app's data with. */
export interface Migrating {
  store: AppStore;
  /** Every key that begins so, less that beginning. A caller's text in it is still percent-encoded. */
  namesUnder(prefix: string): Promise<string[]>;
  /** One atomic commit, planned again after a conflict. It is not made once any instance has finished the step. */
  change(plan: (tx: Transaction) => unknown): Promise<void>;
  /** `change` for a few items at a time. */
  changeEach<Item>(items: readonly Item[], plan: (tx: Transaction, item: Item) => unknown): Promise<void>;
}

/**
 * A change of stored keys, made before an app is served. Several instances may run it at once, and one that is killed
 * starts it again, so it must leave data that is already in the new form as it is. It runs on new apps too.
 */
export interface Migration {
  /** Stored, to mark the step as done. */
  name: string;
  run(migrating: Migrating): Promise<void>;
  /** Whether an instance of an older release has left more to do since. */
  isNeededAgain?(store: AppStore): Promise<boolean>;
}
