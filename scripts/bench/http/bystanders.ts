import { eventually } from '../../support/processes.js';
import { type Bench, type MeasuredServer, startParlor } from './servers.js';
import { createGame, median, millisecondsOf, reportRatio, times } from './workload.js';

const WAITERS = 5000;
const WAITERS_A_GAME = 5;
const ROUNDS = 5;

/** The median time of a tic-tac-toe move with the computer's reply. */
async function moveMilliseconds(parlor: MeasuredServer): Promise<number> {
  const samples: number[] = [];
  for (let count = 0; count < 200; count++) {
    const id = await createGame(parlor, { type: 'tic-tac-toe', players: [{ id: 'ann' }] });
    samples.push(await millisecondsOf(() => parlor.call('POST', `/v1/games/${id}/moves`, { move: 'b2' })));
  }
  return median(samples);
}

/** Times moves with and without a burden in turn. `burden` starts it, and gives the function that ends it. */
async function compare(
  parlor: MeasuredServer,
  what: string,
  burden: () => Promise<() => Promise<unknown>>,
): Promise<void> {
  const [usual, burdened]: [number[], number[]] = [[], []];
  for (let round = 0; round < 10; round++) await moveMilliseconds(parlor);
  for (let round = 0; round < ROUNDS; round++) {
    usual.push(await moveMilliseconds(parlor));
    const lift = await burden();
    burdened.push(await moveMilliseconds(parlor));
    await lift();
  }
  console.log(
    `A tic-tac-toe move and its reply: ${median(usual).toFixed(2)} ms as usual, ${median(burdened).toFixed(2)} ${what}`,
  );
  reportRatio('to the usual', median(burdened) / median(usual));
  await parlor.stop();
}

export async function whileWaiting({ redis }: Bench): Promise<void> {
  const parlor = await startParlor(redis);
  await compare(parlor, `with ${WAITERS} requests waiting`, async () => {
    const ids: string[] = [];
    const waiters: Promise<string>[] = [];
    while (waiters.length < WAITERS) {
      const id = await createGame(parlor);
      ids.push(id);
      waiters.push(...times(WAITERS_A_GAME, () => parlor.call('GET', `/v1/games/${id}?afterVersion=1&waitSeconds=30`)));
    }
    await eventually(async () =>
      (await parlor.call('GET', '/metrics')).includes(`parlor_waiting_requests ${WAITERS}\n`),
    );
    return async () => {
      for (const id of ids) await parlor.call('POST', `/v1/games/${id}/abort`, { force: true });
      const unwoken = (await Promise.all(waiters)).filter((answer) => !answer.includes('"aborted"'));
      if (unwoken.length > 0) throw new Error(`${unwoken.length} waiters missed their change.`);
    };
  });
}

export async function whileThinking({ redis }: Bench): Promise<void> {
  const parlor = await startParlor(redis);
  await compare(parlor, 'while every worker is thinking', async () => {
    let busy = true;
    const analysts = times(8, async () => {
      while (busy) await parlor.call('POST', '/v1/analysis', { type: 'gomoku', moves: 'h8i9g9', thinkMs: 100 });
    });
    return () => {
      busy = false;
      return Promise.all(analysts);
    };
  });
}
