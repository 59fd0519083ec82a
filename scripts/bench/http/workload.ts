import { cellName } from '../../../src/games/board/cells.js';
import type { MeasuredServer } from './servers.js';

const SIZE = 15;
export const AT_ONCE = 32;
/** An ordinary game's length. */
export const GAME_MOVES = 40;

/** Cells in an order in which nobody ever has more than two in a row. */
export const QUIET_CELLS = ((): number[] => {
  const cells = Array.from({ length: SIZE * SIZE }, (_, cell) => cell);
  const isBlack = (cell: number): boolean => ((cell % SIZE) + 2 * Math.floor(cell / SIZE)) % 4 < 2;
  const [black, white] = [cells.filter(isBlack), cells.filter((cell) => !isBlack(cell))];
  return white.flatMap((cell, index) => [black[index]!, cell]).slice(0, 200);
})();

export const times = <T>(count: number, make: (index: number) => T): T[] =>
  Array.from({ length: count }, (_, index) => make(index));

/** Does `work` for each number below `count`, some at a time. */
export async function inLanes(count: number, work: (index: number) => Promise<unknown>, lanes = 16): Promise<void> {
  let next = 0;
  await Promise.all(
    times(lanes, async () => {
      while (next < count) await work(next++);
    }),
  );
}

export function median(values: readonly number[]): number {
  return values.toSorted((first, second) => first - second)[Math.floor(values.length / 2)]!;
}

export async function millisecondsOf(work: () => Promise<unknown>): Promise<number> {
  const started = performance.now();
  await work();
  return performance.now() - started;
}

export async function createGame(server: MeasuredServer, request: object = {}, headers?: object): Promise<string> {
  const body = {
    type: 'gomoku',
    players: [
      { id: 'ann', name: 'Ann' },
      { id: 'bob', name: 'Bob' },
    ],
    ...request,
  };
  return (JSON.parse(await server.call('POST', '/v1/games', body, headers)) as { id: string }).id;
}

export function sendMove(server: MeasuredServer, id: string, index: number, headers?: object): Promise<string> {
  return server.call(
    'POST',
    `/v1/games/${id}/moves`,
    { move: cellName(QUIET_CELLS[index]!, SIZE), seat: index % 2 },
    headers,
  );
}

export async function sendMoves(server: MeasuredServer, id: string, count = GAME_MOVES): Promise<string> {
  let answer = '';
  for (let index = 0; index < count; index++) answer = await sendMove(server, id, index);
  return answer;
}

/** Plays a ranked game of tic-tac-toe up to its winning move, and gives the function that makes that. */
export async function nearlyWinGame(
  server: MeasuredServer,
  winner: string,
  loser: string,
  request: object = {},
): Promise<() => Promise<string>> {
  const id = await createGame(server, { type: 'tic-tac-toe', players: [{ id: winner }, { id: loser }], ...request });
  const play = (move: string, seat: number): Promise<string> =>
    server.call('POST', `/v1/games/${id}/moves`, { move, seat });
  for (const [index, move] of ['a1', 'a2', 'b1', 'b2'].entries()) await play(move, index % 2);
  return () => play('c1', 0);
}

export const winGame = async (...args: Parameters<typeof nearlyWinGame>): Promise<string> =>
  (await nearlyWinGame(...args))();

export function reportRatio(what: string, ratio: number, limit?: number): void {
  const verdict = limit === undefined ? '' : ` (target ${limit} or less: ${ratio <= limit ? 'met' : 'MISSED'})`;
  console.log(`  ${what}: ${ratio.toFixed(2)}${verdict}`);
}
