import { expectRefusal, X_WINS } from '../support/api.js';
import { useParlor } from '../support/parlor.js';

const [MINUTE, HOUR, DAY] = [60_000, 3_600_000, 86_400_000];
const O_WINS = 'a1 a2 b1 b2 c3 c2';
const CLOCK = { clock: { perMoveSeconds: 60 } };

const parlor = useParlor();
const post = async (path, body?) => (await parlor.api.post(path, body)).body;
const create = (format, names, more = {}) =>
  post('/v1/tournaments', { type: 'tic-tac-toe', format, players: names.split(' ').map((id) => ({ id })), ...more });
const start = async (format, names, more?) => post(`/v1/tournaments/${(await create(format, names, more)).id}/start`);
const gamesOf = async ({ id }, status = 'active') =>
  (await parlor.api.read(`/v1/games?tournament=${id}&status=${status}`)).games;
const read = ({ id }) => parlor.api.read(`/v1/tournaments/${id}`);
const textOf = async ({ id }) => (await parlor.api.get(`/v1/tournaments/${id}/standings.txt`)).text;
const tableOf = async (tournament) =>
  (await read(tournament)).standings.map(({ place, playerId, points, withdrawn }) =>
    `${place} ${playerId} ${points} ${withdrawn ?? ''}`.trim(),
  );

/** The id that sorts first wins. A player whose id has `away` in it never moves. */
async function playRound(tournament) {
  let waits = false;
  for (const game of await gamesOf(tournament)) {
    const [first, second] = game.players.map(({ id }) => id);
    if (!`${first}${second}`.includes('away')) await parlor.api.play(game, first < second ? X_WINS : O_WINS);
    else if (!first.includes('away')) await parlor.api.play(game, 'b2');
    waits ||= `${first}${second}`.includes('away');
  }
  await parlor.advance(waits ? 1.5 * MINUTE : 0);
}

async function playOut(tournament) {
  for (let round = 0; round < 8 && (await read(tournament)).status === 'running'; round++) await playRound(tournament);
  expect((await read(tournament)).status).toBe('finished');
  return tournament;
}

describe('a no-show', () => {
  test.each(['swiss', 'round-robin', 'knockout'].flatMap((format) => [0, 1, 2].map((turn) => [format, turn] as const)))(
    'in a %s is withdrawn and scores nothing, in seating %i',
    async (format, seating) => {
      const names = ['away1 away2 a b', 'away1 a away2 b', 'away1 a b away2'][seating];
      const tournament = await playOut(await start(format, names.replace(/\w+/g, `$&-${format}${seating}`), CLOCK));
      const { standings } = await read(tournament);
      expect(standings.slice(0, 2).map(({ withdrawn }) => withdrawn)).toEqual([null, null]);
      expect(standings.slice(2)).toMatchObject(Array(2).fill({ points: 0, withdrawn: 'no-show' }));
      expect(standings[0].place).toBe(1);
      // Each is waited for once, and one of them may have sat through the other's clock.
      const timeouts = (await gamesOf(tournament, 'finished')).filter(({ result }) => result.reason === 'timeout');
      expect(timeouts).toHaveLength(2);
    },
  );

  test.each(['swiss', 'round-robin', 'knockout'])('is no champion of a %s that nobody came to', async (format) => {
    for (const names of ['away1 away2', 'away1 away2 away3', 'away1 away2 away3 away4 away5']) {
      const tournament = await playOut(await start(format, names, CLOCK));
      for (const row of await tableOf(tournament)) expect(row).toMatch(/^[2-9] away\d 0 no-show$/);
      expect(await textOf(tournament)).toContain('There is no champion.');
    }
  });

  test('leaves an opponent who never had a turn in, with the point', async () => {
    const tournament = await start('knockout', 'away n2 n3 n1', CLOCK);
    await playRound(tournament);
    expect(await tableOf(tournament)).toContain('1 n1 1');
    expect(await tableOf(await playOut(tournament))).toEqual(['1 n1 2', '2 n2 1', '3 n3 0', '4 away 0 no-show']);
  });

  test('holds a round with no clock for a day, while a player who came may think for longer', async () => {
    const tournament = await start('swiss', 'slow1 away slow2 waiting');
    const begun = (await gamesOf(tournament)).find(({ players }) => players[0].id === 'slow1');
    await parlor.api.play(begun, 'a1 b2');
    await parlor.advance(DAY);
    expect((await gamesOf(tournament)).map(({ id }) => id)).toEqual([begun.id]);
    await post(`/v1/tournaments/${tournament.id}/cancel`);
  });
});

