// Writes the sample of the current stored format: a data folder, its export, and the answers that it gave.
import { execFileSync } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import type { Schema } from '../src/contract/index.js';
import { BUILT_IN_GAMES } from '../src/games/built-in.js';
import { FORMAT } from '../src/core/store/format.js';
import { endChildrenOnExit, scratchFolder, startInstance } from './support/processes.js';

/** Long limits keep the sample's games from expiring. */
const variables = { PARLOR_IDLE_DAYS: '36500', PARLOR_RETENTION_DAYS: '36500' };
const players = [
  { id: 'ann', name: 'Ann' },
  { id: 'b:ob', name: 'Борис' },
];

endChildrenOnExit();
const folder = scratchFolder();
const instance = await startInstance({ ...variables, PARLOR_DATA_DIR: folder });

async function call<T = Schema<'Game'>>(method: string, path: string, body?: object, headers = {}): Promise<T> {
  const response = await fetch(instance.url + path, { method, headers, body: JSON.stringify(body) });
  if (!response.ok) throw new Error(`${path}: ${await response.text()}`);
  return (response.status === 204 ? undefined : await response.json()) as T;
}

const command = <T = Schema<'Game'>>(game: { id: string }, name: string, body = {}): Promise<T> =>
  call<T>('POST', `/v1/games/${game.id}/${name}`, body);

async function playOnHints(game: Schema<'Game'>, turns: number): Promise<Schema<'Game'>> {
  const { game: _, ...move } = await command<Schema<'Hint'>>(game, 'hint');
  return turns === 1 ? command(game, 'moves', move) : playOnHints(await command(game, 'moves', move), turns - 1);
}

await call('PUT', '/v1/rooms/club', { locale: 'ru', clock: null, ladder: 'league' });
for (const { type, options, seats, hint, choose } of BUILT_IN_GAMES) {
  if (!hint && !choose) continue;
  const unusual = Object.fromEntries(options.flatMap(({ name, values }) => (values ? [[name, values.at(-1)]] : [])));
  const seated = [players[0], { computer: 'easy' }].slice(0, seats.min);
  await playOnHints(await call('POST', '/v1/games', { type, options: unusual, players: seated }), 1);
  await command(await playOnHints(await call('POST', '/v1/games', { type, players: [players[1]] }), 1), 'resign');
}
const crowd = await call('POST', '/v1/games', {
  type: 'word-builder',
  players: [...players, { id: 'cat' }],
  metadata: { thread: 7 },
});
await command(crowd, 'resign', { seat: 1 });
const cup = await call('POST', '/v1/tournaments', {
  type: 'connect-four',
  format: 'swiss',
  players: [...players, { id: 'cat' }],
});
await call('POST', `/v1/tournaments/${cup.id}/start`);
const seek = await call('POST', '/v1/seeks', { type: 'gomoku', player: players[0], computerAfterSeconds: 0 });
await command(await call('POST', '/v1/dailies/word-guess/games', { id: 'cat' }), 'resign');
await call('PUT', '/v1/bans/eve?room=club');
const won = await call('POST', '/v1/games', { type: 'tic-tac-toe', players, room: 'club' });
for (const [index, move] of ['a1', 'a2', 'b1', 'b2', 'c1'].entries())
  await command(won, 'moves', { move, seat: index % 2 });
const { token } = await command<Schema<'SeatToken'>>(won, 'tokens', { playerId: 'ann' });
const rematch = await command(won, 'rematch');
await command(rematch, 'draw', { seat: 0 });
await call('POST', '/v1/rooms/club/input', { eventId: '1', user: { id: 'dan' }, text: '/gomoku easy' });
const retry = { key: 'sample', body: { type: 'gomoku', players: [players[0], { reservedFor: 'cat' }] } };
const waiting = await call('POST', '/v1/games', retry.body, { 'Idempotency-Key': retry.key });

const { games } = await call<Schema<'GameList'>>('GET', '/v1/games?limit=100');
const paths = [
  ...games.map(({ id }) => `/v1/games/${id}?seat=0`),
  ...['', '?metric=rating', '?room=club&against=person'].map((query) => `/v1/leaderboards/tic-tac-toe${query}`),
  ...[
    `/v1/tournaments/${cup.id}`,
    `/v1/seeks/${seek.id}`,
    '/v1/bans?room=club',
    '/v1/leaderboards/all',
    '/v1/players/ann',
    '/v1/players/b%3Aob',
    '/v1/rooms/club',
    '/v1/events?limit=3',
    '/v1/games?room=club&status=active&limit=1',
  ],
];
const answers = Object.fromEntries(
  await Promise.all(paths.map(async (path) => [path, await call('GET', path)] as const)),
);
await instance.stop();

const sample = {
  takenAt: new Date(),
  variables,
  token: { token, gameId: rematch.id, seat: 1 },
  retry: { ...retry, gameId: waiting.id },
  answers,
};
const target = `test/fixtures/stored/folder-${FORMAT}`;
mkdirSync(target);
writeFileSync(`${target}/sample.json`, `${JSON.stringify(sample)}\n`);
for (const name of readdirSync(folder, { recursive: true, encoding: 'utf8' })) {
  if (!statSync(join(folder, name)).isFile() || /lock|log$/.test(name)) continue;
  mkdirSync(dirname(join(target, 'data', name)), { recursive: true });
  writeFileSync(join(target, 'data', `${name}.gz`), gzipSync(readFileSync(join(folder, name))));
}
execFileSync(process.execPath, ['dist/cli/main.js', 'export', `${target}/backup.gz`], {
  env: { PARLOR_DATA_DIR: folder },
});
rmSync(folder, { recursive: true });
