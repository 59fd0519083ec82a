import { randomUUID } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { parse } from 'yaml';
import { between, expectRefusal, X_WINS } from '../support/api.js';
import { useParlor } from '../support/parlor.js';

const [MINUTE, HOUR, DAY] = [60_000, 3_600_000, 86_400_000];
const parlor = useParlor({ PARLOR_PAIR_LIMIT: 'none' }, { now: '2027-01-04T12:00:00Z' });
const names = (count: number) => Array.from({ length: count }, () => randomUUID().slice(0, 13));
const read = (path: string) => parlor.api.read(path);
const win = async (winner: string, loser: string, room?: string) =>
  parlor.api.play(await parlor.api.create(between(winner, loser, { room })), X_WINS);
const valuesOf = (entries) => Object.fromEntries(entries.map(({ playerId, value }) => [playerId, value]));
const wins = async (query: string) => valuesOf((await read(`/v1/leaderboards/all?${query}`)).entries);
const logOf = async (room: string) => (await read(`/v1/moderation-log?room=${room}`)).entries;

async function community(settings = {}) {
  const [main, side] = names(2);
  await parlor.api.put(`/v1/rooms/${main}`, settings);
  await parlor.api.put(`/v1/rooms/${side}`, { ladder: main });
  return { main, side };
}

async function expectNoTraceOf(id: string) {
  const { driver } = parlor.service.store('default');
  const traces: string[] = [];
  for await (const entry of driver.bulk.entries(`${parlor.settings.keyPrefix}{`))
    if (JSON.stringify(entry).includes(id)) traces.push(entry.key);
  expect(traces).toEqual([]);
}

describe('a ladder', () => {
  test('shares a timed ban among its rooms, with its reason and author, and ends it', async () => {
    const { main, side } = await community();
    const [ann, bob, mod, other] = names(4);
    const running = await parlor.api.create(between(ann, bob, { room: main }));
    await parlor.api.put(`/v1/bans/${ann}?room=${side}`, { seconds: 60, reason: 'Spam', by: mod });
    expectRefusal(await parlor.api.post('/v1/games', between(ann, bob, { room: main })), 403, 'banned');
    expectRefusal(await parlor.api.attempt(running, 'moves', { move: 'a1', seat: 0 }), 403, 'banned');
    await parlor.api.create(between(ann, bob, { room: other }));
    const [ban] = (await read(`/v1/bans?room=${main}`)).bans;
    expect(ban).toMatchObject({ playerId: ann, reason: 'Spam', by: mod });
    expect(Date.parse(ban.expiresAt) - Date.parse(ban.bannedAt)).toBeCloseTo(MINUTE, -1);
    expect(await logOf(main)).toMatchObject([{ action: 'ban', by: mod, playerId: ann, room: side, reason: 'Spam' }]);

    await parlor.advance(MINUTE + 1000);
    expect((await read(`/v1/bans?room=${side}`)).bans).toEqual([]);
    await parlor.api.play(running, 'a1');
  });

  test('takes over the bans of a room that joins it, and brings its own to the games there', async () => {
    const [main, side, ann, bob, cat] = names(5);
    await parlor.api.put(`/v1/bans/${ann}?room=${side}`);
    await parlor.api.put(`/v1/bans/${bob}?room=${main}`);
    const running = await parlor.api.create(between(bob, cat, { room: side }));
    await parlor.api.put(`/v1/rooms/${side}`, { ladder: main });
    await parlor.settle();
    expect((await read(`/v1/bans?room=${main}`)).bans.map(({ playerId }) => playerId)).toEqual([ann, bob]);
    expectRefusal(await parlor.api.attempt(running, 'moves', { move: 'a1', seat: 0 }), 403, 'banned');
  });

  test('lets one room turn games off', async () => {
    const { main, side } = await community();
    await parlor.api.put(`/v1/rooms/${side}`, { ladder: main, games: false });
    const asked = { games: {}, seeks: { player: { id: 'ann' } }, tournaments: { format: 'swiss' } };
    for (const [path, more] of Object.entries(asked))
      expectRefusal(await parlor.api.post(`/v1/${path}`, { type: 'gomoku', room: side, ...more }), 403, 'games-off');
    await parlor.api.create({ type: 'gomoku', room: main });
  });
});

