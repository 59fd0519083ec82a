import { useParlor } from '../support/parlor.js';
import { buttonOf, labelled, newRoom, someone, textOf } from './rooms.js';

const [MINUTE, DAY] = [60_000, 86_400_000];
/** A Wednesday. */
const parlor = useParlor({}, { now: '2027-01-06T12:00:00Z' });
const roomOf = () => newRoom(parlor, { format: 'plain', pictures: false });
const people = () => ({
  admin: someone('Max', { isAdmin: true }),
  ...Object.fromEntries(['Ann', 'Bob', 'Eve'].map((name) => [name.toLowerCase(), someone(name)])),
});
const about = ({ id, name }) => ({ opponent: { id, name } });
const codeOf = async (answer) => (await answer).code;
const heardBy = ({ messages }) => messages.map(({ audience }) => audience);

async function win(room, winner, loser) {
  await room.pair(winner, loser);
  await room.play([winner, loser], 'a1 a2 b1 b2 c1');
}

describe('a ladder', () => {
  test('is joined from chat, and then shares bans, the zone and the log, but not the language', async () => {
    const [main, side, { admin, ann }] = [roomOf(), roomOf(), people()];
    await main.say(admin, '/settings');
    await side.say(admin, `/settings ladder=${main.name} zone=Asia/Tokyo seasons=month clock=1m`);
    expect(await parlor.api.read(main.path)).toMatchObject({
      timeZone: 'Asia/Tokyo',
      seasons: 'month',
      clock: { perMoveSeconds: 300 },
    });
    const banned = await side.say(admin, '/ban @ann 2 hours rude words', about(ann));
    expect(textOf(banned)).toBe('Ann cannot play here for 2 hours.\nReason: rude words');
    expect(await codeOf(main.say(ann, '/gomoku'))).toBe('ignored');
    expect(textOf(await main.say(admin, '/log'))).toMatch(
      /Max · banned · .* · until Jan 6, 2027, 11:00.PM · rude words\n.*Max · changed settings/,
    );
    expect(await codeOf(main.say(admin, '/ban 999d', about(ann)))).toBe('invalid-request');
    await parlor.advance(121 * MINUTE);
    await side.say(admin, '/settings games=off');
    expect([await codeOf(side.say(ann, '/gomoku')), await codeOf(main.say(ann, '/gomoku'))]).toEqual([
      'games-off',
      'started',
    ]);
  });

  test('gives the admin of some other room no power over it', async () => {
    const [main, theirs, { admin, ann, bob }] = [roomOf(), roomOf(), people()];
    const stranger = someone('Stranger', { isAdmin: true });
    await win(main, ann, bob);
    expect(await codeOf(theirs.say(stranger, `/settings ladder=${main.name}`))).toBe('settings');
    for (const text of [
      '/ban',
      '/void all',
      '/remove',
      '/season yes',
      '/admin',
      '/log',
      '/activity',
      '/deny cat',
      '/settings zone=UTC',
    ])
      expect([text, await codeOf(theirs.say(stranger, text, about(ann)))]).toEqual([text, 'forbidden']);
    await main.say(admin, '/settings');
    expect(await codeOf(roomOf().say(stranger, `/settings ladder=${main.name}`))).toBe('forbidden');
    expect(await codeOf(theirs.say(admin, '/log'))).toBe('log');
  });
});

