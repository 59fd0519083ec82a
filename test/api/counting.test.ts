import { ann, bob, eve, newRoom, someone, textOf } from '../chat/rooms.js';
import { between, expectRefusal, X_WINS } from '../support/api.js';
import { useParlor } from '../support/parlor.js';

const parlor = useParlor({}, { now: '2027-03-03T12:00:00Z' });
const DAY = 86_400_000;

const win = async (winner: string, loser: string, more = {}) =>
  parlor.api.play(await parlor.api.create(between(winner, loser, more)), X_WINS);
const rowOf = async (board: string, id: string) =>
  (await parlor.api.read(`/v1/leaderboards/${board}${board.includes('?') ? '&' : '?'}around=${id}&limit=1`)).entries[0];
const valueOf = async (board: string, id: string) => (await rowOf(board, id))?.value ?? 0;

/** A seeded game is unranked, so this plays until `easy` has lost. */
async function beatEasy(id: string, type = 'tic-tac-toe', more = {}) {
  for (;;) {
    let game = await parlor.api.create({ type, players: [{ id }, { computer: 'easy' }], ...more });
    while (game.status === 'active') {
      const moves = game.moves.map(({ move }) => move);
      const { best } = (await parlor.api.post('/v1/analysis', { type, moves, thinkMs: 5 })).body;
      game = await parlor.api.command(game, 'moves', { move: best[0].move });
    }
    if (game.result.winner === 0) return game;
  }
}

test('a move that is taken back gives up its increment', async () => {
  let game = await parlor.api.create(between('u1', 'u2', { clock: { initialSeconds: 60, incrementSeconds: 10 } }));
  for (let round = 0; round < 3; round++) {
    await parlor.api.play(game, 'a1');
    await parlor.api.command(game, 'undo', { seat: 0 });
    game = await parlor.api.command(game, 'undo', { seat: 1 });
  }
  expect(Math.max(...game.timeLeft)).toBeLessThanOrEqual(60);
});

test('five games of a pair count in a day, and a room that allows more gives the app no more', async () => {
  await parlor.api.put('/v1/rooms/lax', { pairLimit: 6 });
  const reasons: unknown[] = [];
  for (let game = 0; game < 7; game++) reasons.push((await win('f1', 'f2', { room: 'lax' })).unrankedReason);
  expect(reasons).toEqual([null, null, null, null, null, null, 'pair-limit']);
  expect([await valueOf('tic-tac-toe', 'f1'), await valueOf('tic-tac-toe?room=lax', 'f1')]).toEqual([5, 6]);
  expect((await win('f1', 'f2')).unrankedReason).toBe('pair-limit');
});

test('a board that mixes opponents counts five wins a day over one level', async () => {
  const games: any[] = [];
  for (let game = 0; game < 6; game++) games.push(await beatEasy('farmer'));
  await beatEasy('farmer', 'connect-four');
  const counts = () =>
    Promise.all(
      ['tic-tac-toe?against=easy', 'tic-tac-toe', 'connect-four', 'all'].map((board) => valueOf(board, 'farmer')),
    );
  expect(await counts()).toEqual([6, 5, 1, 5]);
  await parlor.api.command(games[5], 'void');
  await parlor.api.command(games[0], 'void');
  expect(await counts()).toEqual([4, 4, 1, 4]);
  await parlor.api.delete('/v1/leaderboards/connect-four/players/farmer');
  expect(await counts()).toEqual([4, 4, 0, 4]);
  await parlor.api.delete('/v1/leaderboards/tic-tac-toe/players/farmer');
  expect(await counts()).toEqual([0, 0, 0, 0]);
});

test("a player's best falls back to their next game, however many are voided", async () => {
  const games: any[] = [];
  for (let game = 0; game < 5; game++) games.push(await beatEasy('quick'));
  const length = ({ moves }) => Math.ceil(moves.length / 2);
  games.sort((one, other) => length(one) - length(other));
  while (games.length > 0) {
    expect(await valueOf('tic-tac-toe?metric=fewest-moves&against=easy', 'quick')).toBe(length(games[0]));
    await parlor.api.command(games.shift(), 'void');
  }
  expect(await rowOf('tic-tac-toe?metric=fewest-moves&against=easy', 'quick')).toBeUndefined();
});

test('all games together have no board against a level', async () => {
  for (const words of ['master', 'people', 'rating'])
    expect((await newRoom(parlor).say(ann, `/top all ${words}`)).code).toBe('invalid-request');
});

test("a room's admin voids a game on that room's boards alone", async () => {
  const [room, other] = [newRoom(parlor), newRoom(parlor)];
  const [admin, member, stranger] = [someone('Admin', { isAdmin: true }), someone('Member'), someone('Stranger')];
  const board = `tic-tac-toe?room=${encodeURIComponent(room.name)}`;
  await room.pair(member, admin);
  await room.play([member, admin], 'a1 a2');
  expect((await room.say(admin, '/abort')).code).toBe('abort-not-allowed');
  const { game } = await room.play([member, admin], 'b1 b2 c1');
  const voidOwn = () => room.say(admin, '/void', { opponent: { id: admin.id } });
  expect((await voidOwn()).code).toBe('void');
  expect([await valueOf(board, member.id), await valueOf('tic-tac-toe', member.id)]).toEqual([0, 1]);
  expect((await parlor.api.read(`/v1/players/${admin.id}`)).stats['tic-tac-toe'].lost).toBe(1);
  await parlor.api.command(game, 'void');
  expect(await valueOf('tic-tac-toe', member.id)).toBe(0);

  await other.say(stranger, '/tictactoe anyone');
  const across = await parlor.api.play((await room.say(admin, '/tictactoe anyone')).game, X_WINS);
  expect((await voidOwn()).code).toBe('not-found');
  expectRefusal(await parlor.api.attempt(across, `void?room=${encodeURIComponent(room.name)}`), 422, 'invalid-request');
});

