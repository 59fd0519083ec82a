// Parlor 1.1 gave every rating a place, and so kept no set of the settled ones.
import { parseBoardName } from '../core/store/keys.js';
import { planSettled, readHeldRating } from '../features/leaderboards/store/ratings.js';
import type { Step } from './step.js';

export const settledRatings: Step = {
  name: 'settled-ratings',

  async run({ store, namesUnder, changeEach }) {
    const boards = (await namesUnder(store.keys.stamps(''))).filter((name) => parseBoardName(name).metric === 'rating');
    for (const name of boards) {
      await changeEach([...(await store.hgetall(store.keys.stamps(name))).keys()], async (tx, playerId) => {
        const held = await readHeldRating(tx, name, playerId);
        if (held) planSettled(tx, name, playerId, held);
      });
    }
  },
};
