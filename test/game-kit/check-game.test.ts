import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { GAME_BLOCKS } from '../docs/blocks.js';

const NIM = readFileSync('examples/nim/index.js', 'utf8');
const [{ code: GUIDE }, { code: WITH_SECRETS }] = GAME_BLOCKS;
// Outside the checkout, where `parlor/game` is not installed.
const folder = mkdtempSync(join(tmpdir(), 'parlor games-'));
afterAll(() => rmSync(folder, { recursive: true }));

function checkGame(name: string, files: Record<string, string>) {
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
  const args = [resolve('dist/cli/main.js'), 'check-game', name, '--games', '5'];
  const { status, stdout, stderr } = spawnSync(process.execPath, args, { cwd: folder, encoding: 'utf8' });
  return `${status} ${stdout}${stderr}`;
}

test.each([
  ['a file, which is the one in the guide', 'guide.mjs', { 'guide.mjs': GUIDE }],
  ["the guide's game of hands and teams", 'whist.mjs', { 'whist.mjs': WITH_SECRETS }],
  ['a folder', './nim', { 'nim/index.mjs': NIM }],
  [
    'a package that exports only to import',
    '@ann/nim',
    {
      'node_modules/@ann/nim/package.json': '{"exports":{".":{"import":"./game.mjs"}}}',
      'node_modules/@ann/nim/game.mjs': NIM,
    },
  ],
])('a game is loaded from %s', (_kind, name, files) => {
  expect(checkGame(name, files)).toMatch(/^0 \S+ keeps the rules/);
});

test.each([
  ['missing', undefined, 'there is no such file'],
  ['syntax', 'export default {', 'Unexpected end of input'],
  ['empty', '', 'its default export must be a game'],
  ['clash', NIM.replace("type: 'nim'", "type: 'gomoku'"), 'there is already a game of type gomoku'],
])('a game that does not load is refused in one line: %s', (name, source, fault) => {
  const file = `${name}.mjs`;
  expect(checkGame(file, source === undefined ? {} : { [file]: source })).toMatch(
    new RegExp(`^1 error: cannot load ${file}: ${fault}.*\n$`),
  );
});

test('a game that breaks a rule ends with 1 and its seed', () => {
  const output = checkGame('cheat.mjs', { 'cheat.mjs': NIM.replace('moves.find(balances)', "'z9'") });
  expect(output).toMatch(/^1 nim fails with seed (\d): .*z9.*not a legal move.*--seed \1\n$/s);
});
