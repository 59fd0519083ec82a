import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, rmSync } from 'node:fs';
import { text } from 'node:stream/consumers';
import { wantsColour } from '../../src/cli/play/terminal.js';
import { packageFile } from '../../src/package-files.js';
import { useParlor } from '../support/parlor.js';
import { freePort, scratchFolder } from '../support/processes.js';

const parlor = useParlor();

async function play(args: string, typed: string, variables = {}) {
  const env = { PATH: process.env.PATH, USER: 'ann', PARLOR_URL: parlor.url, ...variables };
  const child = spawn(process.execPath, [packageFile('dist/cli/main.js'), 'play', ...args.split(' ').filter(Boolean)], {
    env,
  });
  child.stdin.on('error', () => {}).end(typed.replaceAll(' ', '\n'));
  const [stdout, stderr, [code]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, 'exit')]);
  return { stdout, stderr, code };
}

test('two at one keyboard play to the end, with an undo and a mistake, and are on the leaderboard', async () => {
  const { stdout, code } = await play('tictactoe --friend bob', 'a1 c3 /undo a1 a2 b1 b2 c1 y /resign n');
  expect(code).toBe(0);
  expect(stdout).toMatch(/a1 is taken\.[^]*Winning line: a1 b1 c1\n.*\nann wins![^]*Round 2[^]*bob resigned/);
  expect(stdout).not.toContain('\u001b');
  expect((await parlor.api.read('/v1/leaderboards/tic-tac-toe')).entries).toMatchObject([
    { playerId: 'ann', value: 1 },
  ]);
});

test('with no service it starts its own, offers the games, and leaves nothing behind', async () => {
  const TMPDIR = scratchFolder();
  const { stdout, code } = await play('', '2 h8 /quit', {
    PARLOR_URL: '',
    TMPDIR,
    LANG: 'ru_RU.UTF-8',
    FORCE_COLOR: '1',
  });
  expect([code, readdirSync(TMPDIR)]).toEqual([0, []]);
  rmSync(TMPDIR, { recursive: true });
  expect(stdout).toMatch(/2\. Гомоку[^]*Последний ход[^]*Игра не окончена/);
  expect(stdout).toContain('\u001b[1;36mX\u001b[0m');
});

test('in word battle each of two sees only their own letters, after the keyboard is passed', async () => {
  const game = await parlor.api.create({ type: 'word-battle', seed: 'keyboard' });
  const { move } = await parlor.api.command(game, 'hint');
  const { stdout } = await play('battle --friend bob --seed keyboard', ` ${move}  /quit`);
  const [, anns, bobs] = stdout.split('Pass the keyboard');
  expect(anns).toMatch(/Letters: \w \w \w \w[^]*Letters: \? \? \? \?/);
  expect(bobs).toMatch(/Letters: \? \? \? \?[^]*Letters: \w \w \w \w/);
});

test('a mistake on the command line, or a service that is away, is one line', async () => {
  const away = `http://127.0.0.1:${await freePort()}`;
  expect(await Promise.all([play('chess', ''), play('gomoku 99', ''), play(`gomoku --url ${away}`, '')])).toEqual([
    { code: 1, stdout: '', stderr: '"chess" is not a game. Choose one of tictactoe, gomoku, words, battle.\n' },
    { code: 1, stdout: '', stderr: 'size must be a whole number from 5 to 26.\n' },
    { code: 1, stdout: '', stderr: `${away} does not answer. Is the service running?\n` },
  ]);
});

test.each([
  [{}, true, true],
  [{}, false, false],
  [{ NO_COLOR: '1' }, true, false],
  [{ NO_COLOR: '' }, true, true],
  [{ NO_COLOR: '1', FORCE_COLOR: '1' }, true, false],
  [{ TERM: 'dumb' }, true, false],
])('with %j and a terminal %s, colour is %s', (variables, isTerminal, expected) => {
  expect(wantsColour(variables, isTerminal)).toBe(expected);
});
