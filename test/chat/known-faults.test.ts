// Each test is a fault that game bots are known for.
import { rmSync } from 'node:fs';
import { apiAt, X_WINS } from '../support/api.js';
import { describeWithRedis } from '../support/needs.js';
import { useParlor } from '../support/parlor.js';
import { scratchFolder, startInstance } from '../support/processes.js';
import { ann, bob, buttonOf, eve, max, movesOf, newRoom, textOf } from './rooms.js';

const parlor = useParlor();
const times = (count, act) => Promise.all(Array.from({ length: count }, (_, index) => act(index)));

describe('a repeated delivery', () => {
  test('starts one game and makes one move, however many arrive at once', async () => {
    const room = newRoom(parlor);
    const starts = await times(5, () => room.say(ann, '/battle easy', { eventId: '1' }));
    const shuffles = await times(5, () => room.say(ann, '/shuffle', { eventId: '2' }));
    for (const [answers, code] of [
      [starts, 'started'],
      [shuffles, 'moved'],
    ] as const) {
      expect(answers.map((answer) => [answer.code, answer.game.id])).toEqual(Array(5).fill([code, starts[0].game.id]));
      expect(answers.filter(({ replayed }) => !replayed)).toHaveLength(1);
    }
    expect((await room.say(ann, '/board')).game.state.health).toEqual([95, 100]);
  });

  test('of a winning move shows the win again, and does not land in the next game', async () => {
    const room = newRoom(parlor);
    await room.pair(ann, bob);
    await room.play([ann, bob], 'a1 a2 b1 b2');
    const won = await room.say(ann, 'c1', { eventId: 'win' });
    expect(await room.say(ann, 'c1', { eventId: 'win' })).toEqual({ ...won, replayed: true });
    await room.say(ann, '/ttt');
    await room.say(ann, 'c1', { eventId: 'win' });
    expect(movesOf(await room.say(ann, '/board'))).toEqual([]);
  });

  test('of a refused move is not played once it has become legal', async () => {
    const room = newRoom(parlor);
    await room.pair(ann, bob);
    await room.say(bob, 'c3', { eventId: 'early' });
    await room.say(ann, 'a1');
    const again = await room.say(bob, 'c3', { eventId: 'early' });
    expect([again.code, again.replayed, movesOf(again)]).toEqual(['not-your-turn', true, ['a1']]);
  });

  test("is not mistaken for another room's event of the same id", async () => {
    for (const room of [newRoom(parlor), newRoom(parlor)]) {
      expect(await room.say(ann, '/ttt', { eventId: '7' })).toMatchObject({ code: 'started', replayed: false });
    }
  });
});

test('a double press acts once', async () => {
  const room = newRoom(parlor);
  const shuffle = buttonOf(await room.say(ann, '/battle easy'), 'shuffle');
  const answers = await times(4, (index) => room.press(ann, shuffle, { eventId: `press ${index}` }));
  expect(answers.map(({ code }) => code).sort()).toEqual(['moved', ...Array(3).fill('version-conflict')]);
  expect((await room.say(ann, '/board')).game.state.health).toEqual([95, 100]);
});

test('an old button does nothing in a newer position, or in a newer game', async () => {
  const room = newRoom(parlor);
  const old = await room.pair(ann, bob);
  await room.play([ann, bob], 'a1 b2');
  for (const action of ['c3', 'resign']) {
    const answer = await room.press(ann, buttonOf(old, action));
    expect(answer).toMatchObject({ code: 'version-conflict', messages: [], toast: expect.stringContaining('earlier') });
  }
  await room.say(ann, '/resign');
  await room.pair(ann, bob);
  expect((await room.press(ann, buttonOf(old, 'c3'))).code).toBe('game-over');
  expect(movesOf(await room.say(ann, '/board'))).toEqual([]);
});

test('a stranger cannot act for a player', async () => {
  const room = newRoom(parlor);
  const started = await room.say(ann, '/ttt');
  for (const action of ['move:b2', 'resign', 'hint', 'undo', 'letters', 'abort', 'rematch', 'accept', 'decline']) {
    const answer = await room.press(eve, `${started.game.id}:${started.game.version}:${action}`);
    expect(answer).toMatchObject({ code: 'not-a-player', messages: [], toast: expect.any(String) });
  }
  expect((await room.say({ ...eve, name: 'Ann' }, 'b2')).code).toBe('ignored');
  expect((await room.say(eve, '/move b2')).code).toBe('not-a-player');
  expect((await room.say(ann, '/board')).game).toEqual(started.game);
});

