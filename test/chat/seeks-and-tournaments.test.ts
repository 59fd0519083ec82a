import { createChat } from '../../src/core/chat/index.js';
import { useParlor } from '../support/parlor.js';
import { eventually } from '../support/processes.js';
import { buttonOf, buttonsOf, labelled, movesOf, newRoom, someone, textOf } from './rooms.js';

const parlor = useParlor();
const admin = someone('Ada', { isAdmin: true });
const people = (...names: string[]) => names.map((name) => someone(name));

describe('anyone', () => {
  /** Two people in their own private chats, the one on turn first. */
  async function meet(command) {
    const sides = [someone('Ann', { locale: 'ru' }), someone('Bob')].map((user) => ({
      user,
      room: newRoom(parlor, { direct: true }),
    }));
    const answers = [
      await sides[0]!.room.say(sides[0]!.user, command),
      await sides[1]!.room.say(sides[1]!.user, command),
    ];
    expect(answers.map(({ code }) => code)).toEqual(['waiting', 'started']);
    const { game } = answers[1];
    expect((await sides[1]!.room.heard()).messages).toEqual([]);
    const told = await sides[0]!.room.heard();
    expect(textOf(told)).toContain('Ходит');
    return { game, told, waiter: sides[0]!, sides: game.players[0].name === 'Ann' ? sides : sides.toReversed() };
  }

  test('pairs two private chats, and each hears the moves of the other', async () => {
    const { sides } = await meet('/ttt anyone');
    const [first, second] = sides as any[];
    await first.room.say(first.user, 'b2');
    const heard = await second.room.heard();
    expect([heard.messages.length, textOf(heard), (await first.room.heard()).messages]).toEqual([
      1,
      expect.stringContaining('<b>b2</b>'),
      [],
    ]);
    expect(movesOf(await second.room.press(second.user, buttonOf(heard, 'a1')))).toEqual(['b2', 'a1']);

    await second.room.say(second.user, '/resign');
    const asked = await first.room.press(first.user, buttonOf(await first.room.heard(), 'rematch'));
    expect(asked.code).toBe('waiting');
    expect((await second.room.press(second.user, buttonOf(await second.room.heard(), 'join'))).code).toBe('started');
    await second.room.say(second.user, 'c3');
    expect(textOf(await first.room.heard())).toContain('<b>c3</b>');
  });

  test('tells both rooms of what neither did, and keeps each hand to its holder', async () => {
    const { nextCursor } = await parlor.api.read('/v1/events?after=now');
    const { game, told, waiter, sides } = await meet('/battle anyone en');
    const { state, viewer } = await parlor.api.read(`/v1/games/${game.id}?playerId=${waiter.user.id}`);
    expect(told.messages[0]).toMatchObject({
      audience: waiter.user.id,
      text: expect.stringContaining(state.hands[viewer].join(' ').toUpperCase()),
    });
    await parlor.api.command(game, 'abort', { force: true });
    const { events } = await parlor.api.read(`/v1/events?after=${nextCursor}&format=plain`);
    const { room, elsewhere } = events.at(-1);
    expect([room, ...elsewhere.map((each) => each.room)].sort()).toEqual(sides.map((side) => side.room.name).sort());
  });

  test('lets only the other answer an offer, and invites them to a rematch with no secrets', async () => {
    const [first, second] = (await meet('/battle anyone ru')).sides as any[];
    const answersIn = (answer) =>
      buttonsOf(answer)
        .map(({ data }) => data.split(':')[2])
        .filter((name) => /accept|decline/.test(name));
    expect(answersIn(await first.room.say(first.user, '/draw'))).toEqual(['decline']);
    expect(answersIn(await second.room.heard())).toEqual(['accept', 'decline']);
    await first.room.say(first.user, '/resign');
    await first.room.say(first.user, '/rematch');
    expect((await second.room.heard()).messages.at(-1).audience).toBe('room');
    const [{ text, png }] = (await second.room.say(second.user, '/decline')).messages;
    expect([text.split('\n').length, png]).toEqual([3, undefined]);
  });

  test('is given up by its own seeker, and a repeat seeks once', async () => {
    const room = newRoom(parlor);
    const [ann, bob] = people('Ann', 'Bob');
    const waiting = await room.say(ann, '/four anyone', { eventId: '1' });
    expect(await room.say(ann, '/four anyone', { eventId: '1' })).toEqual({ ...waiting, replayed: true });
    expect((await room.press(bob, labelled(waiting, 'Cancel'))).code).toBe('not-a-player');
    expect((await room.say(ann, '/abort')).code).toBe('aborted');
    expect((await room.say(bob, '/four anyone')).code).toBe('waiting');
    expect((await room.say(bob, '/quest anyone')).code).toBe('invalid-request');
  });
});

