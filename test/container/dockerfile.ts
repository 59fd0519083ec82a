// Enough of a container build to replay the project's own Dockerfile in folders. What it does not know, it refuses.
import { execFile } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { basename, dirname, join, posix } from 'node:path';
import { promisify } from 'node:util';

export interface Stage {
  /** The folder that stands for `/`. */
  root: string;
  workdir: string;
  env: Record<string, string>;
  /** The instructions that only describe the image, by name. */
  declared: Record<string, string>;
}

const DESCRIPTIVE = ['VOLUME', 'USER', 'EXPOSE', 'HEALTHCHECK', 'ENTRYPOINT', 'CMD', 'LABEL', 'STOPSIGNAL'];

const linesOf = (file: string) =>
  readFileSync(file, 'utf8')
    .split(/\r?\n/)
    .map((line) => line.trim())
    .filter((line) => line && !line.startsWith('#'));

function instructionsOf(file: string): [name: string, rest: string][] {
  const lines = linesOf(file).join('\n').replaceAll('\\\n', '').split('\n');
  return lines.map((line) => [line.split(' ', 1)[0].toUpperCase(), line.replace(/^\S+\s+/, '')]);
}

const WILDCARDS = { '**/': '(.*/)?', '**': '.*', '*': '[^/]*', '?': '[^/]' };

/** The files that a build is sent. The last pattern that matches a path, or a folder above it, decides. */
export function contextOf(checkout: string): string[] {
  const rules = linesOf(join(checkout, '.dockerignore')).map((line) => {
    const glob = posix.normalize(line.replace(/^!/, '')).replaceAll(/^\/|\/$/g, '');
    const source = glob.replaceAll(/\*\*\/?|[*?.+(){}|$]/g, (sign) => WILDCARDS[sign] ?? `\\${sign}`);
    return { glob, keeps: line.startsWith('!'), pattern: new RegExp(`^${source}(/|$)`) };
  });
  const isSent = (path: string) => rules.findLast(({ pattern }) => pattern.test(path))?.keeps ?? true;
  const mayHoldSent = (folder: string) =>
    isSent(folder) || rules.some(({ glob, keeps }) => keeps && (glob.startsWith(`${folder}/`) || /\*.*\//.test(glob)));
  const walk = (folder: string): string[] =>
    readdirSync(join(checkout, folder), { withFileTypes: true }).flatMap((entry) => {
      const path = posix.join(folder, entry.name);
      if (entry.isDirectory()) return mayHoldSent(path) ? walk(path) : [];
      return isSent(path) ? [path] : [];
    });
  return walk('');
}

export const pathIn = ({ root, workdir }: Stage, path: string) => join(root, posix.resolve(workdir, path));

function copy(stage: Stage, words: string[], sourceRoot: string) {
  const target = words.at(-1)!;
  for (const source of words.slice(0, -1).map((word) => join(sourceRoot, word))) {
    const isIntoFolder = !statSync(source).isDirectory() && /(^\.|\/)$/.test(target);
    const to = isIntoFolder ? join(pathIn(stage, target), basename(source)) : pathIn(stage, target);
    cpSync(source, to, { recursive: true, verbatimSymlinks: true });
  }
}

/** Absolute paths are led into the stage's folder, and owners are left out, since that takes root. */
async function run(stage: Stage, command: string) {
  const confined = command.replaceAll(/(?<=[\s=])\//g, `${stage.root}/`).replaceAll(/ -[og] \d+/g, '');
  // A build has npm's own settings, but nothing of the checkout from which the tests were started.
  const inherited = Object.entries(process.env).filter(
    ([name]) => !/^(NODE_ENV|NODE_OPTIONS|INIT_CWD|npm_(config_local_prefix|package_|lifecycle_))/.test(name),
  );
  const PATH = process.env.PATH!.split(':').filter((folder) => !folder.includes('node_modules'));
  const env = { ...Object.fromEntries(inherited), PATH: PATH.join(':'), npm_config_prefer_offline: 'true' };
  await promisify(execFile)('sh', ['-c', confined], { cwd: pathIn(stage, '.'), env: { ...env, ...stage.env } });
}

const pairsOf = (text: string) => Object.fromEntries(text.split(/\s+/).map((pair) => pair.split('=')));

/** Builds every stage under `scratch`, with this machine's Node for the base image, and gives the last. */
export async function build(checkout: string, scratch: string): Promise<Stage> {
  const context = join(scratch, 'context');
  for (const path of contextOf(checkout)) {
    mkdirSync(dirname(join(context, path)), { recursive: true });
    cpSync(join(checkout, path), join(context, path));
  }

  const args: Record<string, string> = {};
  const stages = new Map<string, Stage>();
  let stage!: Stage;
  for (const [name, rest] of instructionsOf(join(checkout, 'Dockerfile'))) {
    const words = rest.split(/\s+/);
    if (name === 'ARG') Object.assign(args, pairsOf(rest));
    else if (name === 'FROM') {
      const image = words[0].replace(/\$\{(\w+)\}/, (_, arg) => args[arg]);
      if (!image.startsWith('node:')) throw new Error(`Only a Node image can be stood in for, not ${image}`);
      stage = { root: join(scratch, `stage-${stages.size}`), workdir: '/', env: {}, declared: {} };
      stages.set(words[2] ?? String(stages.size), stage);
    } else if (name === 'WORKDIR') stage.workdir = posix.resolve(stage.workdir, rest);
    else if (name === 'ENV') Object.assign(stage.env, pairsOf(rest));
    else if (name === 'RUN') await run(stage, rest);
    else if (name === 'COPY' && words[0].startsWith('--from='))
      copy(stage, words.slice(1), stages.get(words[0].slice('--from='.length))!.root);
    else if (name === 'COPY') copy(stage, words, context);
    else if (DESCRIPTIVE.includes(name)) stage.declared[name] = rest;
    else throw new Error(`${name} cannot be replayed`);
    if (stage && !existsSync(pathIn(stage, '.'))) mkdirSync(pathIn(stage, '.'), { recursive: true });
  }
  return stage;
}
