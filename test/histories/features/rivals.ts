import { expectSame, type Feature } from '../feature.js';
import { resultsOf } from '../recount.js';
import { APP } from '../world.js';

const rivals: Feature = (world) => ({
  invariants: {
    async 'records against rivals equal a recount'() {
      for (const { id } of Object.values(world.players)) {
        const expected = {};
        for (const { played, seat, outcome } of resultsOf(world, APP).filter(({ playerId }) => playerId === id)) {
          const other = played.game.players[1 - seat]?.id;
          if (other) (expected[other] ??= { won: 0, drawn: 0, lost: 0 })[outcome]++;
        }
        const { rivals: found = [] } = (await world.attempt('GET', `/v1/players/${id}/rivals`)) ?? {};
        const counts = found.map(({ playerId, won, drawn, lost }) => [playerId, { won, drawn, lost }]);
        expectSame(`the rivals of ${id}`, Object.fromEntries(counts), expected);
      }
    },
  },
});
export default rivals;
