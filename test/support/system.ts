import { once } from 'node:events';
import { pino } from 'pino';
import { openDriver, openStore } from '../../src/cli/open-store.js';
import { readSettings } from '../../src/cli/settings.js';
import type { RedisDriver } from '../../src/core/store/drivers/redis/index.js';
import { type Api, apiAt, between, X_WINS } from './api.js';
import { eventually, type Instance, spawnParlor, startInstance } from './processes.js';

export type Served = Instance & { api: Api };

/** Gives a function that starts `parlor serve`. Whatever it has started is killed after the file's tests. */
export function useInstances() {
  const started: Instance[] = [];
  afterAll(() => Promise.all(started.map((instance) => instance.stop('SIGKILL'))));
  return async (variables: Record<string, string>): Promise<Served> => {
    const instance = await startInstance(variables);
    started.push(instance);
    return { ...instance, api: apiAt(instance.url) };
  };
}

/** What `parlor serve` says when it will not start. */
export async function refusalToStart(variables: Record<string, string>, main?: string) {
  const { child, output } = spawnParlor(variables, main);
  child.stdout!.on('data', () => output.stdout.includes('is listening') && child.kill('SIGKILL'));
  const [code] = await once(child, 'close');
  return { code, ...output };
}

/** Opens the store as a start does, in this process, and keeps what is logged. */
export async function openLoggedStore(variables: Record<string, string>, { isGated = true } = {}) {
  const lines: { level: number; msg: string }[] = [];
  const log = pino({}, { write: (line) => void lines.push(JSON.parse(line)) });
  const settings = readSettings(variables);
  const store = await (isGated ? openStore(settings, ['default'], log) : openDriver(settings, log));
  return Object.assign(store as RedisDriver, { said: () => lines.map(({ msg }) => msg).join('\n') });
}

/** All that opening the store says, or the one line with which it refuses. */
export async function wordOnStore(variables: Record<string, string>): Promise<string> {
  try {
    const store = await openLoggedStore(variables);
    await store.close();
    return store.said();
  } catch (error) {
    return (error as Error).message;
  }
}

export const untilReady = (api: Api) => eventually(async () => (await api.get('/readyz')).status === 200);

export const untilWaiting = (api: Api, count: number) =>
  eventually(async () => (await api.get('/metrics')).text.includes(`parlor_waiting_requests ${count}\n`));

/** By the service's own clock, which leaves out a test that is short of CPU. */
export const servedInMs = (response) => Number(/total;dur=([\d.]+)/.exec(response.headers['server-timing'])![1]);

export const WAIT_SECONDS = 30;

export const waitForChange = (api: Api, game) =>
  api.get(`/v1/games/${game.id}?afterVersion=${game.version}&waitSeconds=${WAIT_SECONDS}`);

/** A wait that runs out reads the game once more, so only its length tells that it was woken. */
export function expectWoken(response) {
  expect(response.status).toBe(200);
  expect(servedInMs(response)).toBeLessThan(WAIT_SECONDS * 500);
}

/** Uses every part of the store: a whole game with a waiter and a retry, then the boards, lists, feed and erasing. */
export async function expectFullService(api: Api, [winner, loser] = ['ann', 'bob']) {
  const { nextCursor } = await api.read('/v1/events?after=now');
  await api.put('/v1/rooms/hall', {});
  let game = await api.create(between(winner, loser, { room: 'hall' }));
  game = await api.play(game, X_WINS.slice(0, -3));

  const waiter = waitForChange(api, game);
  await untilWaiting(api, 1);
  const win = () => api.attempt(game, 'moves', { move: 'c1', seat: 0 }, { 'Idempotency-Key': game.id });
  expect((await win()).body.result).toMatchObject({ winner: 0, reason: 'line' });
  expect((await win()).headers['idempotent-replayed']).toBe('true');
  expectWoken(await waiter);
  expect((await waiter).body.status).toBe('finished');

  const board = (query: string) => api.read(`/v1/leaderboards/tic-tac-toe?${query}`);
  expect((await board(`around=${winner}&room=hall`)).entries).toContainEqual(
    expect.objectContaining({ playerId: winner, value: 1 }),
  );
  const top = await board('metric=rating&limit=1');
  const rest = await board(`metric=rating&cursor=${top.nextCursor}`);
  expect([...top.entries, ...rest.entries]).toMatchObject([{ playerId: winner, value: 1662 }, { playerId: loser }]);
  expect((await api.read(`/v1/players/${winner}`)).stats['tic-tac-toe']).toMatchObject({ played: 1, won: 1 });
  expect((await api.read(`/v1/games?playerId=${loser}`)).games).toMatchObject([{ id: game.id }]);
  const { events } = await api.read(`/v1/events?after=${nextCursor}`);
  expect(events.flatMap(({ move }) => move ?? []).join(' ')).toBe(X_WINS);

  for (const id of [winner, loser]) expect((await api.delete(`/v1/players/${id}`)).status).toBe(204);
  expect((await board('metric=rating')).total).toBe(0);
}
