import { type Feature, PLAYERS, ROOM_OR_NONE } from '../feature.js';
import { playTo } from '../moves.js';
import { resultsIn } from '../recount.js';
import { APP, type Played } from '../world.js';

const DEFAULT_LIMIT = 5;

const farming: Feature = (world) => {
  /** The games that have used up a place, by scope, date and opponents. */
  const counted = new Map<string, Played[]>();

  return {
    steps: {
      farm: {
        weight: 3,
        args: { player: PLAYERS, opponent: ['dan', 'easy'], room: ROOM_OR_NONE, times: [3, 7] },
        async run({ player, opponent, room, times }) {
          const players = [world.players[player], world.players[opponent] ?? { computer: opponent }];
          for (; times > 0 && player !== opponent; times--) {
            const game = await world.attempt('POST', '/v1/games', {
              type: 'tic-tac-toe',
              players,
              room: world.rooms[room]?.id,
            });
            await playTo(world, game, opponent === 'easy' ? 'win' : 'resign');
          }
        },
      },
    },

    onEvent({ type, game }) {
      if (type !== 'game.finished') return;
      if (game.tournamentId) return expect(game.unrankedReason).not.toBe('pair-limit');
      const played = world.played.get(game.id)!;
      const [result] = resultsIn(played);
      if (!result || (result.against !== 'person' && result.outcome !== 'won')) return;
      const opponents = game.players.map(({ id, computer }) => id ?? computer).sort();
      for (const scope of played.scope ? [APP, played.scope] : [APP]) {
        if (scope === APP && played.ending!.isLostToRoomBan) continue;
        const limit = (scope === APP ? null : world.roomWithId(game.room)!.pairLimit) ?? DEFAULT_LIMIT;
        const key = `${scope} ${played.ending!.dates[scope]} ${opponents}`;
        const earlier = (counted.get(key) ?? []).filter(({ voidedIn }) => !voidedIn.has(scope));
        if (earlier.length >= limit) played.pastLimitIn.add(scope);
        else counted.set(key, [...earlier, played]);
      }
    },
  };
};

export default farming;