describe('a tournament', () => {
  test("runs from entry to a winner, on the room's clock", async () => {
    const room = newRoom(parlor);
    await room.configure({ clock: { perMoveSeconds: 77 } });
    const players = people('Ann', 'Bob', 'Eve');
    const [ann, bob, eve] = players;
    const opened = await room.say(ann, '/tournament ttt');
    expect((await room.press(ann, labelled(opened, 'Start'))).code).toBe('too-few-players');
    expect((await room.press(bob, labelled(opened, 'Join'))).messages).toMatchObject([
      { replaceKey: opened.messages[0].replaceKey },
    ]);
    expect(textOf(await room.say(eve, '/join'))).toContain('which makes 3');
    expect((await room.say(bob, '/tournament gomoku')).code).toBe('limit-reached');
    expect((await room.say(bob, '/tournament start')).code).toBe('forbidden');
    await room.say(ann, '/tournament start');

    let winner;
    for (let round = 0; round < 2; round++) {
      const board = await eventually(async () =>
        (await room.heard()).messages.find(({ text }) => text.includes('game is ready')),
      );
      const pair = board.mentions.map((id) => players.find((each) => each.id === id));
      expect(board.text).toContain('77 seconds');
      expect((await room.say(pair[0], '/abort')).code).toBe('abort-not-allowed');
      await room.play(pair, 'a1 a2 b1 b2 c1');
      [winner] = pair;
    }
    const end = await eventually(async () => (await room.heard()).messages.at(-1));
    expect(end).toMatchObject({
      png: expect.any(String),
      mentions: [winner.id],
      text: expect.stringContaining(`<b>${winner.name}</b> wins`),
    });
  });

  test('tells those who never moved that their time ran out', async () => {
    const room = newRoom(parlor, { pictures: false });
    const players = people('Ann', 'Bob', 'Eve', 'Max');
    await room.say(players[0], '/tournament ttt 60s');
    for (const player of players.slice(1)) await room.say(player, '/join');
    await room.say(players[0], '/tournament start');
    const ended = () => parlor.api.read(`/v1/games?room=${encodeURIComponent(room.name)}&status=finished`);
    await parlor.advance(61_000);
    expect((await ended()).games.length).toBeGreaterThanOrEqual(2);
    for (const game of (await ended()).games.slice(-2)) {
      expect(textOf(await room.say(game.players[0], 'b2'))).toContain('Your time ran out');
    }
  });

  test('takes its format, clock and start from the command, and is made once by a repeat', async () => {
    const room = newRoom(parlor);
    const [ann] = people('Ann');
    for (const replayed of [false, true]) {
      const answer = await room.say(ann, '/турнир гомоку туров=3 рэндзю 5+3 через=10м', { eventId: '1' });
      expect([answer.replayed, textOf(answer)]).toEqual([replayed, expect.stringContaining('starts in 10 minutes')]);
    }
    const { tournaments } = await parlor.api.read(`/v1/tournaments?room=${encodeURIComponent(room.name)}`);
    expect(tournaments).toMatchObject([
      { format: 'swiss', options: { variant: 'renju' }, clock: { initialSeconds: 300 } },
    ]);
  });

  test("is called off by its own room's admin, and not from another room", async () => {
    const [here, there] = [newRoom(parlor), newRoom(parlor)];
    const opened = await here.say(someone('Ann'), '/tournament ttt');
    expect((await there.press(admin, labelled(opened, 'Join').replace('join', 'cancel'))).code).toBe('not-found');
    expect(textOf(await here.say(admin, '/tournament cancel'))).toContain('called off');
    expect(textOf(await here.say(admin, '/tournament'))).toContain('No tournament is on');
  });
});

test.each([
  [
    {
      type: 'period.ended',
      period: { unit: 'week' },
      podium: [1, 1].map((place, index) => ({ place, playerId: `p${index}`, value: 2 })),
    },
    '🥇 p0 — 2 победы\n🥇 p1 — 2 победы',
  ],
  [{ type: 'daily.started' }, 'Новые задания дня'],
  [{ type: 'seek.expired', seekId: 's_1', seek: { type: 'gomoku', playerId: 'p0' } }, 'соперник пока не нашёлся'],
])("$type is worded in its room's language", async (event, expected) => {
  const room = newRoom(parlor);
  await room.configure({ locale: 'ru' });
  const events = [{ event: { ...event, room: room.name }, answeredIn: null, views: null, hosting: null }];
  const [announced] = await createChat(parlor.service).announce({ app: 'default' }, events, { format: 'telegram' });
  expect([announced.room, textOf(announced)]).toEqual([room.name, expect.stringContaining(expected)]);
});