describe('a ban', () => {
  test.each([
    ['round-robin', ['1 r2 2', '2 r3 1', '3 r4 0', '4 r1 3 banned']],
    ['knockout', ['1 k2 1', '2 k3 0', '2 k4 0', '4 k1 2 banned']],
  ])('takes the title of a finished %s, until it is lifted', async (format, expected) => {
    const [letter] = format;
    const tournament = await playOut(await start(format, '#1 #2 #3 #4'.replaceAll('#', letter)));
    const before = await tableOf(tournament);
    await parlor.api.put(`/v1/bans/${letter}1?room=elsewhere`);
    expect(await tableOf(tournament)).toEqual(before);
    await parlor.api.put(`/v1/bans/${letter}1`);
    expect(await tableOf(tournament)).toEqual(expected);
    expect(await textOf(tournament)).toContain(`${letter}2 wins!`);
    await parlor.api.delete(`/v1/bans/${letter}1`);
    expect(await tableOf(tournament)).toEqual(before);
  });

  test('forfeits a game, which is no resignation, and once lifted lets its player back in', async () => {
    const tournament = await start('round-robin', 'b1 b2 b3 b4');
    await parlor.api.put('/v1/bans/b1');
    const [forfeited] = await gamesOf(tournament, 'finished');
    expect(forfeited.result.reason).toBe('forfeit');
    expect((await parlor.api.get(`/v1/games/${forfeited.id}/board.txt`)).text).toContain('b1 forfeits the game.');
    await parlor.api.delete('/v1/bans/b1');
    expect(await tableOf(await playOut(tournament))).toContain('1 b1 2');
  });

  test('keeps its player last after they are erased', async () => {
    const tournament = await playOut(await start('swiss', 'e1 e2'));
    await parlor.api.put('/v1/bans/e1');
    await parlor.api.delete('/v1/players/e1');
    expect(await tableOf(tournament)).toEqual(['2 e2 0', '3 null 1 banned']);
  });
});

describe('a voided game', () => {
  const voidAll = async (games) => {
    for (const { id } of games) await post(`/v1/games/${id}/void`);
    await parlor.settle();
  };

  test('counts for neither, while the tournament runs and after it', async () => {
    const tournament = await start('round-robin', 'v1 v2 v3 v4');
    const leaders = async () =>
      (await gamesOf(tournament, 'finished')).filter(({ players }) => players.some(({ id }) => id === 'v1'));
    await playRound(tournament);
    await voidAll(await leaders());
    expect(await tableOf(tournament)).toContain('2 v1 0');
    await playOut(tournament);
    await voidAll(await leaders());
    expect(await tableOf(tournament)).toEqual(['1 v2 2', '2 v3 1', '3 v1 0', '3 v4 0']);
  });

  test('in a knockout is played again while its round lasts, and a voided final crowns nobody', async () => {
    const tournament = await start('knockout', 'w1 w2 w3 w4');
    const [game] = await gamesOf(tournament);
    await parlor.api.play(game, O_WINS);
    await voidAll([game]);
    expect(await gamesOf(tournament)).toHaveLength(2);
    await playOut(tournament);
    await voidAll([{ id: (await read(tournament)).rounds[1].pairings[0].gameIds[0] }]);
    expect(await tableOf(tournament)).toEqual(['2 w1 1', '2 w2 1', '3 w3 0', '3 w4 0']);
  });
});

test('a game that is aborted by force gives no points, and in a knockout is played again', async () => {
  const [swiss, knockout] = [await start('swiss', 'f1 f2'), await start('knockout', 'f1 f2')];
  for (const tournament of [swiss, knockout, knockout]) {
    await parlor.api.command((await gamesOf(tournament))[0], 'abort', { force: true });
    await parlor.settle();
  }
  expect(await tableOf(swiss)).toEqual(['2 f1 0', '2 f2 0']);
  expect(await tableOf(await playOut(knockout))).toEqual(['1 f1 1', '2 f2 0']);
});

describe('a start', () => {
  const inAnHour = () => ({ startsAt: new Date(parlor.now() + HOUR).toISOString(), ...CLOCK });

  test('that fell in an outage is put off, with notice and time to join', async () => {
    const tournament = await create('knockout', 'o1', { ...inAnHour(), room: 'dark' });
    const { nextCursor } = await parlor.api.read('/v1/events?after=now');
    await parlor.restart({ downMs: 33 * HOUR });
    const { status, startsAt } = await read(tournament);
    expect([status, Math.round((Date.parse(startsAt) - parlor.now()) / HOUR)]).toEqual(['open', 24]);
    const { events } = await parlor.api.read(
      `/v1/events?after=${nextCursor}&types=tournament.*&room=dark&format=plain`,
    );
    expect(events).toMatchObject([{ type: 'tournament.postponed' }]);
    expect(events[0].messages.map(({ text }) => text).join('\n')).toMatch(/postponed[^]*It starts in 1 day/);

    await post(`/v1/tournaments/${tournament.id}/join`, { id: 'o2' });
    await parlor.advanceTo(startsAt);
    expect((await read(tournament)).status).toBe('running');
  });

  test('keeps its time after an outage that ended before it', async () => {
    const tournament = await create('knockout', 'p1 p2', inAnHour());
    await parlor.restart({ downMs: 10 * MINUTE });
    await parlor.advanceTo(tournament.startsAt);
    expect((await read(tournament)).status).toBe('running');
  });
});

test('a room is not moved onto one whose tournament is unfinished', async () => {
  const tournament = await create('swiss', 'm1', { room: 'taken' });
  expectRefusal(await parlor.api.post('/v1/rooms/mover/move', { to: 'taken' }), 409, 'room-in-use');
  await post(`/v1/tournaments/${tournament.id}/cancel`);
  expect((await parlor.api.post('/v1/rooms/mover/move', { to: 'taken' })).status).toBe(200);
});

test("a game that is forfeited to a room's ban counts in that room alone", async () => {
  const tournament = await start('knockout', 'heir outcast', { room: 'strict' });
  await parlor.api.play((await gamesOf(tournament))[0], 'a1 b2');
  await parlor.api.put('/v1/bans/outcast?room=strict', {});
  const winnersOn = async (query: string) =>
    (await parlor.api.read(`/v1/leaderboards/tic-tac-toe?around=heir${query}`)).entries.map(({ playerId }) => playerId);
  expect(await winnersOn('&room=strict')).toContain('heir');
  expect(await winnersOn('')).not.toContain('heir');
});
