import { readdirSync } from 'node:fs';
import fc from 'fast-check';
import { startTestParlor } from '../support/parlor.js';
import { seedsOf } from '../support/seeds.js';
import { DAY, HOUR } from './calendar.js';
import type { Feature, Step } from './feature.js';
import { World } from './world.js';

/** A Saturday evening, so that a day, a week and a month all end soon. */
const START = '2027-01-30T20:00:00Z';
const MOST_DAYS_TO_END = 60;
/** By then the last month has ended, and its podium has been announced. */
const DAYS_TO_REST = 33;

type Parts = ReturnType<Feature>[];

export interface Outcome {
  /** A line a step, such as `ban player=ann room=red via=chat`. */
  history: string[];
  games: number;
  failure?: { what: string; error: Error };
}

async function partsOf(world: World): Promise<Parts> {
  const files = readdirSync('test/histories/features').sort();
  return (await Promise.all(files.map((file) => import(`./features/${file}`)))).map((each) => each.default(world));
}

function draw(steps: Record<string, Step>, seed: number, length: number): string[] {
  const lines = Object.entries(steps).map(([name, { weight, args = {} }]) => {
    const words = Object.entries(args).map(([arg, values]) =>
      fc.constantFrom(...values.map((value) => `${arg}=${value}`)),
    );
    return { weight, arbitrary: fc.tuple(fc.constant(name), ...words).map((all) => all.join(' ')) };
  });
  return fc.sample(fc.array(fc.oneof(...lines), { minLength: length, maxLength: length }), {
    seed,
    numRuns: 1,
    unbiased: true,
  })[0];
}

function take(steps: Record<string, Step>, line: string) {
  const [name, ...words] = line.trim().split(' ');
  const { args = {}, run } = steps[name];
  const pairs = words.map((word) => word.split('='));
  return run(Object.fromEntries(pairs.map(([arg, text]) => [arg, args[arg].find((value) => `${value}` === text)])));
}

/** The service's clock keeps running, so a check is made again if a game or a day ended under it. */
async function check(world: World, invariant: () => unknown) {
  const moment = () => `${world.cursor} ${Math.floor(world.parlor.now() / HOUR)}`;
  const before = moment();
  try {
    await invariant();
  } catch (error) {
    await world.catchUp();
    if (moment() === before) throw error;
    await invariant();
  }
}

async function passDay(world: World) {
  await world.parlor.advance(DAY);
  await world.catchUp();
}

async function letAllEnd(world: World, parts: Parts) {
  const unfinished = async () => (await Promise.all(parts.map((part) => part.unfinished?.() ?? []))).flat();
  for (let days = 0; days < MOST_DAYS_TO_END && (await unfinished()).length > 0; days++) await passDay(world);
  expect(await unfinished()).toEqual([]);
}

async function expectNoDueWork(world: World) {
  await world.parlor.advance(DAYS_TO_REST * DAY);
  const due = (await world.exported()).filter(({ key }) => /\}:due(:|$)/.test(key));
  // The app's next morning is the one piece of work that always stands.
  expect(due.flatMap(({ content }) => content.items.map(([item]) => item))).toEqual([
    expect.stringMatching(/^morning:\S+ $/),
  ]);
}

/** Plays the given steps, or draws some from a seed, on a new service. */
export async function play(variables, source: string[] | { seed: number; length: number }): Promise<Outcome> {
  const world = new World(await startTestParlor(variables, { now: START, newSeed: seedsOf('history') }));
  const history: string[] = [];
  let what = 'the start';
  try {
    const parts = await partsOf(world);
    const steps = Object.assign({}, ...parts.map((part) => part.steps));
    world.listeners.push(...parts.flatMap((part) => part.onEvent ?? []));
    const checkAll = async () => {
      await world.rereadGames();
      for (const [name, invariant] of parts.flatMap((part) => Object.entries(part.invariants ?? {}))) {
        what = name;
        await check(world, invariant);
      }
    };

    await world.catchUp();
    for (const line of Array.isArray(source) ? source : draw(steps, source.seed, source.length)) {
      history.push(line);
      what = `the step ${line.split(' ')[0]}`;
      await take(steps, line);
      await world.catchUp();
    }
    await checkAll();
    what = 'everything ends';
    await letAllEnd(world, parts);
    await checkAll();
    what = 'no due work is left';
    await expectNoDueWork(world);
    return { history, games: world.played.size };
  } catch (error) {
    return { history, games: world.played.size, failure: { what, error: error as Error } };
  } finally {
    await world.parlor.stop();
  }
}

/** Leaves out ever smaller runs of steps, for as long as the same thing fails and there is time. */
export async function shrink(variables, failed: Outcome, limitMs: number): Promise<Outcome> {
  const endsAt = Date.now() + limitMs;
  for (let size = failed.history.length >> 1; size >= 1; size >>= 1) {
    for (let end = failed.history.length; end > 0 && Date.now() < endsAt; end -= size) {
      const shorter = await play(
        variables,
        failed.history.filter((_, at) => at < end - size || at >= end),
      );
      if (shorter.failure?.what === failed.failure!.what) failed = shorter;
    }
  }
  return failed;
}
