// Parlor 1.1 gave every rating a place, and so kept no set of the settled ones.
import { parseBoardName } from '../features/leaderboards/index.js';
import { stampsKey } from '../features/leaderboards/store/keys.js';
import { planSettled, readHeldRating } from '../features/leaderboards/store/ratings.js';
import type { Migration } from './step.js';

export const settledRatings: Migration = {
  name: 'settled-ratings',

  async run({ store, namesUnder, changeEach }) {
    const boards = (await namesUnder(stampsKey(store.keys, ''))).filter(
      (name) => parseBoardName(name).metric === 'rating',
    );
    for (const name of boards) {
      await changeEach([...(await store.hgetall(stampsKey(store.keys, name))).keys()], async (tx, playerId) => {
        const held = await readHeldRating(tx, name, playerId);
        if (held) planSettled(tx, name, playerId, held);
      });
    }
  },
};