describe('moderators', () => {
  test('void all of a player’s games in their community since a time, once', async () => {
    const { main, side } = await community();
    const [cheat, bob, elsewhere] = names(3);
    await win(cheat, bob, main);
    await parlor.advance(MINUTE);
    const since = new Date(parlor.now()).toISOString();
    for (const room of [main, side, elsewhere]) await win(cheat, bob, room);
    const send = (body, key = randomUUID()) =>
      parlor.api.post(`/v1/players/${cheat}/void`, body, { 'Idempotency-Key': key });
    const key = randomUUID();
    for (let time = 0; time < 2; time++) expect((await send({ room: side, since }, key)).body).toEqual({ voided: 2 });
    expect([await wins(`room=${main}`), await wins(`room=${elsewhere}`)]).toEqual([{ [cheat]: 1 }, { [cheat]: 1 }]);
    expect(await logOf(main)).toMatchObject([{ action: 'void-player', playerId: cheat, detail: '2' }]);
    expectRefusal(await send({ since: '2027-02-30' }), 422, 'invalid-request');
    expect((await send({})).body).toEqual({ voided: 4 });
    expect((await read(`/v1/players/${cheat}`)).stats['tic-tac-toe'].played).toBe(0);
  });

  test('deny a word in their community alone, however it is typed, but never a game’s own answer', async () => {
    const { main, side } = await community();
    const create = (room: string, type: string, options: object) =>
      parlor.api.create({ type, options, room, players: [{ id: 'ann' }] });
    const playTable = (game) => parlor.api.attempt(game, 'moves', { move: 'Table' });
    const tryIn = async (room: string) => playTable(await create(room, 'word-race', { source: 'celebration' }));
    const guessing = await create(main, 'word-guess', { answer: 'table' });
    await parlor.api.put(`/v1/rooms/${side}/denied-words/TABLE`);
    await parlor.api.put(`/v1/rooms/${main}`, { locale: 'en' });
    expect(await read(`/v1/rooms/${main}/denied-words`)).toEqual({ words: ['table'] });
    expectRefusal(await tryIn(main), 422, 'word-denied');
    expect((await tryIn('another')).status).toBe(200);
    expect((await playTable(guessing)).body.result.reason).toBe('guessed');
    await parlor.api.delete(`/v1/rooms/${main}/denied-words/table`);
    expect((await tryIn(side)).status).toBe(200);
    expectRefusal(await parlor.api.put(`/v1/rooms/${main}/denied-words/12`), 422, 'invalid-request');
  });

  test('page through a log that forgets an erased player, and an erased moderator', async () => {
    const [room, ann, bob, mod] = names(4);
    for (const id of [ann, bob])
      await parlor.api.put(`/v1/bans/${id}?room=${room}`, { by: mod, reason: `${id} spams` });
    const first = await read(`/v1/moderation-log?room=${room}&limit=1`);
    const second = await read(`/v1/moderation-log?room=${room}&limit=1&cursor=${first.nextCursor}`);
    expect([first.entries[0].playerId, second.entries[0].playerId, second.nextCursor]).toEqual([bob, ann, null]);
    const { token } = (await parlor.api.post('/v1/admin-tokens', { room, by: mod })).body;
    for (const id of [ann, mod]) {
      await parlor.api.delete(`/v1/players/${id}`);
      await expectNoTraceOf(id);
    }
    expect((await logOf(room)).slice(1)).toMatchObject([
      { playerId: bob, by: null },
      { playerId: null, reason: null },
    ]);
    expect((await read(`/v1/bans?room=${room}`)).bans).toMatchObject([{ playerId: bob, by: null }]);
    expectRefusal(await parlor.api.as(token).get('/v1/bans'), 401, 'unauthorized');
  });
});