test('a season is announced and kept, and /top follows the present one', async () => {
  const [room, { admin, ann, bob }] = [roomOf(), people()];
  await win(room, ann, bob);
  expect(textOf(await room.say(bob, '/top'))).toContain('all time');
  expect(textOf(await room.say(admin, '/season Spring Cup'))).toContain('send /season Spring Cup yes');
  const ending = () => room.say(admin, '/season Spring Cup yes', { eventId: 'once' });
  for (let time = 0; time < 2; time++)
    expect(textOf(await ending())).toMatch(/Season 1 is over.\n🥇 Ann — 1 win\nSpring Cup begins/);
  await win(room, bob, ann);
  expect(textOf(await room.say(bob, '/top'))).toMatch(/Spring Cup\n🥇 Bob — 1 win$/);
  for (const text of ['/top last-season', '/top all season=1', '/top season 1', '/топ прошлый-сезон'])
    expect(textOf(await room.say(bob, text))).toMatch(/season 1\n🥇 Ann — 1 win$/);
  expect(textOf(await room.say(bob, '/top all-time'))).toMatch(/Ann.*\n.*Bob/);
  expect(textOf(await room.say(bob, '/seasons'))).toContain('2. Spring Cup (so far) 🥇 Bob\nSeason 1 🥇 Ann');
  expect(textOf(await room.heard())).not.toContain('is over');
});

test('an admin voids all of a member’s games, denies a word, reads counts and gets a link in private', async () => {
  const [room, { admin, ann, bob }] = [roomOf(), people()];
  for (let time = 0; time < 2; time++) await win(room, ann, bob);
  expect(textOf(await room.say(admin, '/void @ann all engine', about(ann)))).toBe(
    '2 games of Ann no longer count here.',
  );
  await room.say(admin, '/deny Crane');
  await room.say(bob, '/guess answer=table');
  expect(await codeOf(room.say(bob, '/guess crane'))).toBe('word-denied');
  expect(textOf(await room.say(bob, '/word crane'))).toContain('denied');
  await room.say(admin, '/allow crane');
  expect(await codeOf(room.say(bob, '/guess crane'))).toBe('moved');
  await room.say(admin, '/abort');
  expect(textOf(await room.say(admin, '/activity'))).toContain('Today: 2 players, 2 new, 2 games');

  expect(await codeOf(room.say(ann, '/admin'))).toBe('forbidden');
  const answer = await room.say(admin, '/admin');
  expect([heardBy(answer), answer.messages[0].text.includes('token')]).toEqual([['room', admin.id], false]);
  const { entries } = await parlor.api.as(/token=(\S+)/.exec(textOf(answer))![1]).read('/v1/moderation-log');
  expect(entries.map(({ action, byName }) => `${byName} ${action}`)).toEqual(
    ['admin-link', 'abort', 'allow-word', 'deny-word', 'void-player'].map((action) => `Max ${action}`),
  );
});

describe('a ban', () => {
  test.each([
    ['1h30m spam', '90 minutes.\nReason: spam'],
    ['1.5h', '90 minutes.'],
    ['1 day, 12 hours', '36 hours.'],
    ['for 3 days', '3 days.'],
    ['spam for 1 month', '30 days.\nReason: spam'],
    ['1y', '365 days.'],
    ['2h 3 warnings', '2 hours.\nReason: 3 warnings'],
    ['на 1,5 часа спам', '90 minutes.\nReason: спам'],
    ['1天12小时', '36 hours.'],
  ])('of %s ends', async (terms, told) => {
    const { admin, ann } = people();
    expect(textOf(await roomOf().say(admin, `/ban ${terms}`, about(ann)))).toBe(`Ann cannot play here for ${told}`);
  });

  test('is not made for ever by a time that cannot be read', async () => {
    const [room, { admin, ann }] = [roomOf(), people()];
    for (const terms of ['30', '30 spam', 'for an hour', 'на неделю', '2 years'])
      expect(textOf(await room.say(admin, `/ban ${terms}`, about(ann)))).toContain('Give a time');
    expect(textOf(await room.say(admin, '/ban for spam all day', about(ann)))).toMatch(
      /no longer.*\n.*for spam all day/,
    );
  });

  test('names a member who never played, until they are erased', async () => {
    const [room, { admin, eve }] = [roomOf(), people()];
    await room.say(admin, '/ban 2h', about(eve));
    expect(textOf(await room.say(admin, '/unban'))).toContain('Eve · until');
    expect(textOf(await room.say(admin, '/log'))).toContain('banned · Eve');
    await parlor.api.delete(`/v1/players/${eve.id}`);
    expect(textOf(await room.say(admin, '/log'))).not.toContain('Eve');
  });
});

