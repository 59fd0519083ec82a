import { gzipSync } from 'node:zlib';
import { expectRefusal } from '../support/api.js';
import { useParlor } from '../support/parlor.js';

const parlor = useParlor();
const REQUEST = '{"type":"gomoku","players":[{"name":"Аня"}]}';

const sendBytes = (bytes: string | Buffer, headers = {}) =>
  parlor.api.post('/v1/games', Buffer.from(bytes), { 'Content-Type': 'application/octet-stream', ...headers });

describe('a body', () => {
  test.each([
    ['UTF-8', Buffer.from(REQUEST)],
    ['UTF-8 with a mark and CRLF', Buffer.from(`\ufeff${REQUEST}\r\n`)],
  ])('is read in %s', async (_name, bytes) => {
    expect((await sendBytes(bytes)).body.players[0].name).toBe('Аня');
  });

  test('is JSON even when it is called a form', async () => {
    expect(
      (await parlor.api.post('/v1/games', REQUEST, { 'Content-Type': 'application/x-www-form-urlencoded' })).status,
    ).toBe(201);
  });

  test.each([
    ['Windows-1251', Buffer.from('{"type":"gomoku","room":"\xc0\xed\xff"}', 'latin1')],
    ['UTF-16 with no mark', Buffer.from(REQUEST, 'utf16le')],
    ['UTF-16', Buffer.from(`\ufeff${REQUEST}`, 'utf16le')],
    ['an id with half a character', '{"type":"gomoku","players":[{"id":"\\ud83d"}]}'],
  ])('is refused in %s', async (_name, bytes) => {
    expectRefusal(await sendBytes(bytes), 400, 'bad-encoding');
  });

  test('keeps a name that was cut inside an emoji', async () => {
    expect(
      (await sendBytes('{"type":"gomoku","players":[{"name":"\\ud83d\\ude00 \\ud83d"}]}')).body.players[0].name,
    ).toBe('😀 \ufffd');
  });

  test.each([
    ['{type:gomoku}', /Windows shell/],
    [`'{"type":"gomoku"}'`, /cmd\.exe/],
    ["{'type':'gomoku'}", /single quotes/],
    ['{“type”:“gomoku”}', /typographic/],
    ['{\\"type\\":\\"gomoku\\"}', /backslashes/],
    ['{"type":"gomoku",}', /comma/],
    ['type=gomoku', /form/],
    ['{"type":', /not JSON/],
  ])('%s is malformed, and the cause is named', async (text, cause) => {
    const response = await sendBytes(text);
    expectRefusal(response, 400, 'malformed-json');
    expect(response.body.detail).toMatch(cause);
  });

  test('is refused if it is compressed', async () => {
    expectRefusal(await sendBytes(gzipSync(REQUEST), { 'Content-Encoding': 'gzip' }), 400, 'bad-encoding');
  });

  test('is held to its limit when it comes in chunks, with no length', async () => {
    const body = new Blob([REQUEST.padEnd(70_000)]).stream();
    expect((await fetch(`${parlor.url}/v1/games`, { method: 'POST', body, duplex: 'half' } as any)).status).toBe(413);
  });

  test('may be 64 KiB and no more', async () => {
    expect((await sendBytes('{"type":"gomoku"}'.padEnd(65_536))).status).toBe(201);
    expectRefusal(await sendBytes('{"type":"gomoku"}'.padEnd(65_537)), 413, 'too-large');
  });
});

test.each([
  ['', '/type', /required/],
  ['[]', '', /must be an object/],
  ['null', '', /must be an object/],
  ['{"type":"chess"}', '/type', /tic-tac-toe, gomoku/],
  ['{"type":"gomoku","player":[]}', '/player', /"players"/],
  ['{"type":"gomoku","allow_undo":true}', '/allow_undo', /"allowUndo"/],
  ['{"type":"gomoku","__proto__":{}}', '/__proto__', /not known/],
  ['{"type":"gomoku","options":{"sise":9}}', '/options/sise', /"size"/],
  ['{"type":"gomoku","options":{"size":27}}', '/options/size', /5 to 26/],
  ['{"type":"gomoku","options":{"variant":"classic"}}', '/options/variant', /renju/],
  ['{"type":"tic-tac-toe","options":{"size":4}}', '/options/size', /not an option/],
  ['{"type":"gomoku","players":[{"id":42}]}', '/players/0/id', /in quotes/],
  ['{"type":"gomoku","players":[{"id":"a","computer":"easy"}]}', '/players/0', /one of/],
  ['{"type":"gomoku","players":[{},{},{}]}', '/players', /2 items/],
  ['{"type":"gomoku","clock":{"perMoveSeconds":4}}', '/clock/perMoveSeconds', /5/],
  ['{"type":"gomoku","moves":"h8 what i9"}', '/moves', /move 2: "what"/],
  ['{"type":"word-builder","options":{"source":"Bullshit"}}', '/options/source', /Choose another/],
  ['{"type":"word-battle","moves":["cat"]}', '/moves', /board game/],
  ['{"type":"tic-tac-toe","moves":"a1a2b1b2c1c2"}', '/moves', /ended/],
])('%s is refused at %s', async (text, pointer, detail) => {
  const before = await parlor.api.read('/v1/games?limit=1');
  const response = await sendBytes(text);
  expectRefusal(response, 422, 'invalid-request');
  expect(response.body.errors).toEqual([{ pointer, detail: expect.stringMatching(detail) }]);
  expect(await parlor.api.read('/v1/games?limit=1')).toEqual(before);
});

test('an unknown route, game, method or path encoding is a problem document', async () => {
  expectRefusal(await parlor.api.get('/v2/nothing'), 404, 'not-found');
  expectRefusal(await parlor.api.get('/v1/games/g_missing'), 404, 'not-found');
  expectRefusal(await parlor.api.post('/v1/games/g_missing/moves', { move: 'a1' }), 404, 'not-found');
  expectRefusal(await parlor.api.get('/v1/players/%E0%A4'), 400, 'bad-encoding');
  const response = await parlor.api.delete('/v1/games');
  expectRefusal(response, 405, 'method-not-allowed');
  expect(response.headers.allow).toBe('POST, GET, HEAD');
});

test('a request id is kept if it is plain, and replaced if not', async () => {
  const { headers, body } = await parlor.api.get('/v1/games/none', { 'X-Request-Id': 'trace-1' });
  expect([headers['x-request-id'], body.requestId]).toEqual(['trace-1', 'trace-1']);
  expect((await parlor.api.get('/healthz', { 'X-Request-Id': '<a b>' })).headers['x-request-id']).toMatch(
    /^[\da-f-]{36}$/,
  );
});
