// Installs the package as a user would, in an empty folder outside the checkout, and plays every game on it.
// Arguments name the sources to try: `pack` (the working tree), `git` (the last commit), or by default both.
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join, resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { pathToFileURL } from 'node:url';
import { createClient, unwrap } from '../src/client/index.js';
import type { Schema } from '../src/contract/index.js';
import { BUILT_IN_GAMES } from '../src/games/built-in.js';

const CHECKOUT = resolve('.');
const START_LIMIT_MS = 120_000;
/** A copy of examples/nim beside the user's app, where `parlor/game` is not installed. */
const OWN_GAME = '../my game';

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
import { defineGame } from 'parlor/game';

export async function play(baseUrl: string): Promise<string> {
  const parlor = createClient({ baseUrl });
  const game: Schema<'Game'> = await unwrap(parlor.POST('/v1/games', { body: { type: 'gomoku' } }));
  return game.status;
}

// @ts-expect-error Types that had fallen back to any would let this through.
export const mistake = () => createClient().POST('/v1/games', { body: { type: 'no-such-game' } });

export const game = defineGame({
  type: 'count',
  messages: { en: { name: 'Count', rules: 'Count on.' } },
  start: () => ({ count: 0 }),
  legalMoves: () => ['1'],
  apply: ({ position }) => ({ count: position.count + 1 }),
  ending: () => null,
  // @ts-expect-error The state's type is known from the start.
  scene: ({ state }) => ({ parts: [{ kind: 'note', id: 'count', text: state.total }] }),
});
`;

function run(command: string, args: string[], cwd: string): string {
  return execFileSync(command, args, { cwd, env: ENVIRONMENT, encoding: 'utf8', stdio: ['ignore', 'pipe', 'inherit'] });
}

/** Each source returns the argument for `npm install`. */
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
    env: { ...ENVIRONMENT, PORT: '0', PARLOR_GAMES: OWN_GAME, LOG_LEVEL: 'info' },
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

async function checkPicture(url: string, { id }: Schema<'Game'>): Promise<void> {
  assert.equal((await fetchOk(`${url}/v1/games/${id}/board.png`)).toString('latin1', 1, 4), 'PNG');
}

/** Hints against `master` need the worker threads, the engine and the dictionaries to be in the package. */
async function playToTheEnd(baseUrl: string, body: Schema<'CreateGame'>): Promise<void> {
  const { POST } = createClient({ baseUrl });
  let game = await unwrap(POST('/v1/games', { body: { ...body, players: [{ id: 'ann' }, { computer: 'master' }] } }));
  const params = { path: { id: game.id } };
  while (game.result === null) {
    assert.equal(game.turn, 0, `The computer did not reply in ${body.type}.`);
    const { move, action, fromHand } = await unwrap(POST('/v1/games/{id}/hint', { params, body: {} }));
    game = await unwrap(POST('/v1/games/{id}/moves', { params, body: { move, action, fromHand } }));
  }
  await checkPicture(baseUrl, game);
  console.log(`  ${body.type} ${JSON.stringify(game.options)}: ${game.result.reason} in ${game.moves.length} moves`);
}

async function checkGames(url: string): Promise<void> {
  for (const { type, options, choose, seats } of BUILT_IN_GAMES) {
    // A small board keeps a game between two masters short.
    const size = options.some(({ name }) => name === 'size') ? 7 : undefined;
    for (const language of options.some(({ isDictionary }) => isDictionary) ? ['en', 'ru'] : [undefined]) {
      const body = { type, options: { size, language } } as Schema<'CreateGame'>;
      if (choose && seats.max > 1) await playToTheEnd(url, body);
      else await checkPicture(url, await unwrap(createClient({ baseUrl: url }).POST('/v1/games', { body })));
    }
  }
}

async function checkOwnGame(url: string): Promise<void> {
  const type = 'nim' as Schema<'GameType'>;
  await playToTheEnd(url, { type, clock: { perMoveSeconds: 60 } });
  const { game, messages } = await createClient({ baseUrl: url }).chat('lobby', {
    user: { id: 'ann' },
    text: '/nim hard',
  });
  assert.equal(game?.type, type);
  assert.ok(
    messages.some(({ buttons }) => buttons?.length),
    'Nim has no buttons in chat.',
  );
  await fetchOk(`${url}/v1/leaderboards/nim`);
  assert.match((await fetchOk(`${url}/openapi.yaml`)).toString(), /NimState/);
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
    cpSync(join(folder, 'node_modules/parlor/examples/nim/index.js'), join(folder, OWN_GAME, 'index.mjs'));
    console.log(`  ${run('npx', ['--no', 'parlor', 'check-game', OWN_GAME], folder).trim()}`);
    await whileServing(folder, async (url) => {
      await checkGames(url);
      await checkOwnGame(url);
      await checkPages(url);
      await checkClient(folder, url);
    });
    console.log('  The notices, the pages, and parlor/client and parlor/game with their types are all there.');
  } finally {
    rmSync(scratch, { recursive: true, force: true, maxRetries: 3 });
  }
}

const asked = process.argv.slice(2);
for (const source of asked.length > 0 ? asked : Object.keys(SOURCES)) await check(source);
