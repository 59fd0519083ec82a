// What a program written against release 1.0 does. Change it only together with a new recording.
import type { Caller } from './transcript.js';

const X_WINS = 'a1 a2 b1 b2 c1';
const DRAWN = 'a1 b2 c1 b1 b3 a2 c2 c3 a3';
const [ann, bob, cat] = ['Ann', 'Bob', 'Cat'].map((name) => ({ id: name.toLowerCase(), name }));

export const API_KEY = 'release-key-0123456789abcdef';

const create = (call: Caller, more = {}) =>
  call('POST /v1/games', { type: 'tic-tac-toe', players: [ann, bob], ...more });
const act = (call: Caller, game, command: string, body = {}, headers?) =>
  call(`POST /v1/games/${game.id}/${command}`, body, headers);

async function play(call: Caller, game, moves: string) {
  for (const move of moves.split(' ')) game = await act(call, game, 'moves', { move, seat: game.turn });
  return game;
}

async function service(call: Caller) {
  for (const path of ['/healthz', '/readyz', '/metrics', '/v1/game-types', '/v1/nothing', '/v1/games/g_none'])
    await call(`GET ${path}`);
  for (const word of ['en/table', 'en/qqqq', 'en/стол', 'ru/стол', 'ru/столом', 'ru/бежать', 'xx/table'])
    await call(`GET /v1/words/${word}`);
  await call('GET /v1/games', undefined, { Authorization: 'Bearer wrong' });
  await call('PUT /v1/games', {});
  for (const body of ['{"type":', Buffer.from([0x7b, 0xc3, 0x28]), JSON.stringify({ seed: 'x'.repeat(70_000) })])
    await call('POST /v1/games', body);
  for (const fault of [
    { type: 'chess' },
    { colour: 'red' },
    { players: [ann] },
    { players: [ann, bob, cat] },
    { players: [ann, { computer: 'genius' }] },
    { options: { size: 15 } },
    { type: 'gomoku', options: { size: 99 } },
    { type: 'gomoku', options: { variant: 'classic-ish' } },
    { clock: { perMoveSeconds: 1 } },
    { moves: ['a1', 'a1'] },
    { type: 'word-builder', moves: ['cat'] },
  ])
    await create(call, fault);
}

async function lifeOfAGame(call: Caller) {
  const { nextCursor } = await call('GET /v1/events?after=now');
  let game = await create(call, { players: [ann, { open: true }], room: 'club', clock: { perMoveSeconds: 600 } });
  await act(call, game, 'moves', { playerId: 'ann', move: 'a1' });
  await act(call, game, 'join', bob);
  await act(call, game, 'join', cat);
  await act(call, game, 'undo', { seat: 0 });
  for (const body of [
    { move: 'a1' },
    { playerId: 'cat', move: 'a1' },
    { playerId: 'bob', move: 'a1' },
    { seat: 0, move: 'a1', version: 1 },
    { seat: 2, move: 'a1' },
    { seat: 0 },
    { seat: 0, action: 'shuffle' },
    ...['d1', 'hello', '22', '5'].map((move) => ({ seat: 0, move })),
    { seat: 1, move: 'B2' },
    { seat: 1, move: '1 1' },
  ])
    await act(call, game, 'moves', body);
  for (const command of ['hint', 'computer-move', 'abort', 'undo']) await act(call, game, command, { seat: 0 });
  await act(call, game, 'undo', { seat: 1 });
  await act(call, game, 'draw', { seat: 0 });
  game = await act(call, game, 'draw', { seat: 1, decline: true });
  game = await play(call, game, X_WINS);
  await act(call, game, 'moves', { seat: 1, move: 'c3' });
  await act(call, game, 'claim', cat);
  for (const path of [
    '',
    '?seat=1',
    '?playerId=ann&afterVersion=1&waitSeconds=1',
    '/board.txt?locale=ru',
    '/board.png',
    '/record',
  ])
    await call(`GET /v1/games/${game.id}${path}`);
  const second = await act(call, game, 'rematch', { playerId: 'bob' });
  await act(call, game, 'rematch', { playerId: 'ann' });
  await play(call, second, DRAWN);
  const page = await call(`GET /v1/events?after=${nextCursor}&limit=3`);
  await call(`GET /v1/events?after=${page.nextCursor}&limit=12`);
}