describe('a season', () => {
  test('ends with a podium that is kept, and wipes nothing', async () => {
    const { main, side } = await community();
    const [ann, bob] = names(2);
    const [game] = [await win(ann, bob, main), await win(ann, bob, side)];
    await win(bob, ann, side);
    const begun = await parlor.api.post('/v1/seasons', { room: side, name: 'Spring' });
    expect([begun.status, begun.body]).toMatchObject([201, { number: 2, name: 'Spring', endedAt: null, podium: [] }]);
    await win(bob, ann, main);

    expect(await wins(`room=${main}&period=season`)).toEqual({ [bob]: 1 });
    expect(await wins(`room=${side}&season=1`)).toEqual({ [ann]: 2, [bob]: 1 });
    expect(await wins(`room=${main}`)).toEqual({ [ann]: 2, [bob]: 2 });
    expectRefusal(await parlor.api.get(`/v1/leaderboards/gomoku?room=${main}&season=3`), 404, 'not-found');
    const { events } = await read(`/v1/events?types=season.ended&room=${side}&format=plain`);
    expect(events[0].messages[0].text).toContain(`🥇 ${ann} — 2 wins`);
    const titlesOf = async (id) => (await read(`/v1/players/${id}`)).titles;
    expect([await titlesOf(ann), await titlesOf(bob)]).toMatchObject([[{ kind: 'season', number: 1, room: main }], []]);

    await parlor.api.delete(`/v1/leaderboards/all?room=${main}`);
    expect([await wins(`room=${main}`), await wins(`room=${main}&period=season`)]).toEqual([{}, {}]);
    await parlor.api.command(game, 'void');
    const { seasons } = await read(`/v1/seasons?room=${main}`);
    expect(seasons.map(({ podium }) => valuesOf(podium))).toEqual([{}, { [ann]: 1, [bob]: 1 }]);
  });
});

describe('one member', () => {
  test('who is blocked cannot challenge or join, and a seek passes them over for the next', async () => {
    const [ann, pest, cat, room] = names(4);
    await parlor.api.put(`/v1/players/${ann}/blocks/${pest}`);
    const challenge = { type: 'gomoku', players: [{ id: pest }, { reservedFor: ann }] };
    expectRefusal(await parlor.api.post('/v1/games', challenge), 403, 'blocked');
    const open = await parlor.api.create({ type: 'gomoku', players: [{ id: ann }, { open: true }] });
    expectRefusal(await parlor.api.attempt(open, 'join', { id: pest }), 403, 'blocked');
    const seek = async (id) =>
      (await parlor.api.post('/v1/seeks', { type: 'gomoku', room, player: { id } })).body.status;
    expect([await seek(ann), await seek(pest), await seek(cat)]).toEqual(['waiting', 'waiting', 'matched']);

    expect((await read(`/v1/players/${ann}/blocks`)).blocks).toMatchObject([{ playerId: pest }]);
    await parlor.api.delete(`/v1/players/${ann}/blocks/${pest}`);
    await parlor.api.create(challenge);
    await parlor.api.put(`/v1/players/${ann}/blocks/${pest}`);
    await parlor.api.delete(`/v1/players/${pest}`);
    await expectNoTraceOf(pest);
  });

  test('leaves a waiting game and not the rest, and only its host takes another out', async () => {
    const [ann, bob, cat, room] = names(4);
    const tokenOf = async (id) =>
      parlor.api.as((await parlor.api.post(`/v1/players/${id}/tokens`, { room })).body.token);
    const [host, guest] = [await tokenOf(ann), await tokenOf(bob)];
    const open = { open: true };
    const game = await host.create({ type: 'word-builder', players: [open, {}, open, open] });
    await guest.command(game, 'join');
    const { deadline } = await parlor.api.command(game, 'join', { id: cat });
    const seatToken = (await parlor.api.command(game, 'tokens', { playerId: cat })).token;
    expectRefusal(await guest.attempt(game, 'abort'), 409, 'abort-not-allowed');
    expectRefusal(await guest.attempt(game, 'leave', { playerId: ann }), 403, 'forbidden');

    const removed = await host.command(game, 'leave', { playerId: cat });
    expect(removed).toMatchObject({
      status: 'waiting',
      host: 1,
      deadline,
      players: [{ id: bob }, { id: ann }, open, open],
    });
    expectRefusal(await parlor.api.attempt(game, 'join', { id: cat }), 403, 'blocked');
    expectRefusal(await parlor.api.as(seatToken).attempt(game, 'join'), 403, 'forbidden');
    expect(await host.command(game, 'leave')).toMatchObject({ status: 'waiting', host: 0 });
    expect((await read(`/v1/games?playerId=${ann}`)).games).toEqual([]);
    expect((await guest.command(game, 'leave')).result.reason).toBe('aborted');
    expectRefusal(
      await parlor.api.attempt(await parlor.api.create(between(ann, bob)), 'leave', { playerId: bob }),
      409,
      'game-started',
    );
  });
});

