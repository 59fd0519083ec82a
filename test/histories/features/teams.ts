import { expectSame, NTH, nth, PLAYERS, ROOM_OR_NONE, type Feature } from '../feature.js';
import { resultsOf } from '../recount.js';
import { APP } from '../world.js';

const SEATS = { 'rock-paper-scissors': [2, 3], battleship: [2, 2], 'word-spies': [4, 4], hangman: [1, 1] };
const TYPES = Object.keys(SEATS);
const ENDINGS = ['played', 'played', 'resigned', 'midway'];

/** Games with moves at once, secrets, teams and co-operation. */
const teams: Feature = (world) => {
  const command = (game, name: string, body) => world.attempt('POST', `/v1/games/${game.id}/${name}`, body);

  async function moveOf({ id, type, state, moves }, seat: number): Promise<string> {
    if (type === 'rock-paper-scissors') return seat === 0 ? 'paper' : 'rock';
    if (type === 'hangman') return [...'eaiorstnlcdupmhgbyfwkvxzjq'][moves.length];
    if (type === 'battleship') return moves.length < 2 ? 'ready' : `a${moves.length >> 1}`;
    if (!state.clue) return 'zzz 1';
    const { cards } = (await world.api.read(`/v1/games/${id}?seat=0`)).state;
    return cards.find(({ colour }) => colour === 'black').word;
  }

  async function playOn(game, ending: string) {
    const most = ending === 'played' && game?.type !== 'battleship' ? 26 : ending === 'midway' ? 1 : 3;
    for (let count = 0; count < most && game?.status === 'active'; count++) {
      const seat = game.toMove.at(-1);
      game = await command(game, 'moves', { seat, move: await moveOf(game, seat) });
    }
    if (game?.status === 'active' && ending !== 'midway') await command(game, 'resign', { seat: game.toMove[0] });
  }

  return {
    steps: {
      'play-together': {
        weight: 4,
        args: {
          type: TYPES,
          first: [0, 1, 2, 3],
          crowd: [0, 1],
          room: ROOM_OR_NONE,
          timed: [true, false],
          ending: ENDINGS,
        },
        async run({ type, first, crowd, room, timed, ending }) {
          const players = Array.from(
            { length: SEATS[type][crowd] },
            (_, seat) => world.players[PLAYERS[(first + seat) % 4]],
          );
          const options = type === 'rock-paper-scissors' ? { wins: 1 } : {};
          const clock = timed ? { initialSeconds: 600, incrementSeconds: 10 } : undefined;
          await playOn(
            await world.attempt('POST', '/v1/games', { type, players, options, clock, room: world.rooms[room]?.id }),
            ending,
          );
        },
      },
      'play-together-on': {
        weight: 1,
        args: { which: NTH, ending: ENDINGS },
        run: ({ which, ending }) =>
          playOn(
            nth(
              world.games('active').filter(({ type }) => TYPES.includes(type)),
              which,
            ),
            ending,
          ),
      },
    },

    onEvent({ type, game, seat, move }) {
      if (type === 'game.moved' && game?.type === 'battleship')
        expectSame(`a move of seat ${seat}`, move === 'ready', false);
    },

    invariants: {
      async 'the counts of teams and crowds equal a recount'() {
        for (const { id } of Object.values(world.players)) {
          const player = await world.attempt('GET', `/v1/players/${id}`);
          for (const type of TYPES) {
            const own = resultsOf(world, APP).filter(
              ({ playerId, played }) => playerId === id && played.game.type === type,
            );
            const count = (wanted: string) => own.filter(({ outcome }) => outcome === wanted).length;
            const { won = 0, drawn = 0, lost = 0 } = player?.stats[type] ?? {};
            expectSame(
              `${id} in ${type}`,
              { won, drawn, lost },
              { won: count('won'), drawn: count('drawn'), lost: count('lost') },
            );
          }
        }
      },
    },
  };
};
export default teams;