async function endings(call: Caller) {
  const started = async (more?) => play(call, await create(call, more), 'a1 b2');
  await act(call, await started(), 'resign', { playerId: 'ann' });
  await act(call, await started(), 'abort', { force: true });
  await act(call, await create(call), 'abort', { playerId: 'bob' });
  const agreed = await started({ allowUndo: false });
  await act(call, agreed, 'undo', { seat: 0 });
  for (const seat of [0, 1]) await act(call, agreed, 'draw', { seat });
  const reserved = await create(call, { players: [ann, { reservedFor: 'cat' }] });
  for (const player of [bob, cat]) await act(call, reserved, 'join', player);
  for (const more of [
    { players: [{}, bob] },
    { players: [ann, ann] },
    { seed: 's' },
    { ranked: false },
    { moves: 'a1b2' },
  ])
    await create(call, more);
}

async function retriesAndTokens(call: Caller) {
  const key = (name: string) => ({ 'Idempotency-Key': name });
  const request = { type: 'gomoku', players: [cat, bob] };
  const game = await call('POST /v1/games', request, key('create'));
  await call('POST /v1/games', request, key('create'));
  for (const move of ['h8', 'h8', 'h9']) await act(call, game, 'moves', { seat: 0, move }, key('move'));
  const { token } = await act(call, game, 'tokens', { playerId: 'bob' });
  const asBob = { Authorization: `Bearer ${token}` };
  await act(call, game, 'moves', { move: 'i9' }, asBob);
  await act(call, game, 'resign', { seat: 0 }, asBob);
  for (const path of [`/${game.id}`, '']) await call(`GET /v1/games${path}`, undefined, asBob);
}

async function gomoku(call: Caller) {
  const renju = await create(call, { type: 'gomoku', options: { variant: 'renju' }, moves: 'h8a1i8a3j9a5j10a7' });
  for (const move of ['j8', '88', 'н8', 'p8', 'К10']) await act(call, renju, 'moves', { seat: 0, move });
  const won = await play(
    call,
    await create(call, { type: 'gomoku', options: { size: 9 } }),
    'a1 a2 b1 b2 c1 c2 d1 d2 e1',
  );
  for (const format of ['psq', 'sgf', 'pos', 'pdf']) await call(`GET /v1/games/${won.id}/record?format=${format}`);
  await call('POST /v1/analysis', { type: 'tic-tac-toe', moves: ['a1', 'a2', 'b1', 'b2'] });
  await call('POST /v1/analysis', { type: 'tic-tac-toe', moves: X_WINS.split(' ') });
  await call('POST /v1/analysis', { type: 'word-battle' });
  await call.freely('POST /v1/analysis', { type: 'gomoku', moves: 'h8a1i8a3j8a5', thinkMs: 20 });
}

async function computers({ freely }: Caller) {
  for (const [type, move] of [
    ['tic-tac-toe', 'b2'],
    ['gomoku', 'h8'],
  ]) {
    for (const computer of ['easy', 'medium', 'hard', 'master']) {
      const game = await create(freely, { type, players: [{ id: 'dan' }, { computer }], seed: 'release' });
      await act(freely, game, 'moves', { move });
      for (const command of ['hint', 'draw', 'undo', 'resign']) await act(freely, game, command);
    }
  }
  await freely('POST /v1/games', { type: 'gomoku' });
  await act(freely, await create(freely, { players: [{ computer: 'easy' }, { computer: 'hard' }] }), 'computer-move');
  const manual = await create(freely, { players: [{ computer: 'easy' }, {}], computerReply: 'manual' });
  await act(freely, manual, 'computer-move');
}

async function wordGames(call: Caller) {
  const builder = await create(call, { type: 'word-builder', options: { source: 'waterfall', target: 2 } });
  for (const move of ['waterfall', 'at', 'zebra', 'tfwl', 'water', 'water', 'fall', 'later', 'wall'])
    await act(call.freely, builder, 'moves', {
      move,
      seat: (await call.unrecorded(`GET /v1/games/${builder.id}`)).turn,
    });
  await call.freely(`GET /v1/games/${builder.id}`);
  for (const type of ['word-builder', 'word-battle']) {
    for (const language of ['en', 'ru']) {
      const game = await create(call.freely, { type, options: { language }, seed: 'release' });
      const { move, action, fromHand } = await act(call.freely, game, 'hint', { seat: 0 });
      await act(call.freely, game, 'moves', { seat: 0, move, action, fromHand });
      await act(call.freely, game, 'moves', { seat: 1, action: 'shuffle' });
      await act(call.freely, game, 'undo', { seat: 0 });
      for (const path of ['', '?seat=1', '/board.txt', '/board.png?seat=0'])
        await call.freely(`GET /v1/games/${game.id}${path}`);
      await act(call.freely, game, 'resign', { seat: 1 });
    }
  }
}

