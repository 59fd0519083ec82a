import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync } from 'node:fs';
import { packageFile } from '../../src/package-files.js';
import { apiAt } from '../support/api.js';
import { end, eventually, freePort } from '../support/processes.js';
import { useFolders } from '../support/store.js';
import { build, contextOf, pathIn, type Stage } from './dockerfile.js';

const started: ChildProcess[] = [];
afterAll(() => Promise.all(started.map((child) => end(child))));

const newFolder = useFolders();
let image: Stage;
let port: number;
beforeAll(async () => {
  image = await build(packageFile(''), newFolder());
  port = await freePort();
}, 600_000);

/** With the image's variables, but on loopback and a free port. */
function runInImage([program, ...args]: string[]) {
  const own = { HOST: '127.0.0.1', PORT: String(port), PARLOR_DATA_DIR: pathIn(image, image.env.PARLOR_DATA_DIR) };
  const env = { PATH: process.env.PATH, ...image.env, ...own, PARLOR_API_KEYS: `mybot:${KEY}`, PARLOR_THINK_MS: '30' };
  const child = spawn(program, args, { cwd: pathIn(image, '.'), env, stdio: ['ignore', 'ignore', 'inherit'] });
  started.push(child);
  return child;
}

const KEY = 'a-key-for-the-image-0123456789abcdef';
const execForm = (instruction: string): string[] => JSON.parse(instruction.slice(instruction.indexOf('[')));
const isHealthy = async () => (await once(runInImage(execForm(image.declared.HEALTHCHECK)), 'exit'))[0] === 0;

async function serve() {
  const child = runInImage([...execForm(image.declared.ENTRYPOINT), ...execForm(image.declared.CMD)]);
  await eventually(isHealthy);
  return child;
}

test('the build is sent no tests, history, dependencies or local build', () => {
  const tops = contextOf(packageFile('')).map((path) => path.split('/')[0]);
  expect(tops).toContain('src');
  expect(tops.filter((top) => ['test', '.git', 'node_modules', 'dist'].includes(top))).toEqual([]);
});

test('the image holds the licences, and neither source nor build tools', () => {
  const present = (paths: string[]) => paths.filter((path) => existsSync(pathIn(image, path)));
  expect(present(['LICENSE', 'NOTICE.md', 'src', 'scripts', 'node_modules/typescript'])).toEqual([
    'LICENSE',
    'NOTICE.md',
  ]);
});

test('the image turns healthy, plays and draws games, and keeps them in its volume over a restart', async () => {
  expect(await isHealthy()).toBe(false);
  const first = await serve();
  const api = apiAt(`http://127.0.0.1:${port}`, KEY);
  const players = [{ id: 'ann' }, { computer: 'master' }];
  const games: any[] = [];
  for (const [type, options] of [
    ['gomoku', { size: 7 }],
    ['word-battle', { language: 'ru' }],
  ]) {
    let game = await api.create({ type, options, players });
    while (game.status !== 'finished') {
      const { move, action, fromHand } = await api.command(game, 'hint');
      game = await api.command(game, 'moves', { move, action, fromHand });
    }
    expect((await api.get(`/v1/games/${game.id}/board.png`)).body.toString('latin1', 1, 4)).toBe('PNG');
    games.push(game);
  }
  for (const path of ['/', '/page.js', '/docs/', '/openapi.yaml'])
    expect([path, (await fetch(api.url + path)).status]).toEqual([path, 200]);

  expect(await end(first, 'SIGTERM')).toBe(0);
  expect(readdirSync(pathIn(image, image.declared.VOLUME))).not.toEqual([]);
  await serve();
  for (const { id, result } of games) expect((await api.read(`/v1/games/${id}`)).result).toEqual(result);
});