test("a move does not land in another room's game", async () => {
  const [here, there] = [newRoom(parlor), newRoom(parlor)];
  const started = await there.say(ann, '/ttt');
  expect((await here.say(ann, 'b2')).code).toBe('ignored');
  expect(await here.press(ann, buttonOf(started, 'b2'))).toMatchObject({ code: 'not-found', game: null });
  await here.say(ann, '/ttt');
  expect(movesOf(await here.say(ann, 'a1'))[0]).toBe('a1');
  expect(movesOf(await there.say(ann, '/board'))).toEqual([]);
});

test('one open seat goes to one person', async () => {
  const room = newRoom(parlor);
  const join = buttonOf(await room.say(ann, '/ttt vs'), 'join');
  const answers = await times(8, (index) =>
    index % 2 ? room.press({ id: `${index}` }, join) : room.say({ id: `${index}` }, '/join'),
  );
  expect(answers.map(({ code }) => code).sort()).toEqual([...Array(7).fill('seat-taken'), 'started']);
});

test('one person takes one of two seats', async () => {
  const room = newRoom(parlor);
  const seats = [await room.say(ann, '/ttt vs'), await room.say(bob, '/gomoku vs')];
  const answers = await Promise.all(seats.map((seat) => room.press(eve, buttonOf(seat, 'join'))));
  expect(answers.map(({ code }) => code).sort()).toEqual(['already-playing', 'started']);
});

test('an unanswered challenge blocks nobody', async () => {
  const room = newRoom(parlor);
  await room.say(ann, '/ttt', { opponent: bob });
  expect((await room.say(bob, 'b2')).code).toBe('ignored');
  expect((await room.say(bob, '/gomoku easy')).code).toBe('started');
  expect((await room.say(ann, '/gomoku easy')).code).toBe('started');
});

test('an abandoned game ends and a challenge expires, and the feed tells the room of just those', async () => {
  const room = newRoom(parlor);
  const { nextCursor } = await parlor.api.read('/v1/events?after=now');
  await room.configure({ clock: { perMoveSeconds: 60 } });
  await room.say(eve, '/ttt', { opponent: max });
  await room.say({ ...ann, locale: 'ru' }, '/gomoku easy');
  await room.say(ann, 'h8');
  await parlor.advance(61_000);
  const { events } = await parlor.api.read(`/v1/events?after=${nextCursor}&format=discord`);
  expect(events.filter(({ result }) => result)).toHaveLength(2);
  expect(events.filter(({ messages }) => messages)).toMatchObject([
    { type: 'game.finished', room: room.name, messages: [{ text: expect.stringContaining('Nobody took the seat') }] },
    { result: { winner: 1, reason: 'timeout' }, messages: [{ text: expect.stringContaining('Ann не успевает') }] },
  ]);
  expect((await room.say(ann, '/ttt')).code).toBe('started');
});

test('a renamed player stays one player, under the new name', async () => {
  const room = newRoom(parlor);
  for (const name of ['Old', 'New']) {
    await room.pair({ id: 'renamed', name }, bob);
    await room.play([{ id: 'renamed', name }, bob], X_WINS);
  }
  expect(
    textOf(await room.say(eve, '/top'))
      .split('\n')
      .slice(1),
  ).toEqual(['🥇 New — 2 wins']);
  expect(textOf(await room.say({ id: 'renamed', name: 'Newest' }, '/top'))).toContain('<b>Newest</b> — 2 wins');
});