describe('an admin token', () => {
  test('is good for its community alone, for a day, until it is revoked', async () => {
    const { main, side } = await community();
    const [ann, bob, mod, other] = names(4);
    const made = (await parlor.api.post('/v1/admin-tokens', { room: side, by: mod })).body;
    const admin = parlor.api.as(made.token);
    expect(made.url).toBe(`${parlor.url}/admin.html#token=${made.token}`);
    expect(await admin.read('/v1/me')).toEqual({ kind: 'admin', id: mod, room: side });

    await admin.put(`/v1/bans/${ann}`, { by: 'somebody-else' });
    expect((await read(`/v1/bans?room=${main}`)).bans).toMatchObject([{ playerId: ann, by: mod }]);
    const foreignGame = await win(ann, bob, other);
    const foreign = (await parlor.api.post('/v1/tournaments', { type: 'gomoku', format: 'swiss', room: other })).body;
    expectRefusal(await admin.attempt(foreignGame, 'void'), 422, 'invalid-request');
    expect((await admin.post(`/v1/players/${ann}/void`)).body).toEqual({ voided: 0 });
    expect((await admin.read('/v1/tournaments?community=true')).tournaments).toEqual([]);
    const refused = [
      ...['stats', 'bans', 'moderation-log', 'members', 'seasons', 'champions', 'tournaments'].map((path) =>
        admin.get(`/v1/${path}?room=${other}`),
      ),
      ...['start', 'cancel'].map((step) => admin.post(`/v1/tournaments/${foreign.id}/${step}`)),
      admin.post(`/v1/tournaments/${foreign.id}/leave`, { playerId: ann }),
      admin.post('/v1/seasons', { room: other }),
      admin.put(`/v1/rooms/${other}`, {}),
      admin.put(`/v1/rooms/${side}`, { ladder: other }),
      admin.post('/v1/admin-tokens'),
      admin.post('/v1/games', { type: 'gomoku' }),
      admin.delete(`/v1/players/${ann}`),
      admin.get('/v1/events'),
    ];
    for (const response of await Promise.all(refused)) expectRefusal(response, 403, 'forbidden');
    const widened = made.token.replace(Buffer.from(side).toString('base64url'), '');
    expectRefusal(await parlor.api.as(widened).get('/v1/stats'), 401, 'unauthorized');

    await parlor.advance(DAY - HOUR);
    const later = parlor.api.as((await parlor.api.post('/v1/admin-tokens', { room: main })).body.token);
    await parlor.advance(2 * HOUR);
    expectRefusal(await admin.get('/v1/stats'), 401, 'unauthorized');
    expect((await later.delete('/v1/admin-tokens')).status).toBe(204);
    expectRefusal(await later.get('/v1/stats'), 401, 'unauthorized');
  });

  test('reaches no operation without a room, but for those that check for themselves', () => {
    const { paths, components } = parse(readFileSync('openapi.yaml', 'utf8'));
    const resolve = (node) =>
      node?.$ref
        ?.split('/')
        .slice(2)
        .reduce((at, step) => at[step], components) ?? node;
    const unconfined = Object.values<any>(paths)
      .flatMap((methods) => Object.values<any>(methods))
      .filter((operation) => operation['x-tokens']?.includes('admin'))
      .filter(({ parameters = [] }) => !parameters.some((each) => resolve(each).name === 'room'))
      .filter(({ requestBody }) => !resolve(requestBody?.content['application/json'].schema)?.properties.room);
    expect(unconfined.map(({ operationId }) => operationId).sort()).toEqual([
      'cancelTournament',
      'getCaller',
      'leaveTournament',
      'listGameTypes',
      'startTournament',
    ]);
  });
});

