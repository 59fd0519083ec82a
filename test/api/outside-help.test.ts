import { ann, bob, eve, newRoom, textOf } from '../chat/rooms.js';
import { between, expectRefusal } from '../support/api.js';
import { useParlor } from '../support/parlor.js';

const parlor = useParlor();

let players = 0;
async function newPlayer() {
  const id = `p${++players}`;
  return { id, api: parlor.api.as((await parlor.api.post(`/v1/players/${id}/tokens`, {})).body.token) };
}
async function liveGame(type: string, moves: string, more = {}) {
  const player = await newPlayer();
  const game = await parlor.api.play(
    await parlor.api.create(between(player.id, `${player.id}b`, { type, ...more })),
    moves,
  );
  const analyse = (asked: string) => player.api.post('/v1/analysis', { type, moves: asked, thinkMs: 5 });
  return { ...player, game, analyse };
}

test.each([
  [
    'gomoku',
    'h8 h9 i8 j9',
    [
      'h8 h9 i8 j9',
      'i8 j9 h8 h9',
      'h8 h7 g8 f7',
      'd4 d5 e4 f5',
      'h8 i8 h9 i10',
      'h8 h9 i8 j9 a1 o15',
      'h8 h9 i8 j9 g8 j8',
    ],
    'a1 c5 m3 h12',
  ],
  ['connect-four', '4 4 3 2', ['4 4 3 2', '4 4 5 6', '5 5 4 3'], '1 7 1 7'],
  ['tic-tac-toe', 'a1 b2 c3 a2', ['a1 b2 c3 a2', 'c1 b2 a3 c2'], 'a1 b1'],
])('a live game of %s gets no analysis, however it is disguised', async (type, moves, disguises, unrelated) => {
  const { id, api, game, analyse } = await liveGame(type, moves);
  for (const asked of disguises) expect([asked, (await analyse(asked)).body.code]).toEqual([asked, 'forbidden']);
  expectRefusal(await api.post('/v1/games', { type, moves, players: [{ computer: 'master' }, {}] }), 403, 'forbidden');
  expect((await analyse(unrelated)).status).toBe(200);
  expect((await parlor.api.post('/v1/analysis', { type, moves, thinkMs: 5 })).status).toBe(200);

  await parlor.api.command(game, 'resign', { playerId: id });
  expect((await analyse(moves)).status).toBe(200);
});

test('an unranked game is nothing to protect', async () => {
  const { analyse } = await liveGame('gomoku', 'h8 h9 i8 j9', { ranked: false });
  expect((await analyse('h8 h9 i8 j9')).status).toBe(200);
});

test('a position that is built move by move gets no hint, and no reply from the computer', async () => {
  const { id, api, game } = await liveGame('gomoku', 'h8 h9 i8 j9');
  const copy = await api.play(await api.create(between(id, id, { type: 'gomoku' })), 'h8 h9 i8 j9');
  expectRefusal(await api.attempt(copy, 'hint'), 403, 'forbidden');
  const { token } = (await parlor.api.post(`/v1/games/${copy.id}/tokens`, { seat: 0 })).body;
  expectRefusal(await parlor.api.as(token).attempt(copy, 'hint'), 403, 'forbidden');

  const relay = await parlor.api.create({ type: 'gomoku', moves: 'h8 h9 i8', players: [{ computer: 'easy' }, { id }] });
  expectRefusal(await api.attempt(relay, 'moves', { move: 'j9' }), 403, 'forbidden');
  expect((await api.attempt(relay, 'moves', { move: 'g8' })).status).toBe(200);
  expect(game.status).toBe('active');
});

test("a group's race cannot be solved in a private chat, even before taking a seat", async () => {
  const [group, own] = [newRoom(parlor), newRoom(parlor, { direct: true })];
  const { game } = await group.say(ann, '/race');
  for (const user of [ann, bob]) {
    const answer = await own.say(user, `/race source=${game.state.source}`);
    expect([answer.code, textOf(answer)]).toEqual(['forbidden', expect.stringContaining('still being played')]);
  }
  await parlor.advance(600_000);
  expect((await own.say(bob, `/race source=${game.state.source}`)).code).toBe('started');
});

test("no way to start a game takes the word of one's daily race", async () => {
  const { source } = (await parlor.api.post('/v1/dailies/word-race/games', eve)).body.state;
  const api = parlor.api.as((await parlor.api.post(`/v1/players/${eve.id}/tokens`, {})).body.token);
  const order = { type: 'word-builder', options: { source } };
  expectRefusal(await api.post('/v1/games', order), 403, 'forbidden');
  expectRefusal(await api.post('/v1/seeks', order), 403, 'forbidden');
  const room = newRoom(parlor);
  for (const command of ['/words', '/words anyone', '/tournament words'])
    expect([command, (await room.say(eve, `${command} source=${source}`)).code]).toEqual([command, 'forbidden']);
  await room.say(bob, `/words vs source=${source}`);
  expect((await room.say(eve, '/join')).code).toBe('forbidden');
});

test('the deal of a ranked game shows only when it starts', async () => {
  const game = await parlor.api.create({ type: 'word-race', players: [{ id: 'host' }, { open: true }] });
  expect([game.ranked, game.state]).toEqual([true, {}]);
  expect((await parlor.api.read(`/v1/games/${game.id}?playerId=host&scene=true`)).scene.parts).toEqual([]);
  expect((await parlor.api.command(game, 'begin', { playerId: 'host' })).state.source).toMatch(/^[a-z]+$/);
});