describe('a hand', () => {
  const handOf = async ({ game }, { id }) =>
    (await parlor.api.read(`/v1/games/${game.id}?playerId=${id}`)).state.hands[0].join(' ').toUpperCase();
  const forRoom = ({ messages }) => messages.filter(({ audience }) => audience === 'room');

  test.each(['plain', 'telegram'])('is never shown to the room in %s', async (format) => {
    const room = newRoom(parlor, { format });
    const started = await room.say(ann, '/battle easy');
    const [hand, { png }] = [await handOf(started, ann), started.messages[0]];
    const { body: spectators } = await parlor.api.get(`/v1/games/${started.game.id}/board.png`);
    expect(png).toBe(spectators.toString('base64'));
    expect(await room.press(ann, buttonOf(started, 'letters'))).toMatchObject({
      toast: `Your letters: ${hand}`,
      messages: [],
    });

    const answers = [started];
    for (const text of ['/board', '/letters', '/hint', '/move zzzqqq']) answers.push(await room.say(ann, text));
    const [, , letters, hint, refusal] = answers;
    for (const answer of answers) {
      expect(answer.game.state.hands).toEqual([null, null]);
      for (const message of forRoom(answer)) {
        expect(message.text).not.toMatch(/Your letters|Letters: [A-Z]|Hint:/);
        expect(message.png ?? png).toBe(png);
      }
    }
    expect(letters.messages[1]).toMatchObject({ audience: ann.id, text: expect.stringContaining(hand) });
    expect(hint.messages[1]).toMatchObject({ audience: ann.id, text: expect.stringContaining('Hint:') });
    expect(textOf(refusal)).toMatch(/cannot be made from these letters\.$/);
    expect(textOf(await room.press(ann, buttonOf(hint, 'hint')))).not.toContain('Hint:');
  });

  test('is on the board in a private chat, addressed to its holder', async () => {
    const started = await newRoom(parlor, { direct: true }).say(ann, '/battle easy');
    expect(started.messages).toMatchObject([
      { audience: ann.id, text: expect.stringContaining(await handOf(started, ann)) },
    ]);
    expect(started.game.state.hands).toEqual([null, null]);
  });

  test('is kept from the room even for a user whose id is "room"', async () => {
    const room = newRoom(parlor);
    await room.say({ id: 'room' }, '/battle easy');
    expect(textOf(await room.say({ id: 'room' }, '/letters'))).not.toContain('Your letters');
  });

  test('is not given away by which of its holder’s words get an answer out of turn', async () => {
    const room = newRoom(parlor);
    await room.pair(ann, bob, '/battle unranked');
    const { game } = await room.say(ann, '/board');
    const { state } = await parlor.api.read(`/v1/games/${game.id}?playerId=${bob.id}`);
    const spellable = [state.hands[1][0], ...state.shared.slice(0, 2)].join('');
    expect((await room.say(bob, spellable)).code).toBe('ignored');
    expect((await room.say(bob, `/move ${spellable}`)).code).toBe('not-your-turn');
  });
});

test('ordinary talk gets no answer', async () => {
  const room = newRoom(parlor, { botName: 'MyBot' });
  await room.say(ann, '/gomoku easy');
  await room.say(bob, '/words easy source=generation');
  const talk = [
    'hello',
    'nice one',
    'h8 looks good',
    '',
    '👍',
    '100',
    'z99',
    'help',
    'сдаюсь',
    '/weather',
    '/move@OtherBot h8',
    '/',
  ];
  for (const user of [ann, bob, eve]) {
    for (const text of talk) {
      const answer = { text, ...(await room.say(user, text)) };
      expect(answer).toEqual({ text, code: 'ignored', replayed: false, toast: null, game: null, messages: [] });
    }
  }
  expect((await room.say(ann, '/move@MyBot h8')).code).toBe('moved');
});

describeWithRedis('a restart', () => {
  test('loses neither the game, nor its buttons, nor what has been acted on', async () => {
    const folder = scratchFolder();
    let instance = await startInstance({ PARLOR_DATA_DIR: folder });
    try {
      const service = { api: apiAt(instance.url) };
      const room = newRoom(service);
      await room.pair(ann, bob);
      const before = await room.say(ann, 'a1', { eventId: '1' });
      await instance.stop('SIGKILL');
      instance = await startInstance({ PARLOR_DATA_DIR: folder });
      service.api = apiAt(instance.url);
      expect((await room.say(ann, 'a1', { eventId: '1' })).replayed).toBe(true);
      await room.press(bob, buttonOf(before, 'b2'));
      expect(movesOf(await room.say(ann, 'c3'))).toEqual(['a1', 'b2', 'c3']);
    } finally {
      await instance.stop();
      rmSync(folder, { recursive: true, force: true });
    }
  });
});
