import { useParlor } from '../support/parlor.js';
import { buttonsOf, labelled, newRoom, someone, textOf } from './rooms.js';

const parlor = useParlor();
const group = () => newRoom(parlor, { botName: 'Parlor' });

test('/games has a button for each game, and /quit gives up', async () => {
  const [room, ann] = [group(), someone('Ann')];
  const started = await room.press(ann, labelled(await room.say(ann, '/games'), 'Gomoku'));
  expect([started.game.type, (await room.say(ann, '/quit')).code]).toEqual(['gomoku', 'resigned']);
});

test.each([
  ['/wordle', 'word-guess'],
  ['/connect4', 'connect-four'],
  ['/connect 4 easy', 'connect-four'],
  ['/play tic tac toe', 'tic-tac-toe'],
  ['@Parlor play connect 4', 'connect-four'],
  ['@Parlor Let’s play a game of Word Guess, please!', 'word-guess'],
  ['@Parlor gomoku please', 'gomoku'],
  ['@Parlor давай сыграем в крестики нолики', 'tic-tac-toe'],
  ['@Parlor 我想玩五子棋', 'gomoku'],
])('%s starts %s', async (text, type) => {
  expect(await group().say(someone('Ann'), text)).toMatchObject({ code: 'started', game: { type } });
});

test('a sentence keeps its level, a question gets the rules, and talk gets nothing', async () => {
  const [room, ann] = [group(), someone('Ann')];
  expect((await room.say(ann, '@Parlor how do I play gomoku?')).code).toBe('rules');
  expect((await room.say(ann, 'we should play gomoku')).code).toBe('ignored');
  expect((await room.say(ann, '@Parlor can we play gomoku on easy?')).game.players[1].computer).toBe('easy');
});

test('a slip is offered its command with its words, and another bot’s command is left alone', async () => {
  const [room, ann] = [group(), someone('Ann')];
  for (const text of ['/weather', '/band', '/gomuku@OtherBot'])
    expect((await room.say(ann, text)).code).toBe('ignored');
  expect(textOf(await room.say(ann, '/tournamnet@Parlor'))).toContain('/tournament');
  const [button] = buttonsOf(await room.say(ann, '/gomuku easy'));
  expect((await room.press(ann, button.data)).game).toMatchObject({
    type: 'gomoku',
    players: [{}, { computer: 'easy' }],
  });
});

test.each([
  ['/help tournament', 'swiss'],
  ['/help /daily', 'share'],
  ['/help play', 'browser'],
  ['/help connect 4', 'Connect Four'],
])('%s is about that alone', async (text, said) => {
  const answer = textOf(await group().say(someone('Ann'), text));
  expect(answer).toContain(said);
  expect(answer.split('\n').length).toBeLessThan(8);
});

test.each([
  ['/resign never', 'never'],
  ['/undo twice', 'twice'],
  ['/board @nobody', 'Name another member'],
  ['/help dragons', 'dragons'],
  ['/guess easy', 'easy'],
  ['/guess crane', 'crane'],
  ['/race @bob', 'no opponent'],
])('%s drops no word', async (text, said) => {
  const [room, ann] = [group(), someone('Ann')];
  const { game } = await room.say(ann, '/tictactoe');
  expect(textOf(await room.say(ann, text))).toContain(said);
  expect((await parlor.api.read(`/v1/games?room=${encodeURIComponent(room.name)}`)).games).toMatchObject([
    { id: game.id, status: 'active' },
  ]);
});

test('a late /join is told of the tournament', async () => {
  const [room, ann] = [group(), someone('Ann')];
  await room.say(ann, '/tournament four');
  await room.say(someone('Bob'), '/join');
  await room.say(ann, '/tournament start');
  expect(textOf(await room.say(someone('Eve'), '/join'))).toContain('tournament has begun');
});

test('/me shows the member who is named', async () => {
  const [ann, bob] = [someone('Ann'), someone('Bob')];
  expect(textOf(await group().say(ann, '/me @bob', { opponent: bob }))).toContain('Bob');
});

test('one press in a group starts the daily in private, and its grid comes back even if it is failed', async () => {
  const [room, own, other, ann] = [group(), newRoom(parlor, { direct: true }), group(), someone('Ann')];
  const pressed = await room.press(ann, labelled(await room.say(someone('Bob'), '/daily'), 'Word guess'));
  expect(pressed).toMatchObject({ game: { status: 'active' }, messages: [{ audience: ann.id }] });
  expect((await room.press(ann, labelled(pressed, 'Resign'))).toast).toContain('in private');
  expect((await own.say(ann, '/start board')).game.id).toBe(pressed.game.id);
  expect((await other.say(ann, '/daily share')).code).toBe('not-found');

  expect((await own.say(ann, 'xylyl')).code).not.toBe('choose-game');
  const { share } = (await own.say(ann, '/resign')).game.daily;
  const grid = share.split('\n').at(-1);
  expect(textOf(await room.heard())).toContain(grid);
  expect(textOf(await other.say(ann, '/daily share'))).toContain(grid);
  expect(textOf(await room.say(ann, '/me'))).not.toContain('not finished');
});
