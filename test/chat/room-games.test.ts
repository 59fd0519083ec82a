import { useParlor } from '../support/parlor.js';
import { ann, bob, buttonOf, eve, labelled, max, movesOf, newRoom, someone, textOf } from './rooms.js';

const parlor = useParlor();

describe('a race', () => {
  const RACE = '/race source=generation';

  test('gives a good word a reaction, and anything else silence', async () => {
    const room = newRoom(parlor);
    expect(await room.say(ann, RACE)).toMatchObject({ code: 'started', game: { status: 'active' } });
    for (const [user, word, reaction] of [
      [bob, 'gene', '👍'],
      [eve, 'Ration', '🔥'],
      [bob, 'gnr', undefined],
      [max, 'negation', '🏆'],
    ] as const) {
      const answer = await room.say(user, word);
      expect([word, answer.reaction, answer.messages]).toEqual([word, reaction, []]);
    }
    for (const text of ['gene', 'genet genet', 'zebra', 'nrg', '/move zebra', 'кфешщт']) {
      const answer = await room.say(ann, text);
      expect([text, answer.reaction, answer.messages]).toEqual([text, undefined, []]);
    }
    expect(textOf(await room.say(ann, '/board'))).toContain('🥇 Max — 11\n🥈 Eve — 3\n🥉 Bob — 1');
  });

  test('has an answer to a word that grows with neither the words nor the players', async () => {
    const room = newRoom(parlor);
    await room.say(ann, RACE);
    const lengths: number[] = [];
    for (const word of 'gene gate rain note tone tear rent gain'.split(' ')) {
      const answer = await room.say(someone('Racer'), word);
      expect(answer.code).toBe('moved');
      lengths.push(JSON.stringify(answer).length);
    }
    expect(lengths.at(-1)).toBe(lengths[0]);
  });

  test('gives one short line where there are no reactions', async () => {
    const room = newRoom(parlor, { format: 'discord' });
    await room.say(ann, RACE);
    expect(await room.say(bob, '/move ration')).toMatchObject({
      code: 'moved',
      messages: [{ text: '🔥 Bob: ration +3', audience: 'room' }],
    });
    expect((await room.say(eve, '/race ration')).messages).toMatchObject([{ audience: eve.id }]);
    expect(textOf(await room.say(eve, 'gene', { reactions: false }))).toBe('👍 Eve: gene +1');
  });

  test('scores a word once, however many say it at once', async () => {
    const room = newRoom(parlor);
    await room.say(ann, RACE);
    const answers = await Promise.all(
      Array.from({ length: 12 }, (_, index) => room.say({ id: `racer ${index}` }, 'ration')),
    );
    expect(answers.map(({ code }) => code).sort()).toEqual(['moved', ...Array(11).fill('word-used')]);
  });

  test('is the only one in its room, and keeps nobody from a duel', async () => {
    const room = newRoom(parlor);
    const { game } = await room.say(ann, RACE);
    for (const text of ['/race', '/guess']) {
      expect(await room.say(bob, text)).toMatchObject({ code: 'already-playing', game: { id: game.id } });
    }
    await room.pair(ann, bob);
    expect([(await room.say(ann, 'b2')).game.type, (await room.say(ann, 'gene')).game.type]).toEqual([
      'tic-tac-toe',
      'word-race',
    ]);
  });

  test('ends with a podium that needs no input, and anybody can start the next', async () => {
    const room = newRoom(parlor);
    const { game } = await room.say(ann, `${RACE} 100s`);
    await room.say(bob, 'ration');
    await parlor.api.command(game, 'moves', { playerId: eve.id, name: eve.name, move: 'gene' });
    expect((await room.heard()).messages).toEqual([]);
    await parlor.advance(100_000);
    const podium = await room.heard();
    expect(textOf(podium)).toMatch(/🥇 Bob — 3\n🥈 Eve — 1[^]*Missed: /);
    const next = await room.press(max, labelled(podium, 'Play again'));
    expect(next.game.options).toEqual({ language: 'en', seconds: 100 });
  });
});

