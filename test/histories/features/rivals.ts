import { expectSame, type Feature } from '../feature.js';
import { resultsOf } from '../recount.js';
import { APP } from '../world.js';

const rivals: Feature = (world) => ({
  invariants: {
    async 'records against rivals equal a recount'() {
      for (const { id } of Object.values(world.players)) {
        const expected = {};
        for (const { played, seat } of resultsOf(world, APP).filter(({ playerId }) => playerId === id)) {
          const { players, teams, result } = played.game;
          for (const [each, { id: other }] of players.entries()) {
            const lead = result.places[each] - result.places[seat];
            const isRival =
              each !== seat && (!teams || teams[each] !== teams[seat]) && (lead !== 0 || players.length === 2);
            if (other && isRival)
              (expected[other] ??= { won: 0, drawn: 0, lost: 0 })[lead > 0 ? 'won' : lead < 0 ? 'lost' : 'drawn']++;
          }
        }
        const { rivals: found = [] } = (await world.attempt('GET', `/v1/players/${id}/rivals`)) ?? {};
        const counts = found.map(({ playerId, won, drawn, lost }) => [playerId, { won, drawn, lost }]);
        expectSame(`the rivals of ${id}`, Object.fromEntries(counts), expected);
      }
    },
  },
});
export default rivals;