test('/join enters the tournament while a challenge waits for somebody else', async () => {
  const [room, { admin, ann, bob, eve }] = [roomOf(), people()];
  await room.say(ann, '/gomoku', about(bob));
  expect(textOf(await room.say(eve, '/join'))).toContain('for somebody else');
  await room.say(admin, '/tournament four');
  expect(await codeOf(room.say(ann, '/join'))).toBe('seat-taken');
  expect(await codeOf(room.say(eve, '/join', about(ann)))).toBe('seat-taken');
  expect(await codeOf(room.say(eve, '/join'))).toBe('tournament');
  expect(await codeOf(room.say(bob, '/join'))).toBe('started');
});

test('a number that has one value is not asked for as a range', async () => {
  expect(textOf(await roomOf().say(people().ann, '/battle seats=4'))).toContain('seats can only be 2');
});

describe('one member', () => {
  test('cannot pester with challenges, until the two play, and can be blocked in private', async () => {
    const [room, { ann, bob }] = [roomOf(), people()];
    const mentions: string[] = [];
    for (let count = 0; count < 6; count++) {
      mentions.push(...((await room.say(ann, '/gomoku', about(bob))).messages[0].mentions ?? []));
      await room.say(bob, '/decline');
    }
    expect(mentions).toEqual(Array(3).fill(bob.id));
    expect(await codeOf(roomOf().say(ann, '/four', about(bob)))).toBe('too-many-challenges');
    await win(room, bob, ann);
    expect(heardBy(await room.say(bob, '/block', about(ann)))).toEqual([bob.id]);
    for (const text of ['/gomoku', '/rematch']) expect(await codeOf(room.say(ann, text, about(bob)))).toBe('blocked');
    expect(textOf(await room.say(bob, '/unblock'))).toContain('You have blocked Ann');
    await room.say(bob, '/unblock ann');
    expect(await codeOf(room.say(ann, '/gomoku', about(bob)))).toBe('waiting');
  });

  test('cannot hold the room with a race or a tournament', async () => {
    const [room, { admin, ann, bob }] = [roomOf(), people()];
    for (const text of [
      '/race 3600s',
      ...['in=6d', '1d', 'noclock', 'every day 12:30'].map((word) => `/tournament gomoku ${word}`),
    ])
      expect([text, await codeOf(room.say(ann, text))]).toEqual([text, 'forbidden']);
    expect(await codeOf(room.say(admin, '/race 3600s'))).toBe('started');
    await room.say(ann, '/tournament gomoku');
    expect(await codeOf(room.say(bob, '/tournament four'))).toBe('limit-reached');
    await parlor.advance(31 * MINUTE);
    expect(await codeOf(room.say(bob, '/tournament four'))).toBe('tournament');
  });

  test('cannot use up a shared guess', async () => {
    const [room, { ann, bob }] = [roomOf(), people()];
    await room.say(ann, '/guess answer=table');
    const guess = (user, word) => codeOf(room.say(user, `/guess ${word}`));
    for (const word of ['crane', 'moist', 'lucky']) await guess(ann, word);
    for (const word of ['house', 'plant']) {
      expect(await guess(ann, word)).toBe('too-many-tries');
      await parlor.advance(MINUTE + 1000);
      expect(await guess(ann, word)).toBe('moved');
    }
    await parlor.advance(MINUTE + 1000);
    expect([await guess(ann, 'water'), await guess(bob, 'water')]).toEqual(['too-many-tries', 'moved']);
  });

  test('cannot lose a room’s hangman alone', async () => {
    const [room, { ann }] = [roomOf(), people()];
    let answer = await room.say(ann, '/hangman');
    const { lives } = answer.game.state;
    for (const letter of 'qzxjvkwfbyg') answer = await room.say(ann, `/move ${letter}`);
    expect([answer.code, answer.game.state.lives]).toEqual(['too-many-tries', Math.floor(lives / 2)]);
  });

  test('leaves a waiting game without calling it off, and its host can take them out', async () => {
    const [room, { ann, bob, eve }] = [roomOf(), people()];
    await room.say(ann, '/words vs seats=4 second');
    for (const leave of [
      () => room.say(bob, '/leave'),
      () => room.say(bob, '/abort'),
      (joined) => room.press(bob, buttonOf(joined, 'decline')),
    ]) {
      const answer = await leave(await room.say(bob, '/join'));
      expect([answer.code, answer.game.status, textOf(answer)]).toEqual([
        'left',
        'waiting',
        expect.stringContaining('Bob gives up'),
      ]);
    }
    for (const user of [bob, eve]) await room.say(user, '/join');
    expect(await codeOf(room.say(bob, '/kick', about(eve)))).toBe('forbidden');
    expect(await codeOf(room.say(ann, '/kick', about(bob)))).toBe('left');
    expect(await codeOf(room.say(bob, '/join'))).toBe('blocked');
    expect(await codeOf(room.say(ann, '/abort'))).toBe('aborted');
  });
});

