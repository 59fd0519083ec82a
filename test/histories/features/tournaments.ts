import { expectSame, type Feature, nth, NTH, PLAYERS, ROOM_OR_NONE, ROOMS, VIA } from '../feature.js';
import { playTo } from '../moves.js';

const FORMATS = ['knockout', 'round-robin', 'swiss'];
const isLive = ({ status }) => status === 'open' || status === 'running';

const tournaments: Feature = (world) => {
  const { players, rooms } = world;
  const all = () => world.readAll('/v1/tournaments', 'tournaments');
  const live = async (which: number) => nth((await all()).filter(isLive).reverse(), which);

  /** A knockout pair that starts afresh no longer lists its earlier games. */
  const hasMoved = ({ rounds }, playerId: string) =>
    rounds
      .flatMap(({ pairings }) => pairings.flatMap(({ gameIds }) => gameIds.flatMap((id) => world.played.get(id) ?? [])))
      .some(({ game, movedSeats }) => [...movedSeats].some((seat) => game.players[seat].id === playerId));

  /** A bye, a forfeit and a drawn knockout are taken as the pairing gives them, and all else from its last game. */
  function pointsOf(pairing, entrant: number, playerId: string, format: string): number {
    const given = pairing.points[pairing.players.indexOf(entrant)];
    const played = world.played.get(pairing.gameIds.at(-1));
    if (!played) return given;
    const { result, players: seats } = played.game;
    if (played.voidedIn.size > 0 || result.reason === 'aborted') return 0;
    if (result.winner === null) return format === 'knockout' ? given : 0.5;
    return Number(seats[result.winner].id === playerId);
  }

  return {
    steps: {
      tournament: {
        weight: 3,
        args: {
          format: FORMATS,
          room: ROOM_OR_NONE,
          size: [1, 2, 3, 4, 4],
          clock: [null, 600],
          start: ['now', 'now', 'later', 'never'],
        },
        async run({ format, room, size, clock, start }) {
          // REST may open several in a room, and chat or a room's move may not.
          if ((await all()).some((each) => isLive(each) && each.room === rooms[room]?.id)) return;
          const made = await world.attempt('POST', '/v1/tournaments', {
            ...{ type: 'tic-tac-toe', format, room: rooms[room]?.id, players: Object.values(players).slice(0, size) },
            clock: clock && { perMoveSeconds: clock },
            startsAt: start === 'later' ? new Date(world.parlor.now() + 1_800_000).toISOString() : undefined,
          });
          if (made && start === 'now') await world.attempt('POST', `/v1/tournaments/${made.id}/start`);
        },
      },
      'chat-tournament': {
        weight: 1,
        args: { player: PLAYERS, room: ROOMS, format: FORMATS },
        run: ({ player, room, format }) =>
          world.say(rooms[room], players[player], `/tournament tictactoe ${format} in=10m`),
      },
      'tournament-command': {
        weight: 3,
        args: { command: ['join', 'join', 'join', 'leave', 'start', 'cancel'], which: NTH, player: PLAYERS, via: VIA },
        async run({ command, which, player, via }) {
          const [tournament, person] = [await live(which), players[player]];
          if (!tournament) return;
          const room = world.roomWithId(tournament.room);
          if (via === 'chat' && room) return world.say(room, person, `/tournament ${command}`);
          const body = { join: person, leave: { playerId: person.id } }[command];
          await world.attempt('POST', `/v1/tournaments/${tournament.id}/${command}`, body);
        },
      },
      'play-round': {
        weight: 5,
        args: { ending: ['win', 'resign', 'resign', 'draw'] },
        async run({ ending }) {
          for (const game of world.games('active').filter(({ tournamentId }) => tournamentId))
            await playTo(world, game, ending);
        },
      },
    },

    invariants: {
      async 'standings equal a recount'() {
        for (const tournament of await all()) {
          const pairings = tournament.rounds.flatMap((round) => round.pairings);
          for (const { player, playerId, points, withdrawn } of tournament.standings.filter((row) => row.playerId)) {
            const own = pairings.filter((pairing) => pairing.players.includes(player) && pairing.points);
            const sum = own.reduce(
              (total, pairing) => total + pointsOf(pairing, player, playerId, tournament.format),
              0,
            );
            // A no-show who never played scores nothing, and a later ban hides that they were one.
            const isAbsent =
              ['no-show', 'banned'].includes(withdrawn) && !hasMoved(tournament, playerId) && points === 0;
            if (!isAbsent) expectSame(`the points of ${playerId} in ${tournament.id}`, points, sum);
          }
        }
      },

      async 'a champion has earned it'() {
        for (const tournament of (await all()).filter(({ status }) => status === 'finished')) {
          for (const { playerId } of tournament.standings.filter((row) => row.place === 1 && row.playerId)) {
            const isBanned = world.isBanned(playerId, world.roomWithId(tournament.room));
            const games = world.games().filter(({ tournamentId }) => tournamentId === tournament.id);
            const nobodyCame = games.every(({ moves, result }) => moves.length === 0 && result.reason === 'timeout');
            expectSame(
              `${playerId} in ${tournament.id}`,
              { isBanned, nobodyCame },
              { isBanned: false, nobodyCame: false },
            );
          }
        }
      },

      async 'a room has one tournament at a time'() {
        const inRooms = (await all()).filter((each) => isLive(each) && each.room).map(({ room }) => room);
        expect(inRooms).toEqual([...new Set(inRooms)]);
      },
    },

    unfinished: async () => (await all()).filter(isLive).map(({ id }) => id),
  };
};

export default tournaments;
