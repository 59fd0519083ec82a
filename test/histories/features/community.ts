import { expectSame, type Feature, PLAYERS, ROOMS } from '../feature.js';
import { APP } from '../world.js';

const community: Feature = (world) => {
  const { players, rooms } = world;
  const blocks = new Set<string>();
  /** Each game that ended by play, as it then was. */
  const ended: { dates: Record<string, string>; playerIds: string[] }[] = [];
  const entrants = new Map<string, { id?: string }[]>();
  const countsOf = (days, field: string) =>
    Object.fromEntries(days.filter((day) => day[field] > 0).map((day) => [day.date, day[field]]));
  const tally = (dates: string[]) =>
    Object.fromEntries(dates.map((date) => [date, dates.filter((each) => each === date).length]));

  return {
    async onEvent({ type, game, seek }) {
      if (type === 'seek.matched' && seek) {
        const ids = (await world.api.read(`/v1/games/${seek.gameId}`)).players.map(({ id }) => id);
        expect([...blocks]).not.toContain(ids.sort().join(' '));
      }
      // Somebody whose erasure ends their tournament game was counted, though the game no longer names them.
      if (game?.tournamentId && !entrants.has(game.id)) entrants.set(game.id, game.players);
      if (type !== 'game.finished' || game.result.reason === 'aborted') return;
      const { ending, movedSeats } = world.played.get(game.id)!;
      const isUnattended = ['timeout', 'forfeit'].includes(game.result.reason);
      const playerIds = (entrants.get(game.id) ?? game.players).flatMap(({ id }, seat) =>
        id && (movedSeats.has(seat) || !isUnattended) ? id : [],
      );
      ended.push({ dates: ending!.dates, playerIds });
    },
    steps: {
      block: {
        weight: 1,
        args: { player: PLAYERS, other: ['cat', 'dan'] },
        async run({ player, other }) {
          const pair = [players[player].id, players[other].id];
          if (await world.attempt('PUT', `/v1/players/${pair[0]}/blocks/${pair[1]}`)) blocks.add(pair.sort().join(' '));
        },
      },
      'come-and-go': {
        weight: 1,
        args: { player: PLAYERS, room: ROOMS },
        async run({ player, room }) {
          const seats = [players[player], { open: true }, { open: true }];
          const game = await world.attempt('POST', '/v1/games', {
            type: 'word-builder',
            players: seats,
            room: rooms[room].id,
          });
          if (!game) return;
          await world.attempt('POST', `/v1/games/${game.id}/join`, { id: 'passer-by' });
          expect((await world.api.command(game, 'leave', { playerId: players[player].id })).status).toBe('waiting');
          expect((await world.api.command(game, 'leave', { playerId: 'passer-by' })).status).toBe('finished');
        },
      },
      'daily-tournament': {
        weight: 1,
        async run() {
          const startsAt = new Date(world.parlor.now() + 900_000).toISOString();
          const plan = {
            type: 'tic-tac-toe',
            format: 'swiss',
            name: 'Cup',
            repeat: 'day',
            clock: { perMoveSeconds: 600 },
          };
          await world.attempt('POST', '/v1/tournaments', {
            ...plan,
            startsAt,
            players: [players.ann, players.bob, players.cat],
          });
        },
      },
    },
    invariants: {
      async 'games and players by day equal a recount'() {
        for (const room of [undefined, ...Object.values(rooms)]) {
          const scope = world.scopeOf(room);
          const { days } = await world.api.read(`/v1/stats?days=366${room ? `&room=${room.id}` : ''}`);
          // A change of zone can leave games on a day that has not begun there.
          const dates = ended.flatMap((game) => game.dates[scope] ?? []).filter((date) => date <= days.at(-1).date);
          expectSame(`the games of ${scope}`, countsOf(days, 'games'), tally(dates));
          if (room) continue;
          const visits = new Set(ended.flatMap((game) => game.playerIds.map((id) => `${game.dates[APP]} ${id}`)));
          expectSame('players', countsOf(days, 'players'), tally([...visits].map((visit) => visit.slice(0, 10))));
        }
      },
      async 'the champions of a tournament that is kept are its first place'() {
        const champions = await world.readAll('/v1/champions', 'champions');
        for (const { id, status, standings } of await world.readAll('/v1/tournaments', 'tournaments')) {
          const first = standings.filter(({ place, playerId }) => status === 'finished' && place === 1 && playerId);
          const idsOf = (rows) => rows.map(({ playerId }) => playerId).sort();
          expectSame(id, idsOf(champions.filter(({ title }) => title.tournamentId === id)), idsOf(first));
        }
      },
    },
  };
};

export default community;
