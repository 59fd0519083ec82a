import { newRoom, someone, textOf } from '../chat/rooms.js';
import { between, DRAWN, expectRefusal, X_WINS } from '../support/api.js';
import { useParlor } from '../support/parlor.js';

const parlor = useParlor({ PARLOR_RETENTION_DAYS: '3' }, { now: '2027-03-01T12:00:00Z' });
const DAY = 86_400_000;
const play = async (first: string, second: string, moves = X_WINS, more = {}) =>
  parlor.api.play(await parlor.api.create(between(first, second, more)), moves);

test('a record against a rival follows voids, outlasts the games and goes with an erased player', async () => {
  await play('ann', 'bob');
  await play('bob', 'ann', DRAWN);
  await play('cat', 'ann');
  await play('bob', 'ann', X_WINS, { ranked: false });
  await parlor.api.command(await play('bob', 'ann'), 'void');
  expect((await parlor.api.read('/v1/games?playerId=ann&opponentId=cat')).games).toHaveLength(1);
  await parlor.advance(4 * DAY);

  expect((await parlor.api.read('/v1/players/ann/rivals')).rivals).toMatchObject([
    { playerId: 'bob', won: 1, drawn: 1, lost: 0 },
    { playerId: 'cat', won: 0, drawn: 0, lost: 1 },
  ]);
  expect(await parlor.api.read('/v1/players/bob/rivals/ann')).toMatchObject({ won: 0, drawn: 1, lost: 1 });
  await parlor.api.delete('/v1/players/bob');
  expect((await parlor.api.read('/v1/players/ann/rivals')).rivals).toMatchObject([{ playerId: 'cat' }]);
});

test("a rating has one point a day, and the last is the player's rating even after a void", async () => {
  const first = await play('dee', 'r1');
  await play('dee', 'r2');
  await parlor.advance(DAY);
  await play('r3', 'dee');
  await parlor.api.command(first, 'void');
  const { points } = await parlor.api.read('/v1/players/dee/ratings/tic-tac-toe');
  const { rating } = (await parlor.api.read('/v1/players/dee')).stats['tic-tac-toe'];
  expect(points).toHaveLength(2);
  expect(Math.abs(points[1].rating - rating)).toBeLessThanOrEqual(1);
});

test('chat has a profile, a history and the score between two', async () => {
  const [room, eva, max] = [newRoom(parlor), someone('Eva'), someone('Max')];
  let last;
  for (let day = 0; day < 2; day++) {
    await parlor.advance(DAY);
    await room.pair(eva, max);
    last = await room.play([eva, max], X_WINS);
  }
  expect(textOf(last)).toContain('Head to head: Eva 2–0 Max');
  expect(textOf(await room.say(max, '/vs', { opponent: eva }))).toContain('Eva: 0 won, 0 drawn, 2 lost');
  expect(textOf(await room.say(eva, '/history')).match(/Won Tic-tac-toe · with Max/g)).toHaveLength(2);

  expect(textOf(await room.say(eva, '/history tic tac toe'))).toContain('Won Tic-tac-toe');
  expect(textOf(await room.say(eva, '/history four'))).toContain('no such game');
  expect([(await room.say(eva, '/review ttt')).code, (await room.say(eva, '/review four')).code]).toEqual([
    'review',
    'not-found',
  ]);

  const { state } = await parlor.api.command(
    (await parlor.api.post('/v1/dailies/word-guess/games', { id: 'spy' })).body,
    'resign',
  );
  await parlor.api.command((await parlor.api.post('/v1/dailies/word-guess/games', eva)).body, 'moves', {
    move: state.answer,
  });
  expect((await parlor.api.read(`/v1/players/${eva.id}`)).guessSpread).toEqual({
    solved: [1, 0, 0, 0, 0, 0],
    failed: 0,
  });
  const profile = await room.say(eva, '/me');
  expect(profile.messages[0].png).toBeDefined();
  for (const part of ['Rivals:', '1 day in a row', 'Recent games:', '1 ▇']) expect(textOf(profile)).toContain(part);
});

test('a review is made once, names the turning point, and is drawn in chat', async () => {
  const [room, eva, max] = [newRoom(parlor), someone('Eva'), someone('Max')];
  const { game } = await room.pair(eva, max);
  expectRefusal(await parlor.api.get(`/v1/games/${game.id}/review`), 409, 'game-not-over');
  await room.play([eva, max], X_WINS);
  const [review, again] = await Promise.all([1, 2].map(() => parlor.api.read(`/v1/games/${game.id}/review`)));
  expect(again).toEqual(review);
  expect(review.turningPoint).toBe(1);
  expect(review.moves[1]).toEqual({ move: 'a2', seat: 1, winChance: 0, better: 'b2', judgement: 'blunder' });
  const answer = await room.say(max, '/review');
  expect([textOf(answer), answer.messages[0].png]).toEqual([
    expect.stringContaining('<b>b2</b> was better'),
    expect.any(String),
  ]);
});

test('no token of a finished game gets its review while that would help its player in a live one', async () => {
  const moves = 'h8 i9 j8 k9 h6';
  const old = await parlor.api.create({ type: 'gomoku', players: [{ id: 'sly' }, {}], moves: `${moves} a1` });
  await parlor.api.command(old, 'resign', { seat: 0 });
  const watcher = parlor.api.as((await parlor.api.command(old, 'tokens', { kind: 'watch' })).token);
  const live = await parlor.api.play(await parlor.api.create(between('sly', 'mark', { type: 'gomoku' })), moves);
  expect((await watcher.get(`/v1/games/${old.id}/review`)).status).toBe(403);
  await parlor.api.command(live, 'resign', { seat: 1 });
  expect((await watcher.get(`/v1/games/${old.id}/review`)).status).toBe(200);
});

test('a guess in hard mode says so when it starts', async () => {
  const opening = async (command) => textOf(await newRoom(parlor).say(someone('Eva'), command));
  expect(await opening('/guess hard')).toContain('Hard mode');
  expect(await opening('/guess')).not.toContain('Hard mode');
});

test('in hard mode a guess must fit the marks', async () => {
  const game = await parlor.api.create({ type: 'word-guess', options: { answer: 'crane', hard: true } });
  await parlor.api.command(game, 'moves', { move: 'clear' });
  const reasons: unknown[] = [];
  for (const move of ['brace', 'cream', 'crave', 'crane'])
    reasons.push((await parlor.api.attempt(game, 'moves', { move })).body.reason);
  expect(reasons).toEqual(['exact', 'elsewhere', undefined, undefined]);
});