async function leaderboards(call: Caller) {
  const guests = await play(call, await create(call, { players: [{}, cat] }), X_WINS);
  await act(call, guests, 'claim', { id: 'eve', name: 'Eve' });
  for (const query of [
    '',
    'against=person',
    'against=person&period=week&room=club',
    'against=person&around=ann',
    'metric=rating&limit=1',
    'metric=fewest-moves&against=easy',
    'size=9',
    'metric=luck',
  ])
    await call(`GET /v1/leaderboards/tic-tac-toe?${query}`);
  await call('GET /v1/leaderboards/gomoku?size=9&variant=freestyle&against=person');
  await call('GET /v1/leaderboards/word-battle?language=ru');
  const page = await call('GET /v1/games?room=club&limit=1');
  await call(`GET /v1/games?room=club&limit=1&cursor=${page.nextCursor}`);
  await call('GET /v1/games?playerId=cat&status=active&type=gomoku');
  await call('GET /v1/players/bob');
  await call('DELETE /v1/leaderboards/tic-tac-toe/players/ann');
  await call('GET /v1/leaderboards/tic-tac-toe?against=person');
  await call('DELETE /v1/players/bob');
  await call('GET /v1/players/bob');
  await call('GET /v1/games?room=club');
}

/** `easy` does not block, so a guest soon wins a game with the top row. */
async function claim({ freely, unrecorded }: Caller) {
  for (;;) {
    const game = await create(unrecorded as Caller, { players: [{}, { computer: 'easy' }] });
    let last;
    for (const move of ['a1', 'b1', 'c1']) last = await act(unrecorded as Caller, game, 'moves', { move });
    if (last.result?.winner !== 0) continue;
    await act(freely, game, 'claim', { id: 'eve', name: 'Eve' });
    return freely('GET /v1/leaderboards/tic-tac-toe?metric=fewest-moves&against=easy');
  }
}

async function chat(call: Caller) {
  const [fay, gus] = ['Fay', 'Gus'].map((name) => ({ id: name.toLowerCase(), name }));
  const say = (user, text: string, more = {}, caller = call) =>
    caller('POST /v1/rooms/lobby/input', { user, text, ...more });
  await call('GET /v1/rooms/lobby');
  await call('PUT /v1/rooms/lobby', { locale: 'en', format: 'telegram', clock: { perMoveSeconds: 600 } });
  await call('PUT /v1/rooms/lobby', { format: 'fax' });
  await call('POST /v1/rooms/lobby/input', { user: fay });
  for (const text of ['good morning', '/help', '/rules gomoku', '/top', '/move b2', '/board', '/gomoku 99'])
    await say(fay, text);
  await say(fay, '/gomoku@OtherBot', { botName: 'ParlorBot' });
  await say(fay, '/tictactoe first', { opponent: gus });
  const joined = await say(gus, '/join');
  await say(gus, '/move a1');
  const button = joined.messages.flatMap(({ buttons }) => buttons ?? [])[0][0].data;
  await call('POST /v1/rooms/lobby/input', { user: fay, button });
  for (const eventId of ['once', 'once']) await say(gus, 'a2', { eventId, format: 'slack' });
  for (const text of ['/move a2', '/move z9', '/board', 'b1']) await say(fay, text, { format: 'discord' });
  for (const [user, text] of [
    [gus, '/draw'],
    [gus, 'b2'],
    [fay, 'c1'],
    [fay, '/stats'],
    [fay, '/top tictactoe'],
  ] as const)
    await say(user, text);
  for (const [locale, start] of [
    ['en', '/gomoku easy first'],
    ['ru', '/гомоку первым'],
    ['zh', '/五子棋 先手'],
  ])
    for (const text of [start, 'h8', '/hint', '/undo', '/resign'])
      await say({ id: `solo-${locale}`, locale }, text, { direct: true }, call.freely);
}

/** In order: later parts read what earlier ones left. */
export const SCENARIO = {
  service,
  lifeOfAGame,
  endings,
  retriesAndTokens,
  gomoku,
  computers,
  wordGames,
  leaderboards,
  claim,
  chat,
};