describe('a guess', () => {
  test("in a group is everybody's, and talk uses no try", async () => {
    const room = newRoom(parlor, { replyToBot: false });
    const started = await room.say(ann, '/guess answer=crane');
    expect([started.game.options.shared, textOf(started)]).toEqual([true, expect.stringContaining('as a reply')]);
    expect((await room.say(bob, 'house')).code).toBe('ignored');
    expect((await room.say(bob, 'what a game', { replyToBot: true })).code).toBe('ignored');
    await room.say(bob, 'house', { replyToBot: true });
    await room.say(eve, '/guess trace');
    const won = await room.say(max, '/move crane');
    expect([movesOf(won), textOf(won)]).toEqual([
      ['house', 'trace', 'crane'],
      expect.stringContaining('<b>Max</b> wins'),
    ]);
  });

  test('leaves a command to the bot alone, and says when no game is on', async () => {
    const room = newRoom(parlor, { botName: 'MyBot' });
    expect(textOf(await room.say(ann, '/guess crane'))).toContain('Word guess is not on');
    await room.say(ann, '/guess answer=crane');
    expect(movesOf(await room.say(bob, '@MyBot guess house'))).toEqual(['house']);
    expect((await room.say(bob, '@MyBot what is this')).code).toBe('unknown-command');
    expect((await room.say(bob, '@MyBot gomoku')).code).toBe('started');
  });

  test('asks before a remark to the bot uses a try', async () => {
    const room = newRoom(parlor, { replyToBot: true });
    await room.say(ann, '/guess answer=crane');
    expect((await room.say(bob, 'lol')).code).toBe('ignored');
    const asked = await room.say(bob, 'great');
    expect([asked.code, movesOf(asked)]).toEqual(['confirm', []]);
    expect(movesOf(await room.press(bob, labelled(asked, 'great')))).toEqual(['great']);
  });

  test('in private takes a word of the right length for a guess, even one that is a command', async () => {
    const room = newRoom(parlor, { direct: true });
    expect((await room.say(ann, 'guess answer=crane')).game.options.shared).toBe(false);
    expect(movesOf(await room.say(ann, 'board'))).toEqual(['board']);
    expect((await room.say(ann, 'help')).code).toBe('help');
  });
});

test('a quest is played alone, with no clock and its own action', async () => {
  const room = newRoom(parlor);
  const started = await room.say(ann, '/quest swamp');
  expect(started.game).toMatchObject({ players: [ann], clock: null, options: { location: 'swamp' } });
  expect((await room.press(ann, buttonOf(started, 'shuffle'))).game.moves).toMatchObject([{ action: 'shuffle' }]);
  const over = await room.say(ann, '/resign');
  expect((await room.press(ann, buttonOf(over, 'word-quest mine en'))).game.options.location).toBe('mine');
});

describe('a table of four', () => {
  test('fills up, and plays on when one leaves', async () => {
    const room = newRoom(parlor);
    const command = '/words seats=4 source=generation';
    expect(textOf(await room.say(ann, command))).toContain('3 more players');
    const codes = [
      (await room.say(bob, '/join')).code,
      (await room.say(eve, command)).code,
      (await room.say(max, '/join')).code,
    ];
    expect(codes).toEqual(['waiting', 'waiting', 'started']);
    await room.say(ann, 'gene');
    expect(textOf(await room.say(bob, '/resign'))).toMatch(/<b>Eve<\/b> to move.\nBob is out/);
    expect((await room.say(bob, 'ration')).code).toBe('ignored');
    await room.say(eve, '/resign');
    expect((await room.say(max, '/resign')).game.result.places).toEqual([1, 4, 3, 2]);
  });

  test('can begin with those who have come', async () => {
    const room = newRoom(parlor);
    await room.say(ann, '/words seats=4');
    const joined = await room.say(bob, '/join');
    expect((await room.press(ann, buttonOf(joined, 'begin'))).game).toMatchObject({
      status: 'active',
      players: [ann, bob],
    });
  });
});

test('two who each open the same seat meet, even at the same moment', async () => {
  for (let round = 0; round < 4; round++) {
    const room = newRoom(parlor);
    await room.say(eve, '/gomoku vs renju');
    const pair = [someone('Sam'), someone('Tom')];
    await Promise.all(pair.map((user) => room.say(user, '/gomoku vs')));
    const { games } = await parlor.api.read(`/v1/games?room=${encodeURIComponent(room.name)}&status=active`);
    expect(games.map(({ players }) => players.map(({ name }) => name).sort())).toEqual([['Sam', 'Tom']]);
  }
});

test.each([
  ['/gomoku 1450', { players: [ann, { computer: 'rated', rating: 1450 }] }],
  ['/gomoku adaptive', { players: [ann, { computer: 'adaptive', rating: expect.any(Number) }] }],
  ['/gomoku 5+3', { clock: { initialSeconds: 300, incrementSeconds: 3 } }],
  ['/words seats=3 easy', { players: [ann, { computer: 'easy' }, { computer: 'easy' }] }],
])('%s', async (command, expected) => {
  expect((await newRoom(parlor).say(ann, command)).game).toMatchObject(expected);
});
