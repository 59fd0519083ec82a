import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { wantsColour } from '../../src/cli/play/terminal.js';
import { packageFile } from '../../src/package-files.js';
import { useParlor } from '../support/parlor.js';
import { freePort, scratchFolder } from '../support/processes.js';

const parlor = useParlor();

/** With `typed` as `null`, the keyboard stays open and silent until `until` holds of what is printed. */
async function run(args: string, typed: string | null, variables = {}, until?: (stdout: string) => boolean) {
  const env = { PATH: process.env.PATH, USER: 'ann', PARLOR_URL: parlor.url, ...variables };
  const child = spawn(process.execPath, [packageFile('dist/cli/main.js'), ...args.split(' ').filter(Boolean)], { env });
  child.stdin.on('error', () => {});
  if (typed !== null) child.stdin.end(typed.replaceAll(' ', '\n'));
  let stdout = '';
  child.stdout.setEncoding('utf8').on('data', (more) => {
    stdout += more;
    if (until?.(stdout)) child.stdin.end();
  });
  const [stderr, [code]] = await Promise.all([text(child.stderr), once(child, 'close')]);
  return { stdout, stderr, code };
}

const play: typeof run = (args, ...rest) => run(`play ${args}`, ...rest);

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

test('of three at one keyboard, one who resigns drops out and the rest play on', async () => {
  const { stdout } = await play('words source=generation --friend bob --friend cy', 'gene /resign ten /resign n');
  expect(stdout).toMatch(/2: bob · out[^]*cy>[^]*Places: 1\. cy, 2\. ann, 3\. bob\nann resigned\. cy wins!/);
});

test('a game for one is played to its end, and a command needs no slash where it is no move', async () => {
  const { stdout } = await play('guess answer=stone', 'crane help stone n');
  expect(stdout).toMatch(/-C- -R- -A- \[N\] \[E\][^]*Commands:[^]*\[S\] \[T\] \[O\] \[N\] \[E\][^]*Play again/);
});

test('when time runs out, the result is shown with no key pressed', async () => {
  let advanced: Promise<void> | undefined;
  const { stdout, code } = await play('race seconds=50', null, {}, (printed) => {
    if (printed.includes('Time left')) advanced ??= parlor.advance(50_000);
    return printed.includes('Play again');
  });
  await advanced;
  expect([code, stdout]).toEqual([0, expect.stringMatching(/Time left: 0:\d\d[^]*Missed[^]*Play again/)]);
});

test("a user's own game is played in a user's own language", async () => {
  const dir = scratchFolder();
  const own = { PARLOR_URL: '', PARLOR_GAMES: packageFile('examples/nim'), PARLOR_MESSAGES_DIR: dir };
  const english = JSON.parse((await run('messages en', '', own)).stdout);
  const spanish = { 'status.turn': 'Juega {name}.', 'nim.name': 'Palillos', 'command.resign': 'rendirse' };
  expect(english).toMatchObject({ 'nim.name': 'Nim', 'status.turn': '{name} to move.' });
  writeFileSync(join(dir, 'es.json'), JSON.stringify({ ...english, ...spanish }));
  const { stdout } = await play('nim seats=3 easy --locale es', 'c2 /rendirse n', own);
  expect(stdout).toMatch(
    /Palillos\n1: ann\n2: Computer \(easy\) #2\n3: [^]*C ● ● ● ● ●[^]*Juega ann\.[^]*ann (· out|resigned)/,
  );

  writeFileSync(join(dir, 'es.json'), '{"status.turn": "{nombre}"}');
  expect(await play('nim', '', own)).toMatchObject({ code: 1, stderr: expect.stringMatching(/^.*"status.turn".*\n$/) });
  rmSync(dir, { recursive: true });
});

test('a mistake on the command line, or a service that is away, is one line', async () => {
  const away = `http://127.0.0.1:${await freePort()}`;
  expect(await Promise.all([play('chess', ''), play('gomoku 99', ''), play(`gomoku --url ${away}`, '')])).toEqual([
    {
      code: 1,
      stdout: '',
      stderr: expect.stringMatching(/^"chess" is not a game. Choose one of tictactoe, gomoku, .*\n$/),
    },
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
