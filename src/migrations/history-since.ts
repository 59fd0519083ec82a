// Parlor 1.1 kept no rivals, rating graph or spread of guesses, so a void must not take its games out of them.
import { historySinceKey } from '../features/history/index.js';
import type { Migration } from './step.js';

export const historySince: Migration = {
  name: 'history-since',

  run: ({ change }) =>
    change(async (tx) => {
      const hasPlayers = await tx.store.exists(tx.keys.names);
      if (hasPlayers && (await tx.get(historySinceKey(tx.keys))) === null)
        tx.set(historySinceKey(tx.keys), String(tx.now()));
    }),
};
