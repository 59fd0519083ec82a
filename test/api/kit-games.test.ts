import { rmSync } from 'node:fs';
import { scratchFolder, startInstance } from '../support/processes.js';

// A real process, since these games are not in the committed contract.
const folder = scratchFolder();
let instance;
beforeAll(async () => {
  const games = 'test/fixtures/games/werewolf.js,test/fixtures/games/own-reversi.js,test/fixtures/games/partners.js';
  instance = await startInstance({ PARLOR_DATA_DIR: folder, PARLOR_GAMES: games, PARLOR_THINK_MS: '20' });
});
afterAll(async () => {
  await instance.stop();
  rmSync(folder, { recursive: true });
});

async function call(path: string, body?) {
  const response = await fetch(`${instance.url}/v1${path}`, {
    method: body ? 'POST' : 'GET',
    body: JSON.stringify(body),
  });
  const text = await response.text();
  return text.startsWith('{') ? JSON.parse(text) : text;
}
const say = (room: string, id: string, text: string, more = {}) =>
  call(`/rooms/${room}/input`, { user: { id }, text, ...more });

test('a night gives the wolf away to nobody, and the village wins together', async () => {
  await say('village', 'wolf', '/werewolf seats=4');
  for (const id of ['a', 'b']) await say('village', id, '/join');
  const { game, messages } = await say('village', 'c', '/join');
  expect(messages.map(({ audience, text }) => [audience, /You are (.+)/.exec(text)?.[1]])).toEqual([
    ['room', undefined],
    ['wolf', 'the wolf'],
    ...['a', 'b', 'c'].map((id) => [id, 'a villager']),
  ]);
  expect((await say('village', 'wolf', '/move p9')).messages[0].text).not.toContain('p1');
  await say('own-wolf', 'wolf', 'p3', { direct: true });
  for (const id of ['a', 'b', 'c']) await say(`own-${id}`, id, 'sleep', { direct: true });
  const day = await call(`/games/${game.id}?seat=1`);
  expect([day.toMove, day.moves.map(({ move }) => move)]).toEqual([
    [0, 1, 2],
    [undefined, 'sleep', undefined, undefined],
  ]);
  expect(JSON.stringify(await call('/events?format=plain&pictures=false&games=false'))).not.toMatch(/"move":/);

  for (const [seat, move] of ['p1', 'p0', 'p0'].entries()) await call(`/games/${game.id}/moves`, { seat, move });
  const { result } = await call(`/games/${game.id}`);
  expect(result.winners).toEqual([1, 2, 3]);
  expect(result.ratings.map(({ after }) => after - 1500)).toEqual([-162, 162, 162, 162]);
  expect((await call('/leaderboards/werewolf')).entries.map(({ value }) => value)).toEqual([1, 1, 1]);
});

test("a user's game takes a built-in one's type, and another's command", async () => {
  const { gameTypes } = await call('/game-types');
  expect(gameTypes.filter(({ type }) => type === 'reversi')).toMatchObject([{ name: 'My race' }]);
  expect((await say('one', 'ann', '/rps')).game.type).toBe('reversi');
  expect((await say('two', 'ann', '/rockpaperscissors')).game.type).toBe('rock-paper-scissors');
});

test('a game of dice is taken back and reviewed with the dice that it had', async () => {
  let game = await call('/games', { type: 'reversi', players: [{ id: 'ann' }, { id: 'bob' }] });
  const states = [game.state];
  const roll = async () => (game = await call(`/games/${game.id}/moves`, { seat: game.turn, move: 'roll die' }));
  for (let count = 0; count < 5; count++) states.push((await roll()).state);
  for (const seat of [0, 1]) game = await call(`/games/${game.id}/undo`, { seat });
  expect(game.state).toEqual(states[4]);
  expect((await call(`/games/${game.id}?atMove=3`)).state).toEqual(states[3]);

  await call(`/games/${game.id}/resign`, { seat: 0 });
  expect((await call('/analysis', { type: 'reversi', gameId: game.id, atMove: 3, thinkMs: 5 })).turn).toBe(1);
  expect((await call(`/games/${game.id}/review`)).moves).toHaveLength(4);
});

test('a record opens as the same game, so there is none once a die has been rolled', async () => {
  const { id, state } = await call('/games', { type: 'reversi', players: [{}, {}], moves: ['walk', 'walk', 'walk'] });
  const record = await call(`/games/${id}/record`);
  expect((await call('/games', { type: 'reversi', players: [{}, {}], record })).state).toEqual(state);
  await call(`/games/${id}/moves`, { seat: 1, move: 'roll die' });
  expect(await call(`/games/${id}/record`)).toMatchObject({ code: 'invalid-request', reason: 'chance' });
});

describe('partners', () => {
  const textOf = ({ messages }) => messages.map(({ text }) => text).join('\n');

  test('are named together in the ending, and their teams on the board', async () => {
    await say('table', 'north', '/partners vs');
    for (const id of ['east', 'south', 'west']) await say('table', id, '/join');
    for (const id of ['north', 'east', 'south']) await say('table', id, '10S');
    const text = textOf(await say('table', 'west', '10S'));
    expect(text).toContain('east, west outplayed north, south.');
    expect(text).toContain('3: south · team 1\n4: west · team 2');
  });

  test('lose together when the only person resigns', async () => {
    await say('alone', 'ann', '/partners easy');
    const answer = await say('alone', 'ann', '/resign');
    expect(answer.game.result).toMatchObject({ reason: 'resigned', winners: [1, 3], places: [4, 1, 3, 1] });
    expect(textOf(answer)).toContain('ann resigned.');
  });

  test('are told of a move by the name on its button', async () => {
    await say('learning', 'bob', '/partners easy');
    expect(textOf(await say('learning', 'bob', '/hint'))).toContain('Hint: 10♠');
    expect(textOf(await say('learning', 'bob', '/move 9S'))).toContain('Try 10♠.');
  });
});