describe('a tournament', () => {
  const latest = async (room) =>
    (await parlor.api.read(`/v1/tournaments?room=${encodeURIComponent(room.name)}`)).tournaments[0];

  test.each([
    [
      '/tournament gomoku "Four Friday" every friday 20:00',
      { name: 'Four Friday', repeat: 'week', startsAt: '2027-01-08T19:00:00.000Z' },
    ],
    [
      '/tournament gomoku name=Cup every day at 8 am',
      { name: 'Cup', repeat: 'day', startsAt: '2027-01-07T07:00:00.000Z' },
    ],
    [
      '/турнир гомоку «Кубок» каждую пятницу в 20.00',
      { name: 'Кубок', repeat: 'week', startsAt: '2027-01-08T19:00:00.000Z' },
    ],
    ['/锦标赛 五子棋 每周五20:00', { name: null, repeat: 'week', startsAt: '2027-01-08T19:00:00.000Z' }],
    ['/tournament gomoku 13 swiss sun 9:30pm', { format: 'swiss', repeat: null, startsAt: '2027-01-10T20:30:00.000Z' }],
  ])('%s', async (text, expected) => {
    const room = roomOf();
    await room.configure({ timeZone: 'Europe/Berlin' });
    await room.say(people().admin, text);
    expect(await latest(room)).toMatchObject({ type: 'gomoku', ...expected });
  });

  test('that is days away leaves the room free, is an admin’s to change, and tells its players', async () => {
    const [room, { admin, ann, bob, eve }] = [roomOf(), people()];
    expect(await codeOf(room.say(admin, '/tournament tictactoe every friday'))).toBe('invalid-request');
    const opened = await room.say(admin, '/tournament tictactoe league "Cup" every friday 20:00');
    expect(textOf(opened)).toMatch(/Cup · .*every week: Friday 8:00.PM \(UTC\)/s);
    await room.say(admin, '/leave');
    for (const user of [ann, bob, eve]) await room.say(user, '/join');
    expect(await codeOf(room.say(ann, '/tournament cancel'))).toBe('forbidden');
    expect(await codeOf(room.say(ann, '/tournament kick', about(eve)))).toBe('forbidden');
    expect(textOf(await room.say(admin, '/tournament kick', about(eve)))).toBe('Eve is taken out of the tournament.');
    expect(await codeOf(room.say(eve, '/tournament join'))).toBe('blocked');
    await room.say(eve, '/tournament four');
    expect(textOf(await room.say(eve, '/tournament'))).toMatch(/Connect Four.*Later: Cup/s);

    await parlor.advanceTo('2027-01-08T19:55:10Z');
    expect((await room.heard()).messages).toContainEqual(
      expect.objectContaining({ text: '⏰ The tournament starts in 5 minutes.', mentions: [ann.id, bob.id] }),
    );
    await parlor.advance(5 * MINUTE);
    const { game } = await room.say(ann, '/board');
    await room.play(game.players, 'a1 a2 b1 b2 c1');
    await parlor.advance(DAY);
    expect(textOf(await room.say(eve, '/champions'))).toBe(`🏆 ${game.players[0].name} · Cup · Jan 8, 2027`);
    expect(await latest(room)).toMatchObject({ status: 'open', startsAt: '2027-01-15T20:00:00.000Z' });
  });

  test('gives notice of the pause before a further game', async () => {
    const [room, { ann, bob }] = [roomOf(), people()];
    await room.say(ann, '/tournament tictactoe');
    await room.say(bob, '/join');
    await room.say(ann, '/tournament start');
    expect(textOf(await room.heard())).not.toContain('Take a breath');
    for (const user of [ann, bob]) await room.say(user, '/draw');
    await parlor.settle();
    expect(textOf(await room.heard())).toMatch(/no clock runs for (30|2\d) seconds/);
  });
});

