import { X_WINS } from '../support/api.js';
import { useParlor } from '../support/parlor.js';
import { buttonsOf, labelled, movesOf, newRoom, someone, textOf } from './rooms.js';

const parlor = useParlor();
const admin = someone('Ada', { isAdmin: true });
const people = (...names: string[]) => names.map((name) => someone(name));

async function win(room, winner, loser) {
  await room.pair(winner, loser);
  return room.play([winner, loser], X_WINS);
}
const topOf = async (room, words = 'ttt') =>
  textOf(await room.say(admin, `/top ${words}`))
    .split('\n')
    .slice(1);

test('a finished game says what it meant', async () => {
  const room = newRoom(parlor);
  const [ann, bob] = people('Ann', 'Bob');
  await win(room, bob, ann);
  const text = textOf(await win(room, ann, bob));
  expect(text).toMatch(/Rating: Ann \d+ \(\+\d+\), Bob \d+ \(−\d+\)/);
  expect(text).toContain('Ann is now number 1 on the leaderboard');
  expect(text).toContain('last chance went on move 2: Bob played a2, and b2 was better');
  expect(textOf(await win(room, ann, bob))).not.toContain('is now number');
});

test('equal scores share a medal, and all games have one board', async () => {
  const room = newRoom(parlor);
  const [ann, bob, eve] = people('Ann', 'Bob', 'Eve');
  for (const [winner, loser] of [
    [ann, eve],
    [bob, eve],
    [ann, eve],
    [bob, eve],
    [eve, ann],
  ])
    await win(room, winner, loser);
  expect(await topOf(room)).toEqual(['🥇 Ann — 2 wins', '🥇 Bob — 2 wins', '🥉 Eve — 1 win']);
  await room.pair(bob, ann, '/four');
  await room.play([bob, ann], '1 2 1 2 1 2 1');
  expect(await topOf(room, 'all week')).toEqual(['🥇 Bob — 3 wins', '🥈 Ann — 2 wins', '🥉 Eve — 1 win']);
});

test('a provisional rating is listed below a settled one that is lower', async () => {
  const room = newRoom(parlor);
  const [regular, lucky] = people('Reg', 'Lucky');
  const ratings = async () =>
    (
      await parlor.api.read(
        `/v1/leaderboards/tic-tac-toe?metric=rating&room=${encodeURIComponent(room.name)}&around=${regular.id}&limit=1`,
      )
    ).entries;
  const quick = async (winner, loser) =>
    parlor.api.play(
      await parlor.api.create({ type: 'tic-tac-toe', players: [winner, loser], room: room.name }),
      X_WINS,
    );
  for (let round = 0; round === 0 || (await ratings())[0].provisional; round++) {
    const other = someone('Other');
    await (round % 2 ? quick(regular, other) : quick(other, regular));
  }
  await quick(lucky, regular);
  const [first, second] = await topOf(room, 'ttt rating');
  const [settled, provisional] = [/^🥇 Reg — (\d+)$/.exec(first!)![1], /^▫️ \w+ — (\d+)\?$/.exec(second!)![1]];
  expect(Number(provisional)).toBeGreaterThan(Number(settled));
});

