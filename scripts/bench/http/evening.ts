// A busy evening: what one caller's load does to the others, with one thinking worker.
import { setTimeout as sleep } from 'node:timers/promises';
import type { Schema } from '../../../src/contract/index.js';
import { cellName } from '../../../src/games/board/cells.js';
import { loadDictionaries, openDictionaries } from '../../../src/core/service/dictionaries/index.js';
import { eventually } from '../../support/processes.js';
import { type Bench, contenders, type MeasuredServer, OTHER_APP } from './servers.js';
import { microsecondsOf } from './rounds.js';
import { createGame, median, nearlyWinGame, sendMoves, times } from './workload.js';

type Tournament = Schema<'Tournament'>;

interface Outcome {
  isAnswered: boolean;
  ms: number;
}

async function outcomeOf(request: () => Promise<unknown>): Promise<Outcome> {
  const started = performance.now();
  const isAnswered = await request().then(
    () => true,
    () => false,
  );
  return { isAnswered, ms: performance.now() - started };
}

function summaryOf(outcomes: Outcome[]): string {
  const answered = outcomes.filter(({ isAnswered }) => isAnswered).map(({ ms }) => Math.round(ms));
  const speed = answered.length > 0 ? `, median ${median(answered)} ms, slowest ${Math.max(...answered)} ms` : '';
  return `${answered.length} of ${outcomes.length} answered${speed}`;
}

/** Sends the requests one by one, while `lanes` of `load` are kept in flight. */
async function underLoad(
  lanes: number,
  load: () => Promise<unknown>,
  requests: (() => Promise<unknown>)[],
): Promise<string> {
  let isOver = false;
  times(lanes, async () => {
    while (!isOver) await load().catch(() => sleep(20));
  });
  const outcomes: Outcome[] = [];
  for (const request of requests) outcomes.push(await sleep(200).then(() => outcomeOf(request)));
  isOver = true;
  return summaryOf(outcomes);
}

/** Gives the function that makes a first move against that level. A move that is saved but not replied to fails too. */
async function moveAgainst(
  parlor: MeasuredServer,
  computer: string,
  number: number,
  headers?: object,
): Promise<() => Promise<void>> {
  const id = await createGame(parlor, { players: [{ id: `player-${number}` }, { computer }] }, headers);
  const play = async (move: string): Promise<{ moves: { move: string }[]; turn: number }> =>
    JSON.parse(await parlor.call('POST', `/v1/games/${id}/moves`, { move }, headers));
  return async () => {
    if ((await play(cellName(15 * (4 + (number % 7)) + 4 + (Math.floor(number / 7) % 7), 15))).turn !== 0) {
      throw new Error('The computer did not reply');
    }
  };
}

const otherAppsMoves = (parlor: MeasuredServer): Promise<(() => Promise<void>)[]> =>
  Promise.all(times(8, (number) => moveAgainst(parlor, 'medium', number, OTHER_APP)));

const analyse = (parlor: MeasuredServer): Promise<string> =>
  parlor.call('POST', '/v1/analysis', { type: 'gomoku', moves: 'h8i9g9', thinkMs: 5000 });

/** 600 moves on 26 by 26 in which nobody has more than two in a row. */
const LONG_GAME = ((): string[] => {
  const cells = times(26 * 26, (cell) => cell);
  const isBlack = (cell: number): boolean => ((cell % 26) + 2 * Math.floor(cell / 26)) % 4 < 2;
  const [black, white] = [cells.filter(isBlack), cells.filter((cell) => !isBlack(cell))];
  return times(600, (index) => cellName((index % 2 === 0 ? black : white)[index >> 1]!, 26));
})();

/** `startTwin` starts a second instance on the same data. */
type Scene = (parlor: MeasuredServer, startTwin: () => Promise<MeasuredServer>) => Promise<string>;

