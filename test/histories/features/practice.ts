import { expectSame, type Feature, nth, NTH, PLAYERS, ROOM_OR_NONE, ROOMS, VIA } from '../feature.js';

const practice: Feature = (world) => {
  const { players, rooms } = world;
  const resign = (game, seat: number) => game && world.attempt('POST', `/v1/games/${game.id}/resign`, { seat });
  const reviews = new Map<string, unknown>();

  return {
    steps: {
      puzzle: {
        weight: 1,
        args: { player: PLAYERS, room: ROOMS, via: VIA, ending: ['resign', 'none'] },
        async run({ player, room, via, ending }) {
          const game =
            via === 'chat'
              ? (await world.say(rooms[room], players[player], '/puzzle gomoku')).game
              : await world.attempt('POST', '/v1/puzzles/gomoku/games', players[player]);
          if (game?.puzzle && ending === 'resign') await resign(game, game.turn);
        },
      },
      swap2: {
        weight: 1,
        args: { first: PLAYERS, second: PLAYERS, room: ROOM_OR_NONE, action: ['take-black', 'take-white', 'add-two'] },
        async run({ first, second, room, action }) {
          if (first === second) return;
          const request = { type: 'gomoku', options: { opening: 'swap2' }, room: rooms[room]?.id };
          let game = await world.attempt('POST', '/v1/games', {
            ...request,
            players: [players[first], players[second]],
          });
          for (const input of [{ move: 'h8' }, { move: 'a1' }, { move: 'c3' }, { action }, { move: 'm9' }])
            game &&= await world.attempt('POST', `/v1/games/${game.id}/moves`, { ...input, seat: game.turn });
          await resign(game, game?.turn);
        },
      },
      'look-back': {
        weight: 2,
        args: { player: PLAYERS, room: ROOMS, command: ['/me', '/history', '/vs'] },
        run: ({ player, room, command }) => world.say(rooms[room], players[player], command),
      },
      review: {
        weight: 1,
        args: { which: NTH },
        async run({ which }) {
          const game = nth(
            world.games('finished').filter(({ type }) => type === 'tic-tac-toe'),
            which,
          );
          const review = game && (await world.attempt('GET', `/v1/games/${game.id}/review`));
          if (review) reviews.set(game.id, review);
        },
      },
    },
    invariants: {
      async 'a review stays the same, whatever befalls its players'() {
        for (const [id, review] of reviews) {
          const again = await world.attempt('GET', `/v1/games/${id}/review`);
          if (again) expectSame(id, again, review);
        }
      },
      async 'just those who have finished a puzzle have a puzzle rating'() {
        for (const { id } of Object.values(players)) {
          const player = await world.attempt('GET', `/v1/players/${id}`);
          const hasFinished = world.gamesOf(id, 'finished').some(({ puzzle }) => puzzle?.playerRating);
          expectSame(id, (player?.puzzleRating ?? null) !== null, hasFinished);
        }
      },
    },
  };
};

export default practice;
