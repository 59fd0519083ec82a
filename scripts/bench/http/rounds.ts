import type { MeasuredServer } from './servers.js';
import { AT_ONCE, createGame, GAME_MOVES, median, reportRatio, sendMoves, times } from './workload.js';

/** Each call is one round, and gives its figure. */
export type Measures = Record<string, () => Promise<number>>;

export interface Rounds {
  median(name: string): number;
  /** The median of the rounds' own ratios, which a machine that changes speed spoils least. */
  reportRatio(name: string, base: string, limit?: number): void;
}

/** Takes the measures in turn, again and again. */
export async function inRounds(measures: Measures, { warmUp = 8, count = 15 } = {}): Promise<Rounds> {
  const rounds: Record<string, number>[] = [];
  for (let round = -warmUp; round < count; round++) {
    const figures: Record<string, number> = {};
    for (const [name, measure] of Object.entries(measures)) figures[name] = await measure();
    if (round >= 0) rounds.push(figures);
  }
  return {
    median: (name) => median(rounds.map((figures) => figures[name]!)),
    reportRatio: (name, base, limit) =>
      reportRatio(`${name} to ${base}`, median(rounds.map((figures) => figures[name]! / figures[base]!)), limit),
  };
}

export const listMedians = (rounds: Rounds, measures: Measures, digits = 0): string =>
  Object.keys(measures)
    .map((name) => `${name} ${rounds.median(name).toFixed(digits)}`)
    .join(', ');

/** The server's CPU time, all its threads', while the work is done. */
export async function microsecondsOf(server: MeasuredServer, work: () => Promise<unknown>): Promise<number> {
  const before = await server.usage();
  await work();
  return (await server.usage()).cpuMicroseconds - before.cpuMicroseconds;
}

/** For a two-player Gomoku move, with many games at once. */
export const moveMicroseconds = (server: MeasuredServer) => async (): Promise<number> => {
  const ids = await Promise.all(times(AT_ONCE, () => createGame(server)));
  return (
    (await microsecondsOf(server, () => Promise.all(ids.map((id) => sendMoves(server, id))))) / (AT_ONCE * GAME_MOVES)
  );
};
