import { execFile } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { describeIf } from '../support/needs.js';
import { startTestParlor, type TestParlor, useParlor } from '../support/parlor.js';
import { findProgram } from '../support/programs.js';
import { useFolders } from '../support/store.js';
import { aimedAt, type Block, BLOCKS, GAME_BLOCKS } from './blocks.js';

const KEY = '0123456789abcdef'.repeat(3);
const SHELL_BLOCKS = BLOCKS.filter(({ language, code }) => language === 'sh' && /\bcurl\b/.test(code));

/**
 * The test has started the service, so the commands that would start one do nothing. `curl` reaches that service alone,
 * and writes each answer's status to stderr.
 */
const PRELUDE = `
set -eo pipefail
npm() { :; }; npx() { :; }; docker() { :; }
openssl() { echo "$KEY"; }
curl() { command curl -q --silent --show-error --noproxy '*' --connect-to "::$SERVICE" --write-out '%{stderr}%{http_code}\\n' "$@"; }
`;

const newFolder = useFolders();
const plain = useParlor();
let own: TestParlor | undefined;
afterEach(() => own?.stop());

/** The game that the page defines, saved as its reader would. */
function gamesOf(page: string): Record<string, string> {
  const game = GAME_BLOCKS.find((block) => block.page === page);
  if (!game) return {};
  const file = join(newFolder(), 'game.mjs');
  writeFileSync(file, game.code);
  return { PARLOR_GAMES: file };
}

async function run({ page, code }: Block) {
  const hasKey = code.includes('$KEY');
  const variables = { ...gamesOf(page), ...(hasKey && { PARLOR_API_KEYS: `mybot:${KEY}` }) };
  own = Object.keys(variables).length > 0 ? await startTestParlor(variables) : undefined;
  const parlor = own ?? plain;
  const api = hasKey ? parlor.api.as(KEY) : parlor.api;
  const { id } = await api.create({ type: 'gomoku', players: [{ id: 'ann' }, { id: 'bob' }] });
  const script = aimedAt(parlor.url, code).replaceAll(/waitSeconds=\d+/g, 'waitSeconds=0.01');
  const PATH = dirname(process.execPath) + delimiter + process.env.PATH;
  const env = { PATH, KEY, ID: id, SERVICE: new URL(parlor.url).host };
  return promisify(execFile)('bash', ['--norc', '-c', PRELUDE + script], { cwd: newFolder(), env });
}

describeIf(findProgram('bash') && findProgram('curl'), 'bash and curl')("the docs' curl examples", () => {
  test.each(SHELL_BLOCKS)('$page, line $line, is answered with success', async (block) => {
    const { stdout, stderr } = await run(block);
    expect({ stdout, stderr }).toEqual({ stdout, stderr: expect.stringMatching(/^(2\d\d\n)+$/) });
    expect(stdout).not.toMatch(/"code":"(ignored|unknown-command)"/);
    // A comment that is a JSON object quotes the answer.
    for (const [, quoted] of block.code.matchAll(/# (\{"\w+":.*\})$/gm)) expect(stdout).toContain(quoted);
  });
});
