// Installs the package as a user would, in an empty folder outside the checkout, and plays every game on it.
// Arguments name the sources to try: `pack` (the working tree), `git` (the last commit), or by default both.
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join, resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { pathToFileURL } from 'node:url';
import { createClient, unwrap } from '../src/client/index.js';
import type { Schema } from '../src/contract/index.js';
import { CATALOG } from '../src/games/catalog.js';

const CHECKOUT = resolve('.');
const START_LIMIT_MS = 120_000;

/** A user's: no tools from the checkout, and no settings. */
const ENVIRONMENT = {
  ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !/^(PARLOR_|(REDIS_URL|HOST)$)/.test(name))),
  PATH: process.env
    .PATH!.split(delimiter)
    .filter((folder) => !folder.includes('node_modules'))
    .join(delimiter),
};

const CONSUMER = `
import { createClient, type Schema, unwrap } from 'parlor/client';

export async function play(baseUrl: string): Promise<string> {
  const parlor = createClient({ baseUrl });
  const game: Schema<'Game'> = await unwrap(parlor.POST('/v1/games', { body: { type: 'gomoku' } }));
  return game.status;
}

// @ts-expect-error Types that had fallen back to any would let this through.
export const mistake = () => createClient().POST('/v1/games', { body: { type: 'no-such-game' } });
`;

function run(command: string, args: string[], cwd: string): string {
  return execFileSync(command, args, { cwd, env: ENVIRONMENT, encoding: 'utf8', stdio: ['ignore', 'pipe', 'inherit'] });
}

/** What to hand to `npm install`. */
const SOURCES: Record<string, (scratch: string) => string> = {
  pack(scratch) {
    run('npm', ['pack', '--loglevel=error', '--pack-destination', scratch], CHECKOUT);
    return join(scratch, readdirSync(scratch)[0]!);
  },
  git: () => `git+${pathToFileURL(CHECKOUT).href}#${run('git', ['rev-parse', 'HEAD'], CHECKOUT).trim()}`,
};

function checkNotices(folder: string): void {
  const read = (file: string): string => readFileSync(join(folder, 'node_modules/parlor', file), 'utf8');
  assert.match(read('LICENSE'), /^MIT License/);
  for (const source of [/SCOWL/, /OpenCorpora/]) assert.match(read('NOTICE.md'), source);
}

async function whileServing(folder: string, use: (url: string) => Promise<void>): Promise<void> {
  // `--no` keeps npx from fetching some other package of this name. A group of its own lets all of it be ended.
  const child = spawn('npx', ['--no', 'parlor', 'serve'], {
    cwd: folder,
    env: { ...ENVIRONMENT, PORT: '0', LOG_LEVEL: 'info' },
    stdio: ['ignore', 'pipe', 'inherit'],
    detached: true,
  });
  const closed = once(child, 'close');
  const log: string[] = [];
  const listening = new Promise<string>((found, failed) => {
    createInterface(child.stdout).on('line', (line) => {
      log.push(line);
      const url = /"url":"(http[^"]+)"/.exec(line)?.[1];
      if (url) found(url);
    });
    const fail = (): void => failed(new Error(`The service did not start.\n${log.join('\n')}`));
    closed.then(fail, failed);
    setTimeout(fail, START_LIMIT_MS).unref();
  });
  try {
    await use(await listening);
  } finally {
    if (child.exitCode === null) process.kill(-child.pid!, 'SIGTERM');
    await closed;
  }
}

async function fetchOk(url: string): Promise<Buffer> {
  const response = await fetch(url);
  assert.equal(response.status, 200, url);
  return Buffer.from(await response.arrayBuffer());
}

/** Hints against `master` need the worker threads, the engine and the dictionaries to be in the package. */
async function playToTheEnd(baseUrl: string, body: Schema<'CreateGame'>): Promise<void> {
  const { POST, GET } = createClient({ baseUrl });
  let game = await unwrap(POST('/v1/games', { body: { ...body, players: [{ id: 'ann' }, { computer: 'master' }] } }));
  const params = { path: { id: game.id } };
  while (game.result === null) {
    assert.equal(game.turn, 0, `The computer did not reply in ${body.type}.`);
    const { move, action, fromHand } = await unwrap(POST('/v1/games/{id}/hint', { params, body: {} }));
    game = await unwrap(POST('/v1/games/{id}/moves', { params, body: { move, action, fromHand } }));
  }
  const picture = await unwrap(GET('/v1/games/{id}/board.png', { params, parseAs: 'arrayBuffer' }));
  assert.equal(Buffer.from(picture).toString('latin1', 1, 4), 'PNG');
  console.log(`  ${body.type} ${JSON.stringify(game.options)}: ${game.result.reason} in ${game.moves.length} moves`);
}

async function checkGames(url: string): Promise<void> {
  for (const { type, options } of CATALOG) {
    const specOf = (wanted: string) => options.find(({ name }) => name === wanted);
    // A small board keeps a game between two masters short.
    const size = specOf('size') && 7;
    for (const language of specOf('language')?.values ?? [undefined]) {
      await playToTheEnd(url, { type, options: { size, language } } as Schema<'CreateGame'>);
    }
  }
}

async function checkPages(url: string): Promise<void> {
  const page = (await fetchOk(`${url}/`)).toString();
  const files = [...page.matchAll(/(?:src|href)="([^"]+)"/g)].map((match) => match[1]!);
  assert.ok(files.includes('page.js'), 'The play page has no script.');
  for (const file of [...files, 'docs/', 'docs/swagger-ui-bundle.js', 'openapi.yaml']) await fetchOk(`${url}/${file}`);
}

async function checkClient(folder: string, url: string): Promise<void> {
  writeFileSync(join(folder, 'consumer.mts'), CONSUMER);
  const tsc = join(CHECKOUT, 'node_modules/typescript/bin/tsc');
  execFileSync(process.execPath, [tsc, '--strict', '--module', 'nodenext', 'consumer.mts'], {
    cwd: folder,
    stdio: 'inherit',
  });
  // In plain Node, with none of this script's loaders.
  const script = `import { play } from './consumer.mjs'; console.log(await play('${url}'));`;
  assert.equal(run(process.execPath, ['--input-type=module', '--eval', script], folder).trim(), 'active');
}

async function check(source: string): Promise<void> {
  assert.ok(source in SOURCES, `The sources are ${Object.keys(SOURCES).join(' and ')}, not ${source}.`);
  const scratch = mkdtempSync(join(tmpdir(), 'parlor-package-'));
  try {
    console.log(`From ${source}:`);
    const spec = SOURCES[source]!(scratch);
    // With a space, as many a home folder has.
    const folder = join(scratch, 'my app');
    mkdirSync(folder);
    writeFileSync(join(folder, 'package.json'), '{"private":true}');
    run('npm', ['install', '--no-audit', '--no-fund', '--loglevel=error', spec], folder);
    checkNotices(folder);
    await whileServing(folder, async (url) => {
      await checkGames(url);
      await checkPages(url);
      await checkClient(folder, url);
    });
    console.log('  The notices, the pages and parlor/client with its types are all there.');
  } finally {
    rmSync(scratch, { recursive: true, force: true, maxRetries: 3 });
  }
}

const asked = process.argv.slice(2);
for (const source of asked.length > 0 ? asked : Object.keys(SOURCES)) await check(source);