describe('a denied word', () => {
  const deny = (room, word: string) => parlor.api.put(`${room.path}/denied-words/${word}`);
  const create = async (room, type: string, more = {}) =>
    (
      await parlor.api.post('/v1/games', {
        type,
        room: room.name,
        seed: 'same',
        players: [{ id: 'ann' }, { computer: 'master' }],
        ...more,
      })
    ).body;

  test.each(['word-builder', 'word-battle'])('is not hinted or played by the computer in %s', async (type) => {
    const room = roomOf();
    const [first, second] = [await create(room, type), await create(room, type)];
    const hintIn = async (game) => (await parlor.api.post(`/v1/games/${game.id}/hint`, {})).body.move;
    const replyIn = async (game, move) =>
      (await parlor.api.post(`/v1/games/${game.id}/moves`, { move })).body.moves[1].move;
    const hinted = await hintIn(first);
    const reply = await replyIn(first, hinted);
    await deny(room, reply);
    expect(await replyIn(second, hinted)).not.toBe(reply);
    await deny(room, hinted);
    expect(await hintIn(await create(room, type))).not.toBe(hinted);
  });

  test('is no move for a computer that has no other', async () => {
    const room = roomOf();
    const game = await create(room, 'word-builder', { options: { source: 'dog' } });
    await deny(room, 'god');
    const players = [{ computer: 'easy' }, { id: 'ann' }];
    expect(game.state.remainingCount).toBe(1);
    expect((await create(room, 'word-builder', { options: { source: 'dog' }, players })).result).toMatchObject({
      reason: 'words-exhausted',
      winner: 1,
    });
  });

  test.each([
    ['word-builder', 'source'],
    ['word-race', 'source'],
    ['word-guess', 'answer'],
  ])('cannot be chosen in %s as its %s', async (type, name) => {
    const room = roomOf();
    const order = {
      options: { [name]: 'Crane' },
      players: [{ id: 'ann' }, { id: 'bob' }].slice(type === 'word-builder' ? 0 : 1),
    };
    await deny(room, 'crane');
    expect((await create(room, type, order)).code).toBe('word-denied');
    expect((await create(roomOf(), type, order)).status).toBe('active');
  });

  test.each([
    ['tournaments', { format: 'knockout' }],
    ['seeks', { player: { id: 'ann' } }],
  ])('cannot be chosen for %s', async (path, more) => {
    const room = roomOf();
    const order = { type: 'word-builder', options: { source: 'Celebration' }, ...more };
    await deny(room, 'celebration');
    expect((await parlor.api.post(`/v1/${path}`, { ...order, room: room.name })).body.code).toBe('word-denied');
    expect((await parlor.api.post(`/v1/${path}`, { ...order, room: roomOf().name })).status).toBe(201);
  });

  test.each(['word-builder', 'word-race'])('is not listed as missed in %s', async (type) => {
    const room = roomOf();
    const order = { options: { source: 'celebration' }, players: [{ id: 'ann' }, { id: 'bob' }] };
    async function missed() {
      const game = await create(room, type, order);
      if (type === 'word-race') await parlor.advance(5 * MINUTE);
      else await parlor.api.command(game, 'resign', { playerId: 'ann' });
      return (await parlor.api.get(`/v1/games/${game.id}`)).body.state.missed;
    }
    const [best, ...others] = await missed();
    await deny(room, best);
    expect((await missed()).slice(0, others.length)).toEqual(others);
  });

  test('is not waited for when it is the last word left', async () => {
    const room = roomOf();
    const players = [{ id: 'ann' }, { id: 'bob' }];
    const game = await create(room, 'word-builder', { options: { source: 'arm' }, players });
    expect(game.state.remainingCount).toBe(2);
    await deny(room, 'mar');
    const { body } = await parlor.api.post(`/v1/games/${game.id}/moves`, { move: 'ram', playerId: 'ann' });
    expect(body.result.reason).toBe('words-exhausted');
  });

  test('is not dealt', async () => {
    const room = roomOf();
    const deal = async () => (await create(room, 'word-builder')).state.source;
    const source = await deal();
    expect(await deal()).toBe(source);
    await deny(room, source);
    expect(await deal()).not.toBe(source);
  });
});

