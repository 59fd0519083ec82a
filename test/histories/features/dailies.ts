import { addDays, APP_ZONE, dateIn } from '../calendar.js';
import { expectSame, type Feature, PLAYERS, ROOM_OR_NONE, ROOMS } from '../feature.js';
import { valuesOf } from '../recount.js';
import { APP, isStruck, type Played } from '../world.js';

const TYPE = 'word-guess';
const PATH = `/v1/dailies/${TYPE}`;

const dailies: Feature = (world) => {
  const { players, rooms } = world;
  const answers = new Map<string, string>();
  /** Each is a date, a scope and the id of a player who asked to be on that leaderboard. */
  const entered = new Set<string>();
  const tries = new Map<string, number>();
  const today = () => dateIn(APP_ZONE, world.parlor.now());
  const all = () => [...world.played.values()].filter(({ game }) => game.daily && game.players[0].id);
  const isMet = ({ game, voidedIn }: Played) => game.result?.reason === 'guessed' && !voidedIn.has(APP);

  /** Somebody who gives up is shown the word. */
  async function learnAnswer() {
    if (answers.has(today())) return;
    const game = await world.attempt('POST', `${PATH}/games`, { id: 'scout' });
    answers.set(game.daily.date, (await world.api.command(game, 'resign')).state.answer);
  }

  async function finish(game, ending: string) {
    if (game?.status !== 'active' || ending === 'none') return;
    const command = (name: string, body?) => world.attempt('POST', `/v1/games/${game.id}/${name}`, body);
    if (ending === 'resign') return command('resign');
    if (ending === 'second-try') await command('moves', { move: 'crane' });
    await command('moves', { move: answers.get(game.daily.date) });
  }

  function streakOf(playerId: string) {
    const own = all().filter(
      (played) =>
        played.game.players[0].id === playerId &&
        !played.voidedIn.has(APP) &&
        !isStruck(played, { scope: APP, playerId, board: TYPE }),
    );
    const met = new Set(own.filter(isMet).map(({ game }) => game.daily.date));
    const runTo = (date: string) => (met.has(date) ? 1 + runTo(addDays(date, -1)) : 0);
    const isTodayOver = own.some(
      ({ game }) => game.daily.date === today() && game.result && game.result.reason !== 'aborted',
    );
    return { current: runTo(addDays(today(), isTodayOver ? 0 : -1)), best: Math.max(0, ...[...met].map(runTo)) };
  }

  return {
    steps: {
      daily: {
        weight: 7,
        args: { player: PLAYERS, room: ROOM_OR_NONE, ending: ['first-try', 'second-try', 'resign', 'none'] },
        async run({ player, room, ending }) {
          await learnAnswer();
          const game = await world.attempt('POST', `${PATH}/games`, { ...players[player], room: rooms[room]?.id });
          if (game) entered.add(`${game.daily.date} ${world.scopeOf(rooms[room])} ${players[player].id}`);
          await finish(game, ending);
        },
      },
      'finish-daily': {
        weight: 2,
        run: () =>
          finish(
            world.games('active').find(({ daily }) => daily),
            'first-try',
          ),
      },
      'chat-daily': {
        weight: 3,
        args: { player: PLAYERS, room: ROOMS },
        async run({ player, room }) {
          const { code } = await world.say(rooms[room], players[player], '/daily');
          if (code !== 'ignored') entered.add(`${today()} ${world.scopeOf(rooms[room])} ${players[player].id}`);
        },
      },
    },

    // A spectator sees no moves until the day is over.
    onEvent: ({ type, gameId }) => type === 'game.moved' && tries.set(gameId, (tries.get(gameId) ?? 0) + 1),

    invariants: {
      'nobody plays a day twice'() {
        const plays = all().map(({ game }) => `${game.daily.date} ${game.players[0].id}`);
        expect(plays).toEqual([...new Set(plays)]);
      },

      async 'daily leaderboards equal a recount'() {
        for (const date of [...answers.keys()].filter((each) => addDays(each, 30) > today())) {
          for (const room of [undefined, ...Object.values(rooms)]) {
            const scope = world.scopeOf(room);
            const expected = {};
            for (const played of all().filter((each) => isMet(each) && each.game.daily.date === date)) {
              const playerId = played.game.players[0].id;
              const isOn = scope === APP || entered.has(`${date} ${scope} ${playerId}`);
              if (isOn && !played.voidedIn.has(scope) && !isStruck(played, { scope, playerId, board: TYPE }))
                expected[playerId] = tries.get(played.game.id);
            }
            const path = `${PATH}?date=${date}${room ? `&room=${room.id}` : ''}`;
            expectSame(path, valuesOf((await world.api.read(path)).entries), expected);
          }
        }
      },

      async 'streaks equal a recount'() {
        for (const { id } of Object.values(players)) {
          const { current = 0, best = 0 } = (await world.attempt('GET', `/v1/players/${id}`))?.streaks[TYPE] ?? {};
          expectSame(`the streak of ${id}`, { current, best }, streakOf(id));
        }
      },
    },
  };
};

export default dailies;