describe('a tournament', () => {
  const create = async (request) =>
    (await parlor.api.post('/v1/tournaments', { type: 'tic-tac-toe', ...request })).body;
  const gamesOf = async ({ id }) => (await read(`/v1/games?tournament=${id}&status=active`)).games;
  async function playRound(tournament) {
    for (const game of await gamesOf(tournament)) await parlor.api.play(game, X_WINS);
    await parlor.settle();
  }

  test('takes a late entrant into a Swiss, and holds the clock before each further game', async () => {
    const [late, ...ids] = names(5);
    const clock = { initialSeconds: 60, incrementSeconds: 0 };
    const swiss = await create({ format: 'swiss', rounds: 2, clock, players: ids.map((id) => ({ id })) });
    await parlor.api.post(`/v1/tournaments/${swiss.id}/start`);
    expect((await gamesOf(swiss))[0].clockStartsAt).toBeUndefined();
    expect((await parlor.api.post(`/v1/tournaments/${swiss.id}/join`, { id: late })).status).toBe(200);
    await playRound(swiss);
    const { rounds } = await read(`/v1/tournaments/${swiss.id}`);
    expect(rounds[1].pairings.flatMap(({ players }) => players)).toContain(4);
    expectRefusal(await parlor.api.post(`/v1/tournaments/${swiss.id}/join`, { id: 'later' }), 409, 'tournament-closed');

    const [game] = await gamesOf(swiss);
    await parlor.advance(10_000);
    const moved = await parlor.api.play(game, 'a1');
    expect(Date.parse(game.clockStartsAt) - Date.parse(game.createdAt)).toBeCloseTo(30_000, -2);
    expect([moved.timeLeft, Date.parse(moved.deadline)]).toEqual([[60, 60], Date.parse(game.clockStartsAt) + MINUTE]);
  });

  test('recurs at its hour when the clocks change, and its champion outlasts it', async () => {
    const { main, side } = await community({ timeZone: 'Europe/Berlin' });
    const [ann, bob] = names(2);
    const players = [{ id: ann }, { id: bob }];
    const cup = await create({
      name: 'Friday Cup',
      format: 'knockout',
      repeat: 'week',
      room: side,
      players,
      startsAt: '2027-03-26 20:00 Europe/Berlin',
    });
    await parlor.advanceTo('2027-03-26T18:56:00Z');
    const { events } = await read(`/v1/events?types=tournament.starting&room=${side}&format=plain&pictures=false`);
    expect(events[0].messages[0]).toMatchObject({
      mentions: [ann, bob],
      text: expect.stringContaining('starts in 4 min'),
    });
    await parlor.advance(5 * MINUTE);
    await playRound(cup);
    const nextOf = async ({ id }) => read(`/v1/tournaments/${(await read(`/v1/tournaments/${id}`)).nextId}`);
    const next = await nextOf(cup);
    expect(next).toMatchObject({
      name: 'Friday Cup',
      status: 'open',
      players: [],
      startsAt: '2027-04-02T18:00:00.000Z',
    });
    await parlor.advanceTo('2027-04-03');
    const third = await nextOf(next);
    expect((await parlor.api.post(`/v1/tournaments/${third.id}/cancel`)).body.nextId).toBeUndefined();

    await parlor.advance(parlor.settings.limits.retentionMs + DAY);
    expectRefusal(await parlor.api.get(`/v1/tournaments/${cup.id}`), 404, 'not-found');
    const title = { kind: 'tournament', name: 'Friday Cup', room: side };
    expect((await read(`/v1/champions?room=${main}`)).champions).toMatchObject([{ playerId: ann, title }]);
    expect((await read(`/v1/players/${ann}`)).titles).toMatchObject([title]);
    await parlor.api.delete(`/v1/players/${ann}`);
    await expectNoTraceOf(ann);
  });

  test('that nobody comes to stops recurring', async () => {
    const [room] = names(1);
    await create({ format: 'swiss', repeat: 'day', room, startsAt: new Date(parlor.now() + HOUR).toISOString() });
    await parlor.advance(10 * DAY);
    expect((await read(`/v1/tournaments?room=${room}`)).tournaments.map(({ status }) => status)).toEqual(
      Array(8).fill('cancelled'),
    );
  });
});

