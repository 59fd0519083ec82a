import { COMMANDS, expectSame, type Feature, nth, NTH, PLAYERS, ROOM_OR_NONE, ROOMS, TYPES, VIA } from '../feature.js';
import { resultsOf } from '../recount.js';
import { APP, type Room } from '../world.js';

const BOARDS = ['all', 'all', TYPES[0]];

const moderation: Feature = (world) => {
  const { players, rooms } = world;
  const inRoom = (room?: Room) => (room ? `?room=${room.id}` : '');

  async function setBan(player, room: Room | undefined, via: string, isOn: boolean) {
    if (via === 'chat' && room) await world.sayAsAdmin(room, isOn ? '/ban' : '/unban', player);
    else await world.attempt(isOn ? 'PUT' : 'DELETE', `/v1/bans/${player.id}${inRoom(room)}`);
    world.bans[isOn ? 'add' : 'delete'](`${world.scopeOf(room)} ${player.id}`);
    if (!isOn && room) world.bans.delete(`${room.scope} ${player.id}`);
  }

  return {
    steps: {
      ban: {
        weight: 2,
        args: { player: PLAYERS, room: ROOM_OR_NONE, via: VIA },
        run: ({ player, room, via }) => setBan(players[player], rooms[room], via, true),
      },
      'timed-ban': {
        weight: 1,
        args: { player: PLAYERS, room: ROOM_OR_NONE },
        async run({ player, room }) {
          const { id } = players[player];
          await world.attempt('PUT', `/v1/bans/${id}${inRoom(rooms[room])}`, {
            seconds: 20,
            reason: id,
            by: players.dan.id,
          });
          const ban = `${world.scopeOf(rooms[room])} ${id}`;
          world.bans.add(ban);
          await world.catchUp();
          await world.parlor.advance(19_000);
          await world.catchUp();
          await world.parlor.advance(1000);
          world.bans.delete(ban);
        },
      },
      'void-player': {
        weight: 1,
        args: { player: PLAYERS, room: ROOM_OR_NONE },
        async run({ player, room }) {
          const [after, { id }, scope] = [world.cursor, players[player], world.scopeOf(rooms[room])];
          const { voided } = await world.attempt('POST', `/v1/players/${id}/void`, { room: rooms[room]?.id });
          const { events } = await world.api.read(`/v1/events?after=${after}&types=game.voided&limit=100`);
          // A daily from elsewhere leaves the room's board with no change to its game.
          const dailies = [...world.played.values()].filter(
            ({ game }) => rooms[room] && game.daily && game.result && game.players[0].id === id,
          );
          expect(voided).toBeGreaterThanOrEqual(events.length);
          expect(voided).toBeLessThanOrEqual(events.length + dailies.length);
          for (const played of dailies) played.voidedIn.add(scope);
          for (const played of events.map(({ gameId }) => world.played.get(gameId)!))
            played.voidedIn.add(scope).add(played.scope);
          expect(resultsOf(world, scope).filter(({ playerId }) => playerId === id).length).toBe(0);
        },
      },
      unban: {
        weight: 2,
        args: { which: NTH, via: VIA },
        async run({ which, via }) {
          const [scope, id] = nth([...world.bans], which)?.split(' ') ?? [];
          const player = Object.values(players).find((each) => each.id === id);
          if (player)
            await setBan(
              player,
              Object.values(rooms).find((room) => [room.scope, world.scopeOf(room)].includes(scope)),
              via,
              false,
            );
        },
      },
      void: {
        weight: 4,
        args: { which: NTH },
        async run({ which }) {
          const game = nth(world.games('finished'), which);
          if (!game) return;
          await world.api.command(game, 'void');
          const played = world.played.get(game.id)!;
          played.voidedIn.add(APP).add(played.scope);
        },
      },
      'admin-void': {
        weight: 3,
        args: { player: PLAYERS, room: ROOMS },
        async run({ player, room }) {
          const after = world.cursor;
          await world.sayAsAdmin(rooms[room], '/void', players[player]);
          for (const { game } of (await world.api.read(`/v1/events?after=${after}&types=game.voided`)).events) {
            expect(game).toMatchObject({ room: rooms[room].id, players: expect.arrayContaining([players[player]]) });
            const played = world.played.get(game.id)!;
            played.voidedIn.add(played.scope);
          }
        },
      },
      remove: {
        weight: 3,
        args: { player: PLAYERS, board: BOARDS, room: ROOM_OR_NONE, via: VIA },
        async run({ player, board, room: label, via }) {
          const [room, { id }] = [rooms[label], players[player]];
          const isDone =
            via === 'chat' && room
              ? (await world.sayAsAdmin(room, `/remove ${COMMANDS[board] ?? ''}`, players[player])).code === 'remove'
              : await world.attempt('DELETE', `/v1/leaderboards/${board}/players/${id}${inRoom(room)}`);
          if (isDone)
            world.strike({
              scope: room && world.scopeOf(room),
              playerId: id,
              type: board === 'all' ? undefined : board,
            });
        },
      },
      empty: {
        weight: 1,
        args: { board: BOARDS, room: ROOM_OR_NONE },
        async run({ board, room }) {
          await world.attempt('DELETE', `/v1/leaderboards/${board}${inRoom(rooms[room])}`);
          const scope = world.scopeOf(rooms[room]);
          for (const each of board === 'all' ? ['all', ...TYPES] : [board]) world.strike({ scope, board: each });
        },
      },
    },

    invariants: {
      async 'the lists of bans are those that were set'() {
        for (const room of [undefined, ...Object.values(rooms)]) {
          const scopes = [room?.scope, world.scopeOf(room)];
          const listed = (await world.readAll(`/v1/bans${inRoom(room)}`, 'bans')).map(({ playerId }) => playerId);
          const expected = [...world.bans].map((ban) => ban.split(' ')).filter(([scope]) => scopes.includes(scope));
          expectSame(`the bans of ${room?.id ?? APP}`, listed.sort(), expected.map(([, id]) => id).sort());
        }
      },
    },
  };
};

export default moderation;
