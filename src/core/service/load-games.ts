import { existsSync, readFileSync, statSync } from 'node:fs';
import modules from 'node:module';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { moduleFault } from '../../game-kit/module-fault.js';
import { BUILT_IN_GAMES, REPLACEABLE_GAMES } from '../../games/built-in.js';
import type { GameModule } from '../../games/module.js';
import { packageFile } from '../../package-files.js';
import { lessonsBeside, teachFrom } from './lessons.js';

const KIT = 'parlor/game';

type Exports = string | undefined | { [condition: string]: Exports };

const entryIn = (exports: Exports): string | undefined =>
  typeof exports === 'object' && exports !== null
    ? entryIn(exports['.'] ?? exports.node ?? exports.import ?? exports.default)
    : exports;

function entryOfFolder(folder: string): string {
  const manifest = join(folder, 'package.json');
  const { exports, main } = existsSync(manifest) ? JSON.parse(readFileSync(manifest, 'utf8')) : ({} as never);
  const entry = [entryIn(exports), main, 'index.js', 'index.mjs'].find(
    (name) => name && existsSync(join(folder, name)),
  );
  if (!entry) throw new Error('the folder has no index.js, and no package.json that names another file');
  return join(folder, entry);
}

/** Packages are looked up by hand first, since `require` cannot see one that exports only to `import`. */
export function fileOf(specifier: string): string {
  const fromHere = modules.createRequire(resolve('index.js')).resolve;
  const found = ['.', ...(fromHere.paths(specifier) ?? [])]
    .map((folder) => resolve(folder, specifier))
    .find(existsSync);
  if (found) return statSync(found).isDirectory() ? entryOfFolder(found) : found;
  try {
    return fromHere(specifier);
  } catch {
    throw new Error(`there is no such file, folder or package in ${process.cwd()}`);
  }
}

let kitIsLent = false;

/** Lets a game import `parlor/game` from a folder where Parlor is not installed. */
function lendKitTo(file: string): void {
  if (kitIsLent) return;
  try {
    modules.createRequire(file).resolve(KIT);
  } catch {
    const url = pathToFileURL(packageFile('dist/game-kit/index.js')).href;
    const hook = `export const resolve = (name, context, next) => next(name === '${KIT}' ? ${JSON.stringify(url)} : name, context);`;
    modules.register(`data:text/javascript,${encodeURIComponent(hook)}`);
    kitIsLent = true;
  }
}

async function loadGame(specifier: string, taken: readonly GameModule[]): Promise<GameModule> {
  const file = fileOf(specifier);
  lendKitTo(file);
  const { default: game } = (await import(pathToFileURL(file).href)) as { default: GameModule };
  const fault = moduleFault(game);
  if (fault) throw new Error(fault);
  if (taken.some(({ type }) => type === game.type)) throw new Error(`there is already a game of type ${game.type}`);
  teachFrom(lessonsBeside(file), game);
  return game;
}

/**
 * The users' own games, from files, folders or packages as the working folder sees them. An error's message is one
 * line, and reads on from the name of the setting.
 */
export async function loadGames(specifiers: readonly string[]): Promise<GameModule[]> {
  const fixed = BUILT_IN_GAMES.filter((module) => !REPLACEABLE_GAMES.includes(module));
  const games: GameModule[] = [];
  for (const specifier of specifiers) {
    try {
      games.push(await loadGame(specifier, [...fixed, ...games]));
    } catch (cause) {
      const [reason] = String((cause as Error | undefined)?.message ?? cause).split('\n');
      throw new Error(`cannot load ${specifier}: ${reason}`, { cause });
    }
  }
  return games;
}
