// Parlor 1.1 kept all due work but games' in a second set.
import type { AppStore } from '../core/store/app-store.js';
import type { Migration } from './step.js';

const MOVED_AT_ONCE = 200;

const secondSetOf = ({ keys }: AppStore): string => keys.named('due', 'other');
const hasSecondSet = (store: AppStore): Promise<boolean> => store.exists(secondSetOf(store));

export const oneDueSet: Migration = {
  name: 'one-due-set',
  isNeededAgain: hasSecondSet,

  async run({ store, change }) {
    while (await hasSecondSet(store)) {
      await change(async (tx) => {
        const rows = await store.zrangeByScore(secondSetOf(store), { count: MOVED_AT_ONCE });
        const held = await Promise.all(rows.map(({ member }) => store.zscore(tx.keys.due, member)));
        rows.forEach(({ member, score }, index) => {
          tx.zrem(secondSetOf(store), member);
          // 1.1 ran its own migration as due work. Of two times the earlier is safe, since a handler checks.
          if (!member.startsWith('upgrade:')) tx.zadd(tx.keys.due, member, Math.min(score, held[index] ?? Infinity));
        });
      });
    }
  },
};
