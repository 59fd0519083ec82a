import { dateIn, firstDayOf } from '../calendar.js';
import { expectSame, type Feature, TYPES } from '../feature.js';
import { resultsOf, resultsOn, valuesOf, winsOn } from '../recount.js';
import { APP, type Room } from '../world.js';

const PERIODS = ['all', 'day', 'week', 'month', 'last-day', 'last-week', 'last-month'];

const leaderboards: Feature = (world) => {
  const places = () => [undefined, ...Object.values(world.rooms)];

  async function read(room: Room | undefined, board: string, query: Record<string, string | undefined>) {
    const given = Object.entries({ ...query, room: room?.id }).filter(([, value]) => value) as string[][];
    const path = `/v1/leaderboards/${board}?${new URLSearchParams(given)}`;
    return [path, valuesOf((await world.api.read(path)).entries)] as const;
  }

  async function expectWins(room: Room | undefined, board: string, period: string, against?: string) {
    const firstDay = firstDayOf(period, dateIn(world.zoneOf(room), world.parlor.now()));
    const expected = winsOn(world, { scope: world.scopeOf(room), board, period, firstDay, against });
    expectSame(...(await read(room, board, { period, against })), expected);
  }

  return {
    onEvent({ type, room: id, period, podium }) {
      if (type !== 'period.ended') return;
      const room = world.roomWithId(id);
      const scope = world.scopeOf(room);
      const wins = Object.entries(winsOn(world, { scope, board: 'all', period: period.unit, firstDay: period.date }));
      const eligible = wins.filter(([playerId]) => !world.isBanned(playerId, room));
      const values = eligible.map(([, value]) => value).sort((a, b) => b - a);
      const what = `the podium of ${id ?? 'the app'} for the ${period.unit} of ${period.date}`;
      expectSame(
        what,
        podium.slice(0, 3).map(({ value }) => value),
        values.slice(0, 3),
      );
      expect(Object.fromEntries(eligible)).toMatchObject(valuesOf(podium));
    },

    invariants: {
      async 'wins equal a recount'() {
        for (const room of places()) {
          await Promise.all([
            ...PERIODS.map((period) => expectWins(room, 'all', period)),
            ...['all', 'day', 'last-week'].map((period) => expectWins(room, TYPES[0], period)),
            ...['person', 'easy'].map((against) => expectWins(room, TYPES[0], 'all', against)),
            expectWins(room, TYPES[1], 'all'),
          ]);
        }
      },

      async 'fewest moves equal a recount'() {
        for (const room of places()) {
          const results = resultsOn(world, { scope: world.scopeOf(room), board: TYPES[0], against: 'easy' });
          const fewest = {};
          for (const { played, seat, playerId } of results.filter(({ outcome }) => outcome === 'won'))
            fewest[playerId] = Math.min(
              fewest[playerId] ?? Infinity,
              played.game.moves.filter((move) => move.seat === seat).length,
            );
          expectSame(...(await read(room, TYPES[0], { metric: 'fewest-moves', against: 'easy' })), fewest);
        }
      },

      async 'those who have a result have a rating'() {
        for (const room of places()) {
          const rated = resultsOn(world, { scope: world.scopeOf(room), board: TYPES[0] });
          const [path, ratings] = await read(room, TYPES[0], { metric: 'rating' });
          expectSame(path, new Set(Object.keys(ratings)), new Set(rated.map(({ playerId }) => playerId)));
        }
      },

      async 'a rating is the sum of its games’ changes'() {
        const [, ratings] = await read(undefined, TYPES[0], { metric: 'rating' });
        for (const [id, rating] of Object.entries<number>(ratings)) {
          const own = resultsOn(world, { scope: APP, board: TYPES[0] }).filter(({ playerId }) => playerId === id);
          const changes = own.map(({ played, seat }) => played.game.result.ratings[seat]);
          const sum = changes.reduce((total, { before, after }) => total + after - before, 1500);
          // Each change is shown rounded.
          expect(Math.abs(rating - sum)).toBeLessThanOrEqual(changes.length);
        }
      },

      async 'players’ counts equal a recount'() {
        for (const { id } of Object.values(world.players)) {
          const player = await world.attempt('GET', `/v1/players/${id}`);
          for (const type of TYPES) {
            const own = resultsOf(world, APP).filter(
              ({ playerId, played }) => playerId === id && played.game.type === type,
            );
            const count = (wanted: string) => own.filter(({ outcome }) => outcome === wanted).length;
            const { won = 0, drawn = 0, lost = 0, ratings = [] } = player?.stats[type] ?? {};
            expectSame(
              `${id} in ${type}`,
              { won, drawn, lost, rated: ratings[0]?.games ?? 0 },
              {
                won: count('won'),
                drawn: count('drawn'),
                lost: count('lost'),
                rated: resultsOn(world, { scope: APP, board: type }).filter(({ playerId }) => playerId === id).length,
              },
            );
          }
        }
      },
    },
  };
};

export default leaderboards;