test('voiding all of a member’s games takes a private daily off that room’s board alone', async () => {
  const [room, other, alone, { admin, ann }] = [roomOf(), roomOf(), newRoom(parlor, { direct: true }), people()];
  const { body: spent } = await parlor.api.post('/v1/dailies/word-guess/games', { id: 'scout' });
  const { answer } = (await parlor.api.command(spent, 'resign', { playerId: 'scout' })).state;
  await alone.say(ann, '/daily guess');
  await alone.say(ann, answer);
  const isOnBoard = async (each) => textOf(await each.say(ann, '/daily')).includes('🥇 Ann');
  expect([await isOnBoard(room), await isOnBoard(other)]).toEqual([true, true]);
  expect(textOf(await room.say(admin, '/void all', about(ann)))).toBe('1 game of Ann no longer counts here.');
  expect([await isOnBoard(room), await isOnBoard(other)]).toEqual([false, true]);
});

test('a banned member gets no challenge and no rematch', async () => {
  const [room, { admin, ann, bob }] = [roomOf(), people()];
  await win(room, ann, bob);
  await room.say(admin, '/ban', about(bob));
  for (const answer of [await room.say(ann, '/gomoku', about(bob)), await room.say(ann, '/rematch')])
    expect([answer.code, textOf(answer)]).toEqual(['banned', expect.stringContaining('That player is banned')]);
});

test('the button that ends a season is for admins, and for that season alone', async () => {
  const [room, { admin, ann }] = [roomOf(), people()];
  const data = labelled(await room.say(admin, '/season Spring Cup'), 'End the season');
  expect(await codeOf(room.press(ann, data))).toBe('forbidden');
  expect(textOf(await room.press(admin, data))).toContain('Spring Cup begins');
  expect((await room.press(admin, data)).toast).toBe('That season has already ended.');
});

test.each(['moderation', 'модерация', '群管'])('/help %s lists the admins’ commands', async (topic) => {
  expect(textOf(await roomOf().say(someone('Ann'), `/help ${topic}`))).toMatch(/^For admins\n[^]*\/ban/);
});

test('/guess is a move in a hangman', async () => {
  const [room, { ann }] = [roomOf(), people()];
  await room.say(ann, '/hangman');
  expect((await room.say(ann, '/guess t')).game).toMatchObject({ type: 'hangman', moves: [{ move: 't' }] });
});
