import { type Feature, PLAYERS, ROOM_OR_NONE, ROOMS } from '../feature.js';

const seeks: Feature = (world) => {
  return {
    steps: {
      seek: {
        weight: 5,
        args: {
          player: PLAYERS,
          room: ROOM_OR_NONE,
          anyRoom: [true, true, false],
          computerAfter: [undefined, undefined, 30],
        },
        run: ({ player, room, anyRoom, computerAfter }) =>
          world.seek({
            player: world.players[player],
            room: world.rooms[room]?.id,
            anyRoom,
            computerAfterSeconds: computerAfter,
          }),
      },
      'chat-seek': {
        weight: 4,
        args: { player: PLAYERS, room: ROOMS },
        run: ({ player, room }) => world.say(world.rooms[room], world.players[player], '/tictactoe anyone'),
      },
    },

    onEvent({ type, seek }) {
      if (type !== 'seek.matched' || !seek) return;
      const played = world.played.get(seek.gameId)!;
      played.origins = { ...played.origins, [seek.playerId]: world.roomWithId(seek.room) };
      // A game between two rooms counts on the app's leaderboards alone.
      if (new Set(Object.values(played.origins)).size > 1) played.scope = null;
    },

    async unfinished() {
      const all = await Promise.all([...world.seekIds].map((id) => world.attempt('GET', `/v1/seeks/${id}`)));
      for (const id of world.seekIds) if (!all.some((seek) => seek?.id === id)) world.seekIds.delete(id);
      return all.filter((seek) => seek?.status === 'waiting').map(({ id }) => id);
    },
  };
};

export default seeks;
