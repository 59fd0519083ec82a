import { ZONES } from '../calendar.js';
import { expectSame, type Feature, ROOMS, TYPES } from '../feature.js';
import { resultsOn } from '../recount.js';
import type { Room } from '../world.js';

const rooms: Feature = (world) => {
  const formerIds: string[] = [];
  const all = () => Object.values(world.rooms);
  const settingsOf = ({ timeZone, pairLimit, ladder }: Room) => ({ timeZone, pairLimit, ladder: ladder?.id ?? null });

  /** The room that had the id is now one with the room that moved. */
  function merge(target: Room, moved: Room) {
    for (const room of all()) if (room.ladder === target) room.ladder = moved;
    moved.timeZone ??= target.timeZone;
    moved.pairLimit ??= target.pairLimit;
    moved.ladder ??= target.ladder;
    if (target.ladder) world.handBansOver(moved);
  }

  async function expectNoFormerId() {
    if (formerIds.length === 0) return;
    const seeks = await Promise.all([...world.seekIds].map((id) => world.attempt('GET', `/v1/seeks/${id}`)));
    const shown = [
      ...world.games(),
      ...seeks.filter((seek) => seek?.status === 'waiting'),
      ...(await world.readAll('/v1/tournaments', 'tournaments')),
      ...(await Promise.all(all().map(({ id }) => world.api.read(`/v1/rooms/${id}`)))),
    ];
    expect(shown.filter((each) => formerIds.some((id) => JSON.stringify(each).includes(id)))).toEqual([]);
  }

  return {
    steps: {
      settings: {
        weight: 3,
        args: {
          room: ROOMS,
          zone: Object.keys(ZONES),
          pairLimit: [null, null, 2, 9],
          ladder: ['red', 'green', 'none', 'none'],
        },
        async run({ room: label, zone, pairLimit, ladder }) {
          const room = world.rooms[label];
          const changed = {
            ...room,
            timeZone: zone,
            pairLimit,
            ladder: ladder === label ? null : (world.rooms[ladder] ?? null),
          };
          const joins = changed.ladder !== room.ladder;
          await world.api.put(`/v1/rooms/${room.id}`, settingsOf(changed));
          Object.assign(room, changed);
          if (joins) world.handBansOver(room);
        },
      },
      'move-room': {
        weight: 2,
        args: { room: ROOMS, to: ['new', 'new', 'green'], seeker: ['ann', 'none'] },
        async run({ room: label, to, seeker }) {
          const [room, target] = [world.rooms[label], world.rooms[to] ?? world.newRoom(label)];
          if (room === target) return;
          // A seek is short-lived, so chance alone would seldom move a room that has one.
          if (world.players[seeker]) await world.seek({ player: world.players[seeker], room: room.id });
          const atStake = target.ladder ? [] : resultsOn(world, { scope: target.scope, board: TYPES[0] });
          const answer = await world.attempt('POST', `/v1/rooms/${room.id}/move`, { to: target.id });
          if (to === 'new') expect(answer).toBeDefined();
          if (!answer) return;
          expectSame(
            'results that the move loses',
            atStake.map(({ playerId }) => playerId),
            [],
          );
          formerIds.push(room.id);
          room.id = target.id;
          merge(target, room);
          if (to !== 'new') world.rooms[to] = world.newRoom(to);
          await world.rereadGames();
          await expectNoFormerId();
        },
      },
    },

    onEvent: ({ room }) => expect(formerIds).not.toContain(room),

    invariants: {
      'nothing names a moved room': expectNoFormerId,

      async 'a moved room leaves nothing behind'() {
        for (const id of formerIds) {
          const lists = { games: 'games', tournaments: 'tournaments', bans: 'bans', 'leaderboards/all': 'entries' };
          for (const [path, field] of Object.entries(lists))
            expectSame(`${path} of ${id}`, await world.readAll(`/v1/${path}?room=${id}`, field), []);
        }
      },

      async 'rooms keep their settings'() {
        for (const room of all()) expect(await world.api.read(`/v1/rooms/${room.id}`)).toMatchObject(settingsOf(room));
      },
    },
  };
};

export default rooms;
