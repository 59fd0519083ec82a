import { newRoom, someone, textOf } from '../chat/rooms.js';
import { between, expectRefusal } from '../support/api.js';
import { useParlor } from '../support/parlor.js';

const parlor = useParlor();

const next = (type: string, id: string) => parlor.api.post(`/v1/puzzles/${type}/games`, { id });
const ratingOf = async (id: string) => (await parlor.api.read(`/v1/players/${id}`)).puzzleRating;
const analyse = async ({ type, moves }) =>
  (await parlor.api.post('/v1/analysis', { type, moves: moves.map(({ move }) => move), thinkMs: 300 })).body;

async function solve(game) {
  while (game.status === 'active')
    game = await parlor.api.command(game, 'moves', { move: (await analyse(game)).best[0].move });
  return game;
}

test.each(['gomoku', 'connect-four'])(
  'a puzzle of %s is a proved win, moves a rating, and does not come again',
  async (type) => {
    const { status, body: first } = await next(type, type);
    expect([status, (await analyse(first)).forcedWin.seat]).toEqual([201, first.viewer]);
    expect(await next(type, type)).toMatchObject({ status: 200, body: { id: first.id } });
    expectRefusal(await parlor.api.attempt(first, 'hint'), 409, 'hint-not-allowed');

    expect((await solve(first)).result.winner).toBe(first.viewer);
    const risen = await ratingOf(type);
    expect(risen).toBeGreaterThan(1500);
    const second = (await next(type, type)).body;
    expect(second.state.rows).not.toEqual(first.state.rows);
    await parlor.api.command(second, 'resign');
    expect(await ratingOf(type)).toBeLessThan(risen);
  },
);

test.each([
  ['gomoku', 'h8 a1 i8 c1 j8 e1', 'o15 g8'],
  ['connect-four', '4 4 3 3', '7 2'],
])('a win that was missed in %s comes back as a puzzle, once', async (type, before, after) => {
  const id = `missed ${type}`;
  const game = await parlor.api.play(await parlor.api.create(between(id, 'other', { type })), `${before} ${after}`);
  await parlor.api.command(game, 'resign', { seat: 0 });
  const { body } = await next(type, id);
  expect([body.puzzle.gameId, body.moves.map(({ move }) => move).join(' ')]).toEqual([game.id, before]);
  await solve(body);
  expect((await next(type, id)).body.puzzle.gameId).toBeUndefined();
});

test('in chat, a puzzle ends with its rating and the way to the next', async () => {
  const [room, user] = [newRoom(parlor), someone('Pia')];
  expect(textOf(await room.say(user, '/puzzle four'))).toMatch(/to play and make four in \d moves/);
  expect(textOf(await room.say(user, '/resign'))).toMatch(/Your puzzle rating: \d+ \(−\d+\)\nNext: \/puzzle four/);
  expect(textOf(await room.say(user, '/history'))).toMatch(/Lost Connect Four · puzzle rated \d+ ·/);
});
