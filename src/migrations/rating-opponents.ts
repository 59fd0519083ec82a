// Parlor 1.0 did not count a rating's different opponents, so such a rating is given enough to be settled by its games alone.
import { STAMP_LENGTH } from '../core/store/drivers/driver.js';
import { parseBoardName } from '../features/leaderboards/index.js';
import { stampsKey } from '../features/leaderboards/store/keys.js';
import type { Migration } from './step.js';

/** No digest has a question mark. */
const UNKNOWN_OPPONENTS = ['?1', '?2', '?3'];

export const ratingOpponents: Migration = {
  name: 'rating-opponents',

  async run({ store, namesUnder, changeEach }) {
    const boards = (await namesUnder(stampsKey(store.keys, ''))).filter(
      (name) => parseBoardName(name).metric === 'rating',
    );
    for (const stamps of boards.map((name) => stampsKey(store.keys, name))) {
      await changeEach([...(await store.hgetall(stamps)).keys()], async (tx, playerId) => {
        const entry = await tx.hget(stamps, playerId);
        if (entry === null) return;
        const rating = JSON.parse(entry.slice(STAMP_LENGTH)) as object;
        if ('opponents' in rating) return;
        const counted = JSON.stringify({ ...rating, opponents: UNKNOWN_OPPONENTS });
        tx.hset(stamps, playerId, entry.slice(0, STAMP_LENGTH) + counted);
      });
    }
  },
};