test('an erased member is not named when a command about them is repeated', async () => {
  const room = newRoom(parlor);
  const [admin, member] = [{ ...eve, isAdmin: true }, someone('Zebulon')];
  await room.pair(member, bob);
  await room.play([member, bob], X_WINS);
  const send = () =>
    Promise.all(['/void', '/remove', '/ban'].map((text) => room.say(admin, text, { opponent: member, eventId: text })));
  for (const answer of await send()) expect(textOf(answer)).toContain('Zebulon');
  await parlor.api.delete(`/v1/players/${member.id}`);
  for (const answer of await send())
    expect([answer.replayed, textOf(answer)]).toEqual([true, expect.not.stringContaining('Zebulon')]);
});

test('a room moves with its seeks, and keeps the settings of both', async () => {
  const seek = async (id: string, room: string) =>
    (await parlor.api.post('/v1/seeks', { type: 'gomoku', player: { id }, room })).body;
  const waiting = await seek('m1', 'old');
  await parlor.api.put('/v1/rooms/old', { locale: 'ru' });
  await parlor.api.put('/v1/rooms/new', { locale: 'zh' });
  expectRefusal(await parlor.api.post('/v1/rooms/old/move', { to: 'new' }), 409, 'room-in-use');
  await parlor.api.put('/v1/rooms/new', { format: 'slack' });
  expect((await parlor.api.post('/v1/rooms/old/move', { to: 'new' })).body).toMatchObject({
    locale: 'ru',
    format: 'slack',
  });
  expect((await parlor.api.read(`/v1/seeks/${waiting.id}`)).room).toBe('new');
  expect((await seek('m2', 'new')).status).toBe('matched');
});

test('a rematch counts on the ladder that its room is on by then', async () => {
  await parlor.api.put('/v1/rooms/annex', { ladder: 'old-club' });
  const first = await win('rae', 'sol', { room: 'annex' });
  await parlor.api.put('/v1/rooms/annex', { ladder: 'new-club' });
  await parlor.api.play(await parlor.api.command(first, 'rematch', { seat: 0, swap: false }), X_WINS);
  expect([await valueOf('all?room=old-club', 'rae'), await valueOf('all?room=new-club', 'rae')]).toEqual([1, 1]);
});

test("yesterday's board is there in a zone where it is yesterday still, unless it was emptied", async () => {
  const rooms = ['westward', 'westward-emptied'];
  for (const room of rooms) await win('wes', 'zed', { room });
  await parlor.advanceTo((Math.floor(parlor.now() / DAY) + 2) * DAY + 60_000);
  expect((await parlor.api.delete('/v1/leaderboards/tic-tac-toe?room=westward-emptied')).status).toBe(204);
  for (const room of rooms) await parlor.api.put(`/v1/rooms/${room}`, { timeZone: 'America/Bogota' });
  const values = await Promise.all(rooms.map((room) => valueOf(`tic-tac-toe?period=last-day&room=${room}`, 'wes')));
  expect(values).toEqual([1, 0]);
});

test('a podium is right after a long outage, and leaves out who is banned', async () => {
  for (const winner of ['cheat', 'cheat', 'honest']) await win(winner, 'loser', { room: 'podium' });
  await parlor.api.put('/v1/bans/cheat?room=podium');
  await parlor.restart({ downMs: 3 * DAY });
  const { events } = await parlor.api.read('/v1/events?types=period.ended&room=podium');
  expect(events[0].podium).toMatchObject([{ playerId: 'honest', place: 1 }]);
});

test('only a settled rating has a place, and idle time unsettles it', async () => {
  const board = 'tic-tac-toe?metric=rating&room=rated';
  await win('lucky', 'nobody', { room: 'rated' });
  for (let game = 0; game < 10; game++)
    await win(...((game < 4 ? ['steady', `r${game}`] : [`r${game}`, 'steady']) as [string, string]), { room: 'rated' });
  expect(await rowOf(board, 'lucky')).toMatchObject({ provisional: true, place: null });
  expect(await rowOf(board, 'steady')).toMatchObject({ provisional: false, place: 1 });
  const deviation = async () => (await parlor.api.read('/v1/players/steady')).stats['tic-tac-toe'].ratings[0].deviation;
  const before = await deviation();

  await parlor.restart({ downMs: 200 * DAY });
  expect(await deviation()).toBeGreaterThan(before + 10);
  expect(await rowOf(board, 'steady')).toMatchObject({ provisional: true, place: null });
  for (let game = 0; game < 10; game++) await win(`n${game}`, 'weak', { room: 'rated' });
  expect((await rowOf(board, 'weak')).place).toBe(1);
});

test('a void takes a win off the board of all games, where a removal after an emptying had left it', async () => {
  const game = await win('uma', 'vic', { room: 'swept' });
  await parlor.advance(1000);
  await parlor.api.delete('/v1/leaderboards/tic-tac-toe?room=swept');
  await parlor.advance(1000);
  await parlor.api.delete('/v1/leaderboards/tic-tac-toe/players/uma?room=swept');
  await parlor.api.command(game, 'void');
  expect(await valueOf('all?room=swept', 'uma')).toBe(0);
});
