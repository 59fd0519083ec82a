import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { runInNewContext } from 'node:vm';
import { buildSync } from 'esbuild';
import { createClient, ParlorError, unwrap } from '../../src/client/index.js';

const json =
  (status, body, headers = {}) =>
  (response) =>
    response.writeHead(status, { 'Content-Type': 'application/json', ...headers }).end(JSON.stringify(body));
const hangUp = (response) => response.destroy();
const cutShort = (response) => response.writeHead(200, { 'Content-Length': 99 }).write('{"id"', () => hangUp(response));
const stall = () => {};
const created = json(201, { id: 'g_1' });

let server;
afterEach(() => {
  server?.closeAllConnections();
  server?.close();
});

/** A server that answers each request with the next of `script`. */
async function scripted(script, options = {}) {
  const seen: any[] = [];
  server = createServer(async (request, response) => {
    seen.push({ url: request.url, headers: request.headers, body: await text(request), at: Date.now() });
    (script[seen.length - 1] ?? stall)(response);
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const baseUrl = `http://127.0.0.1:${server.address().port}`;
  return { seen, baseUrl, client: createClient({ baseUrl, ...options }) };
}

const create = (client, init = {}) => client.POST('/v1/games', { body: { type: 'gomoku' }, ...init });

test.each([
  ['a dropped connection', hangUp],
  ['an answer cut short', cutShort],
  ['no answer', stall],
  ['503', json(503, { code: 'store-unavailable' })],
  ["a proxy's 502", (response) => response.writeHead(502).end('<h1>Bad gateway</h1>')],
])('after %s it sends the same request with the same key', async (_, failure) => {
  const { client, seen } = await scripted([failure, created], { apiKey: 'secret', timeoutMs: 1000 });
  expect(await unwrap(create(client))).toEqual({ id: 'g_1' });
  expect(seen.map(({ body }) => body)).toEqual(['{"type":"gomoku"}', '{"type":"gomoku"}']);
  expect(seen[0].headers['idempotency-key']).toMatch(/^[0-9a-f]{32}$/);
  expect(seen[1].headers).toMatchObject({
    'idempotency-key': seen[0].headers['idempotency-key'],
    authorization: 'Bearer secret',
  });
});

test('each call has a key of its own, unless it brings one, and a read has none', async () => {
  const { client, seen } = await scripted([created, created, created, created]);
  await create(client);
  await create(client);
  await create(client, { params: { header: { 'Idempotency-Key': 'mine' } } });
  await client.GET('/v1/games');
  const [first, second, ...rest] = seen.map(({ headers }) => headers['idempotency-key']);
  expect(first).not.toBe(second);
  expect(rest).toEqual(['mine', undefined]);
});

test('it waits as long as Retry-After asks, and hands back an answer that asks too much', async () => {
  const limited = (seconds) => json(429, { code: 'rate-limited' }, { 'Retry-After': seconds });
  const { client, seen } = await scripted([limited(1), limited(3600)]);
  expect((await create(client)).error.code).toBe('rate-limited');
  expect(seen).toHaveLength(2);
  expect(seen[1].at - seen[0].at).toBeGreaterThanOrEqual(1000);
});

test('a refusal is not retried, and unwrap throws it with its code', async () => {
  const { client, seen } = await scripted([json(422, { code: 'cell-occupied', detail: 'h8 is taken.' })]);
  const error: any = await unwrap(create(client)).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(ParlorError);
  expect(error).toMatchObject({ status: 422, code: 'cell-occupied', message: 'h8 is taken.' });
  expect(seen).toHaveLength(1);
});

test('it gives up after its retries', async () => {
  const { client, seen } = await scripted([hangUp, hangUp, hangUp], { retries: 1 });
  await expect(create(client)).rejects.toThrow('fetch failed');
  expect(seen).toHaveLength(2);
});

test('an abort ends a call with no retry', async () => {
  const controller = new AbortController();
  const { client, seen } = await scripted([() => controller.abort()]);
  await expect(create(client, { signal: controller.signal })).rejects.toMatchObject({ name: 'AbortError' });
  expect(seen).toHaveLength(1);
});

test('an answer with no body passes through', async () => {
  const { client } = await scripted([(response) => response.writeHead(204).end()]);
  const { response } = await client.DELETE('/v1/players/{id}', { params: { path: { id: 'ann' } } });
  expect(response.status).toBe(204);
});

test('events keep their place through an outage, and end at a refusal', async () => {
  const page = (nextCursor, ...ids) => json(200, { events: ids.map((id) => ({ id })), nextCursor });
  const script = [page('4'), hangUp, page('6', '5', '6'), json(410, { code: 'cursor-expired' })];
  const { client, seen } = await scripted(script, { retries: 0 });
  const [ids, errors]: any[][] = [[], []];
  const following = async () => {
    for await (const event of client.events({ onError: (error) => errors.push(error) })) ids.push(event.id);
  };
  await expect(following()).rejects.toMatchObject({ code: 'cursor-expired' });
  expect(ids).toEqual(['5', '6']);
  expect(errors).toHaveLength(1);
  expect(seen.map(({ url }) => /after=(\w+)/.exec(url)![1])).toEqual(['now', '4', '4', '6']);
});

test('events end quietly when their signal is aborted', async () => {
  const controller = new AbortController();
  const { client } = await scripted([() => controller.abort()]);
  expect(await client.events({ after: '1', signal: controller.signal }).next()).toEqual({ done: true });
});

test('the packaged client bundles for a browser, and runs on web globals alone', async () => {
  const { baseUrl } = await scripted([hangUp, created]);
  const { outputFiles } = buildSync({
    stdin: { contents: "export * from 'parlor/client'", resolveDir: process.cwd() },
    bundle: true,
    platform: 'browser',
    globalName: 'parlor',
    write: false,
  });
  const web = { fetch, Request, Response, Headers, FormData, URL, AbortController, crypto, setTimeout, clearTimeout };
  const parlor = runInNewContext(`${outputFiles[0].text};parlor`, web);
  expect((await create(parlor.createClient({ baseUrl }))).data.id).toBe('g_1');
});