const SCENES: Record<string, Scene> = {
  "One app keeps 4 analyses of 5 s in flight; another's moves against medium": async (parlor) =>
    underLoad(4, () => analyse(parlor), (await otherAppsMoves(parlor)).slice(0, 2)),

  "One app keeps 17 in flight; another's moves against medium": async (parlor) =>
    underLoad(17, () => analyse(parlor), await otherAppsMoves(parlor)),

  async '100 moves against master at once'(parlor) {
    await (
      await moveAgainst(parlor, 'master', 0)
    )();
    const moves = await Promise.all(times(100, (number) => moveAgainst(parlor, 'master', number)));
    return summaryOf(await Promise.all(moves.map(outcomeOf)));
  },

  async "One app keeps 100 pictures in flight; another's pictures"(parlor) {
    const own = await createGame(parlor);
    await sendMoves(parlor, own);
    const others = await Promise.all(times(8, () => createGame(parlor, {}, OTHER_APP)));
    const draw = (id: string, headers?: object) => (): Promise<string> =>
      parlor.call('GET', `/v1/games/${id}/board.png`, undefined, headers);
    return underLoad(
      100,
      draw(own),
      others.map((id) => draw(id, OTHER_APP)),
    );
  },

  async "One player's 200 ranked games end at once"(parlor) {
    const wins = await Promise.all(times(200, (number) => nearlyWinGame(parlor, 'champion', `rival-${number}`)));
    return summaryOf(await Promise.all(wins.map(outcomeOf)));
  },

  async "500 of one player's clocks run out together"(parlor) {
    const request = (number: number): object => ({
      type: 'tic-tac-toe',
      players: [{ id: 'sleeper' }, { id: `rival-${number}` }],
      clock: { perMoveSeconds: 10 },
    });
    const ids = await Promise.all(times(500, (number) => createGame(parlor, request(number))));
    const play = (move: string, seat: number): Promise<string[]> =>
      Promise.all(ids.map((id) => parlor.call('POST', `/v1/games/${id}/moves`, { move, seat })));
    await play('a1', 0);
    const games = (await play('b2', 1)).map((text) => JSON.parse(text) as { id: string; deadline: string });
    await sleep(Math.max(...games.map(({ deadline }) => Date.parse(deadline))) + 10_000 - Date.now());
    const delays: number[] = [];
    for (const { id, deadline } of games) {
      const { finishedAt } = JSON.parse(await parlor.call('GET', `/v1/games/${id}`)) as { finishedAt: string | null };
      if (finishedAt) delays.push(Date.parse(finishedAt) - Date.parse(deadline));
    }
    return `${delays.length} of 500 had fired when read, the latest ${Math.max(...delays)} ms late`;
  },

  async 'A renju game of 26 by 26 is created with 600 moves'(parlor) {
    const create = (): Promise<string> =>
      createGame(parlor, { options: { size: 26, variant: 'renju' }, moves: LONG_GAME });
    const holds: number[] = [];
    await parlor.usage();
    while (holds.length < 9) holds.push((await create().then(() => parlor.usage())).longestHoldMs);
    return `the event loop's longest hold was ${holds[0]!.toFixed(0)} ms the first time, and ${median(holds).toFixed(0)} ms at the median`;
  },

  async 'A page of 100 events of a 600-move game'(parlor) {
    const id = await createGame(parlor, { options: { size: 26 }, moves: LONG_GAME.slice(0, 500) });
    for (const [index, move] of LONG_GAME.slice(500).entries()) {
      await parlor.call('POST', `/v1/games/${id}/moves`, { move, seat: index % 2 });
    }
    const samples: number[] = [];
    let page = '';
    const read = async (): Promise<string> => (page = await parlor.call('GET', '/v1/events?limit=100'));
    while (samples.length < 9) samples.push(await microsecondsOf(parlor, read));
    return `${Math.round(page.length / 1024)} KB, ${(median(samples) / 1000).toFixed(1)} ms of CPU`;
  },
};

export const RACE_SOURCE = 'counterrevolutionaries';

export function raceWords(count: number): string[] {
  const fits = (word: string): boolean => {
    const letters = [...RACE_SOURCE];
    return [...word].every((letter) => letters.includes(letter) && letters.splice(letters.indexOf(letter), 1));
  };
  const words = [...openDictionaries(loadDictionaries()).en!.list()];
  return words
    .filter(
      ([word, { refused, offensive }]) =>
        !refused && !offensive && word.length > 3 && word !== RACE_SOURCE && fits(word),
    )
    .slice(0, count)
    .map(([word]) => word);
}

/** Scenes that are not run on the `--release` checkout. */
const NEW_SCENES: Record<string, Scene> = {
  async '200 people send 1,000 words to one race in ten seconds, through two instances'(parlor, startTwin) {
    const [words, instances] = [raceWords(1000), [parlor, await startTwin()]];
    const id = await createGame(parlor, {
      type: 'word-race',
      options: { source: RACE_SOURCE },
      players: [{ id: 'racer-0' }],
    });
    const say = (move: string, index: number): Promise<string> =>
      instances[index % 2]!.call('POST', `/v1/games/${id}/moves`, { playerId: `racer-${(index >> 1) % 200}`, move });
    const outcomes = await Promise.all(
      words.map((word, index) => sleep(10 * index).then(() => outcomeOf(() => say(word, index)))),
    );
    const { state } = JSON.parse(await parlor.call('GET', `/v1/games/${id}`)) as {
      state: { found: { word: string }[] };
    };
    await instances[1]!.stop();
    return `${summaryOf(outcomes)}; ${state.found.length} words kept, ${new Set(state.found.map(({ word }) => word)).size} different`;
  },

  async 'A Swiss tournament of 256 plays three rounds'(parlor) {
    const request = {
      type: 'tic-tac-toe',
      format: 'swiss',
      rounds: 3,
      players: times(256, (number) => ({ id: `p${number}` })),
    };
    const { id } = JSON.parse(await parlor.call('POST', '/v1/tournaments', request)) as Tournament;
    await parlor.usage();
    await parlor.call('POST', `/v1/tournaments/${id}/start`, {});
    const holds: string[] = [];
    for (let round = 0; round < 3; round++) {
      const { pairings } = await eventually(
        async () => (JSON.parse(await parlor.call('GET', `/v1/tournaments/${id}`)) as Tournament).rounds[round],
      );
      holds.push((await parlor.usage()).longestHoldMs.toFixed(0));
      for (const { gameIds } of pairings) await parlor.call('POST', `/v1/games/${gameIds[0]}/resign`, { seat: 1 });
    }
    return `the event loop's longest hold up to each round's start was ${holds.join(', ')} ms`;
  },
};

export async function busyEvening(bench: Bench): Promise<void> {
  for (const [scene, play] of Object.entries({ ...SCENES, ...NEW_SCENES })) {
    console.log(scene);
    for (const [name, start] of contenders(bench, { PARLOR_WORKERS: '1', WATCH_LOOP: '1' }).slice(
      0,
      scene in SCENES ? 2 : 1,
    )) {
      const parlor = await start();
      const found = await play(parlor, start).catch((error: Error) => `failed (${error.message.slice(0, 200)})`);
      console.log(`  ${name}: ${found}`);
      await parlor.stop('SIGKILL');
    }
  }
}