describe('an admin', () => {
  test.each(['/ban', '/unban', '/void', '/remove', '/season yes', '/settings clock=1d'])(
    'alone can %s',
    async (text) => {
      const [ann, bob] = people('Ann', 'Bob');
      const room = newRoom(parlor);
      expect((await room.say(ann, text, { opponent: bob })).code).toBe('forbidden');
      expect((await room.press(ann, `do:${text.slice(1)}`)).code).toBe('forbidden');
    },
  );

  test('bans and unbans in their own room', async () => {
    const [here, there] = [newRoom(parlor), newRoom(parlor)];
    const [ann] = people('Ann');
    await there.say(ann, '/ttt');
    expect((await here.say(admin, '/ban')).code).toBe('invalid-request');
    expect((await here.say(admin, '/ban', { opponent: ann })).code).toBe('ban');
    expect([(await here.say(ann, '/ttt')).code, (await there.say(ann, 'b2')).code]).toEqual(['ignored', 'moved']);
    await here.press(admin, labelled(await here.say(admin, '/unban'), 'Ann'));
    expect((await here.say(ann, '/ttt')).code).toBe('started');
  });

  test("voids one game however often it is delivered, and never another room's", async () => {
    const [here, there] = [newRoom(parlor), newRoom(parlor)];
    const [ann, bob] = people('Ann', 'Bob');
    for (const room of [here, here, here]) await win(room, ann, bob);
    const { game } = await win(there, ann, bob);
    expect((await here.say(admin, `/void ${game.id}`)).code).toBe('not-found');
    for (const replayed of [false, true]) {
      expect(await here.say(admin, '/void', { opponent: ann, eventId: 'void' })).toMatchObject({
        code: 'void',
        replayed,
      });
    }
    expect(await topOf(here)).toEqual(['🥇 Ann — 2 wins']);
    await here.press(admin, buttonsOf(await here.say(admin, '/void'))[0].data);
    expect([await topOf(here), await topOf(there)]).toEqual([['🥇 Ann — 1 win'], ['🥇 Ann — 1 win']]);
  });

  test('removes a player and starts a season in their own room', async () => {
    const [here, there, thread] = [newRoom(parlor), newRoom(parlor), newRoom(parlor)];
    const [ann, bob] = people('Ann', 'Bob');
    await thread.configure({ ladder: here.name });
    for (const room of [here, there]) await win(room, ann, bob);
    await win(here, bob, ann);
    await here.say(admin, '/remove', { opponent: ann });

    expect((await here.say(admin, '/season')).code).toBe('confirm');
    expect(await topOf(here)).toEqual(['🥇 Bob — 1 win']);
    await thread.say(admin, '/season yes');
    expect([await topOf(here), await topOf(there)]).toEqual([[expect.stringContaining('Nobody')], ['🥇 Ann — 1 win']]);
  });

  test('changes some settings and leaves the rest', async () => {
    const room = newRoom(parlor);
    await room.configure({ format: 'telegram', language: 'ru' });
    expect(textOf(await room.say(admin, '/settings locale=ru clock=5+3 zone=europe/berlin pairs=2'))).toContain(
      'Настройки',
    );
    expect((await room.say(admin, '/settings pairs=none zone=Mars')).code).toBe('invalid-request');
    await room.say(admin, '/настройки язык=нет');
    expect(await parlor.api.read(room.path)).toMatchObject({
      ...{ format: 'telegram', language: 'ru', locale: null, timeZone: 'Europe/Berlin', pairLimit: 2 },
      clock: { initialSeconds: 300, incrementSeconds: 3 },
    });
  });
});

test("/play gives a player's link to them alone", async () => {
  const [ann] = people('Ann');
  const [said, sent] = (await newRoom(parlor, { botName: 'MyBot' }).say(ann, '/play')).messages;
  expect([said.text, sent.audience]).toEqual([expect.stringMatching(/t\.me\/MyBot\?start=play$/), ann.id]);
  expect(await parlor.api.as(sent.text.split('#token=')[1]).read('/v1/me')).toHaveProperty('room');
  const { messages } = await newRoom(parlor, { direct: true }).say(ann, '/start play');
  expect(messages).toMatchObject([{ audience: ann.id }]);
  const [, token] = /#token=(\S+)$/.exec(messages[0].text)!;
  expect((await parlor.api.as(token!).read(`/v1/players/${ann.id}`)).name).toBe('Ann');
});

test("a daily challenge is played in private, and counts on the group's board", async () => {
  const [group, alone] = [newRoom(parlor), newRoom(parlor, { direct: true })];
  const [ann, bob] = people('Ann', 'Bob');
  const invitation = await group.say(bob, '/daily guess');
  expect(invitation.messages).toMatchObject([
    { audience: 'room', text: expect.not.stringContaining('#token=') },
    { audience: bob.id },
  ]);
  expect(await group.press(ann, labelled(invitation, 'Play'))).toMatchObject({
    toast: expect.stringContaining('will count here'),
    messages: [{ audience: ann.id }],
  });

  // Another player's finished game tells the answer.
  const { body: spent } = await parlor.api.post('/v1/dailies/word-guess/games', { id: 'scout' });
  const { answer } = (await parlor.api.command(spent, 'resign', { playerId: 'scout' })).state;
  await alone.press(ann, labelled(await alone.say(ann, '/start daily_en'), 'Word guess'));
  const won = await alone.say(ann, answer);
  expect([movesOf(won), won.messages[0].audience, textOf(won)]).toEqual([
    [],
    ann.id,
    expect.stringContaining(won.game.daily.share),
  ]);
  expect(textOf(await alone.say(ann, '/daily guess'))).toContain('You have played this one today');
  expect(textOf(await group.say(bob, '/daily'))).toContain('<b>Word guess</b>\n🥇 Ann — 1 move');
});