test('seasons turn by themselves, in the community’s zone, until they are told not to', async () => {
  await parlor.advanceTo('2027-06-29');
  const [monthly, quarterly] = [
    await community({ seasons: 'month', timeZone: 'Asia/Tokyo' }),
    await community({ seasons: 'quarter' }),
  ];
  const startsOf = async ({ side }) =>
    (await read(`/v1/seasons?room=${side}`)).seasons.map(({ startedAt }) => startedAt?.slice(0, 16));
  await parlor.advanceTo('2027-08-02');
  await parlor.api.put(`/v1/rooms/${monthly.main}`, {});
  await parlor.advanceTo('2027-09-02');
  expect(await startsOf(monthly)).toEqual(['2027-07-31T15:00', '2027-06-30T15:00', undefined]);
  expect(await startsOf(quarterly)).toEqual(['2027-07-01T00:00', undefined]);
});

test('stats count players, newcomers and returns by the community’s days, and name no erased player', async () => {
  await parlor.advanceTo('2027-09-10T16:00:00Z');
  const { main, side } = await community({ timeZone: 'Asia/Tokyo' });
  const [ann, bob, cat, moved] = names(4);
  for (const room of [main, side, side]) await win(ann, bob, room);
  await parlor.api.command(await parlor.api.create(between(ann, cat, { room: main })), 'abort', { seat: 0 });
  await parlor.advance(DAY);
  await win(ann, cat, side);
  await parlor.advance(7 * DAY);
  for (let time = 0; time < 2; time++) {
    await win(ann, bob, main);
    await parlor.advance(DAY);
  }
  await parlor.api.post(`/v1/rooms/${side}/move`, { to: moved });
  await win(ann, bob, moved);
  expect((await read(`/v1/members?room=${main}&name=${cat.slice(2).toUpperCase()}`)).members).toMatchObject([
    { playerId: cat },
  ]);
  await parlor.api.delete(`/v1/players/${cat}`);
  await expectNoTraceOf(cat);

  const { days, retention, rooms } = await read(`/v1/stats?room=${moved}&days=11`);
  const byType = { 'tic-tac-toe': 3 };
  expect(days[0]).toEqual({
    date: '2027-09-11',
    players: 2,
    newPlayers: 2,
    games: 3,
    byType,
    returnedAfterDay: 1,
    returnedAfterWeek: 2,
  });
  expect(days.map(({ players }) => players)).toEqual([2, 2, 0, 0, 0, 0, 0, 0, 2, 2, 2]);
  expect(retention).toEqual({ afterDay: { newPlayers: 3, returned: 1 }, afterWeek: { newPlayers: 3, returned: 2 } });
  expect(rooms).toMatchObject([
    { room: moved, games: 4 },
    { room: main, games: 3 },
  ]);
});
