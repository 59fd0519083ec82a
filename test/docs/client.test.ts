import { pino } from 'pino';
import { runProgram } from './run-program.js';
import { startTestParlor, type TestParlor } from '../support/parlor.js';
import { eventually, freePort, listening } from '../support/processes.js';
import { aimedAt, CLIENT_BLOCKS, programOf } from './blocks.js';

const SECRET = `whsec_${Buffer.alloc(24, 'docs').toString('base64')}`;
const FOLLOWS = /parlor\.(events|announcements)\(|\.listen\(/;

let parlor: TestParlor;
let program: ReturnType<typeof runProgram>;
afterEach(async () => {
  await program.stop();
  await parlor.stop();
});

const start = (code: string, variables = {}) =>
  runProgram(aimedAt(parlor.url, code).replaceAll(/waitSeconds: \d+/g, 'waitSeconds: 0.01'), variables);

/** A game that ends by no chat's doing, so that its room must be told. */
async function makeNews() {
  const players = [{ id: 'ann' }, { id: 'bob' }];
  const game = await parlor.api.create({ type: 'tic-tac-toe', players, room: 'lobby' });
  await parlor.api.command(await parlor.api.play(game, 'a1 a2'), 'resign', { seat: 0 });
}

test.each(CLIENT_BLOCKS.filter(({ code }) => !FOLLOWS.test(code)))(
  '$page, line $line, runs to its end, and is answered with success',
  async (block) => {
    const statuses: number[] = [];
    const log = pino({}, { write: (line) => void statuses.push(JSON.parse(line).status) });
    parlor = await startTestParlor({}, { log });
    program = start(programOf(block));
    program.type('/tictactoe\nb2\n');
    const printed = await program.printed();
    expect(printed !== '').toBe(block.code.includes('console.log'));
    expect(printed).not.toContain('undefined');
    expect(statuses.filter(Boolean).join(' ')).toMatch(/^2\d\d( 2\d\d)*$/);
  },
);

test.each(CLIENT_BLOCKS.filter(({ code }) => FOLLOWS.test(code)))(
  '$page, line $line, hears of a game that ends',
  async (block) => {
    const port = await freePort();
    const isReceiver = block.code.includes('.listen(');
    const webhooks = {
      PARLOR_WEBHOOKS: `default:http://127.0.0.1:${port}/parlor`,
      PARLOR_WEBHOOK_SECRET: SECRET,
      PARLOR_WEBHOOK_FORMAT: 'plain',
    };
    parlor = await startTestParlor(isReceiver ? webhooks : {});
    program = start(programOf(block).replace(/\.listen\(\d+\)/, `.listen(${port}, '127.0.0.1')`), webhooks);
    if (isReceiver) await eventually(() => listening(port));
    else await program.until(async () => /^parlor_waiting_requests 1$/m.test((await parlor.api.get('/metrics')).text));
    await makeNews();
    await program.until(() => program.output.stdout);
    expect(program.output).toEqual({ stdout: expect.stringMatching(/^(lobby \S|g_\w+\n)/), stderr: '' });
  },
);
