import { expectSame, type Feature, ROOM_OR_NONE, TYPES, VIA } from '../feature.js';
import { resultsOf, valuesOf } from '../recount.js';
import { APP, isStruck, type Played } from '../world.js';

const seasons: Feature = (world) => {
  const present = new Map<string, number>();
  /** By scope: a game's season, and how many strikes it had when that season ended. */
  const notes = new Map<Played, Record<string, { season: number; strikesAtEnd?: number }>>();

  /** Emptying a leaderboard spares past seasons, and a removal does not. */
  function winsIn(scope: string, season: number, board: string) {
    const wins = {};
    for (const { played, playerId, outcome } of resultsOf(world, scope)) {
      const { season: own, strikesAtEnd = Infinity } = notes.get(played)![scope];
      const strikes = played.strikes.filter((strike, index) => index < strikesAtEnd || strike.playerId);
      const counts = own === season && outcome === 'won' && ['all', played.game.type].includes(board);
      if (counts && !played.pastLimitIn.has(scope) && !isStruck({ ...played, strikes }, { scope, playerId, board }))
        wins[playerId] = (wins[playerId] ?? 0) + 1;
    }
    return wins;
  }

  return {
    onEvent({ type, gameId }) {
      if (type !== 'game.finished') return;
      const played = world.played.get(gameId)!;
      notes.set(
        played,
        Object.fromEntries([APP, played.scope!].map((scope) => [scope, { season: present.get(scope) ?? 1 }])),
      );
    },
    steps: {
      season: {
        weight: 2,
        args: { room: ROOM_OR_NONE, via: VIA },
        async run({ room: label, via }) {
          const room = world.rooms[label];
          const scope = world.scopeOf(room);
          if (via === 'chat' && room) await world.sayAsAdmin(room, '/season yes');
          else await world.attempt('POST', '/v1/seasons', { room: room?.id });
          present.set(scope, (present.get(scope) ?? 1) + 1);
          for (const [played, note] of notes) if (note[scope]) note[scope].strikesAtEnd ??= played.strikes.length;
        },
      },
    },
    invariants: {
      async 'each season’s wins and podium equal a recount'() {
        for (const room of [undefined, ...Object.values(world.rooms)]) {
          const [scope, query] = [world.scopeOf(room), room ? `room=${room.id}` : 'limit=20'];
          const { seasons: listed } = await world.api.read(`/v1/seasons?${query}`);
          expectSame(`the season of ${scope}`, listed[0].number, present.get(scope) ?? 1);
          for (const { number, podium } of listed) {
            for (const board of ['all', TYPES[0]]) {
              const path = `/v1/leaderboards/${board}?season=${number}&${query}`;
              expectSame(path, valuesOf((await world.api.read(path)).entries), winsIn(scope, number, board));
            }
            expect(winsIn(scope, number, 'all')).toMatchObject(valuesOf(podium));
          }
        }
      },
    },
  };
};

export default seasons;
