import { COMMANDS, type Feature, MOSTLY_ONE_TYPE, nth, NTH, PLAYERS, ROOM_OR_NONE, ROOMS, VIA } from '../feature.js';
import { ENDINGS, makeMoves, playTo } from '../moves.js';

const CLOCKS = { none: undefined, move: { perMoveSeconds: 600 }, bank: { initialSeconds: 600, incrementSeconds: 10 } };

const games: Feature = (world) => {
  const { players, rooms } = world;
  const underWay = (which: number) =>
    nth(
      world.games('active').filter(({ daily }) => !daily),
      which,
    );
  const command = (game, name: string, body = {}) =>
    game && world.attempt('POST', `/v1/games/${game.id}/${name}`, body);
  const create = (type: string, seats, room: string, clock = 'none') =>
    world.attempt('POST', '/v1/games', { type, players: seats, room: rooms[room]?.id, clock: CLOCKS[clock] });

  return {
    steps: {
      duel: {
        weight: 10,
        args: {
          first: PLAYERS,
          second: PLAYERS,
          type: MOSTLY_ONE_TYPE,
          room: ROOM_OR_NONE,
          clock: Object.keys(CLOCKS),
          ending: ENDINGS,
        },
        async run({ first, second, type, room, clock, ending }) {
          if (first !== second)
            await playTo(world, await create(type, [players[first], players[second]], room, clock), ending);
        },
      },
      'play-computer': {
        weight: 4,
        args: { player: PLAYERS, level: ['easy', 'easy', 'master'], room: ROOM_OR_NONE, ending: ENDINGS, via: VIA },
        async run({ player, level, room, ending, via }) {
          const game =
            via === 'chat' && rooms[room]
              ? (await world.say(rooms[room], players[player], `/tictactoe ${level}`)).game
              : await create('tic-tac-toe', [players[player], { computer: level }], room);
          if (!game?.daily) await playTo(world, game, ending, via);
        },
      },
      challenge: {
        weight: 5,
        args: {
          first: PLAYERS,
          second: PLAYERS,
          type: MOSTLY_ONE_TYPE,
          room: ROOMS,
          ending: [...ENDINGS, 'unanswered'],
        },
        async run({ first, second, type, room, ending }) {
          await world.say(rooms[room], players[first], `/${COMMANDS[type]}`, { opponent: players[second] });
          if (ending === 'unanswered') return;
          const { code, game } = await world.say(rooms[room], players[second], '/join');
          if (code === 'started') await playTo(world, game, ending, 'chat');
        },
      },
      'play-on': {
        weight: 6,
        args: { which: NTH, ending: ENDINGS.filter((ending) => ending !== 'unplayed'), via: VIA },
        run: ({ which, ending, via }) => playTo(world, underWay(which), ending, via),
      },
      undo: {
        weight: 2,
        args: { which: NTH },
        async run({ which }) {
          const game = await makeMoves(world, underWay(which), 1);
          for (const seat of [0, 1])
            if (game?.players[seat] && !game.players[seat].computer) await command(game, 'undo', { seat });
        },
      },
      abort: {
        weight: 1,
        args: { which: NTH },
        run: async ({ which }) => command(underWay(which), 'abort', { force: true }),
      },
      rematch: {
        weight: 3,
        args: { which: NTH, ending: ENDINGS },
        async run({ which, ending }) {
          const game = nth(world.games('finished'), which);
          const seat = game?.players.findIndex(({ id }) => id);
          const next = seat >= 0 ? await command(game, 'rematch', { seat }) : undefined;
          await world.catchUp();
          // The rematch of a game between two rooms is between them too.
          const { scope, origins } = world.played.get(game?.id) ?? {};
          if (next && scope === null) Object.assign(world.played.get(next.id)!, { scope, origins });
          await playTo(world, next, ending);
        },
      },
      'repeat-input': {
        weight: 2,
        args: { which: [0, 1, 2, 5, 9] },
        async run({ which }) {
          const isCurrent = (person) => !person || person.isAdmin || Object.values(players).includes(person);
          const inputs = world.inputs.filter(({ body }) => isCurrent(body.user) && isCurrent(body.opponent));
          const input = nth(
            inputs.filter(({ sentAt, roomId }) => world.parlor.now() - sentAt < 600_000 && world.roomWithId(roomId)),
            which,
          );
          if (!input) return;
          const before = world.cursor;
          const { replayed, code } = await world.attempt('POST', `/v1/rooms/${input.roomId}/input`, input.body);
          await world.catchUp();
          if (replayed) expect({ code, cursor: world.cursor }).toEqual({ code, cursor: before });
        },
      },
    },
    unfinished: async () =>
      world
        .games()
        .filter(({ status }) => status !== 'finished')
        .map(({ id }) => id),
  };
};

export default games;
