import { accessSync, constants } from 'node:fs';
import { dirname } from 'node:path';
import { resolveOptions } from '../../core/play/options.js';
import { readLessons, writeLessons } from '../../core/service/lessons.js';
import { generalComputerOf } from '../../game-kit/computer/general-computer.js';
import { setupKey, type Lesson, type Setup } from '../../game-kit/computer/learning/lesson.js';
import { train, type Progress } from '../../game-kit/computer/learning/training.js';
import { cpuMs, percent } from '../../game-kit/trials/match.js';
import type { GameModule } from '../../games/module.js';
import { createRandom } from '../../games/random.js';
import type { Dictionaries } from '../../games/words/dictionary.js';
import { SettingError } from '../environment.js';
import { openGame } from './open-game.js';

export interface TrainGameFlags {
  minutes: number;
  seats?: number;
  options?: Record<string, string | number | boolean>;
}

const BAR_WIDTH = 30;
/** A log gets a line for each tenth, where a terminal's is drawn over. */
const LINES_IN_LOG = 10;

/** Says what went wrong in one line, after `name`. */
function orStop<T>(name: string, attempt: () => T): T {
  try {
    return attempt();
  } catch (error) {
    throw new SettingError(name, (error as Error).message);
  }
}

function setupOf(game: GameModule, flags: TrainGameFlags, dictionaries: Dictionaries): Setup {
  const options = orStop('--options:', () => resolveOptions(game, flags.options, dictionaries));
  const { min } = game.seats;
  const max = game.maxSeats?.(options) ?? game.seats.max;
  const seatCount = flags.seats ?? Math.min(max, Math.max(min, 2));
  if (seatCount < min || seatCount > max) throw new SettingError('--seats', `must be from ${min} to ${max}`);
  return { options, seatCount };
}

const gamesText = (count: number): string => `${count} ${count === 1 ? 'game' : 'games'}`;

function progressBar(): (progress: Progress) => void {
  let lines = 0;
  return ({ done, games, checkpoint }) => {
    const filled = Math.min(BAR_WIDTH, Math.round(done * BAR_WIDTH));
    const bar = `[${'#'.repeat(filled).padEnd(BAR_WIDTH, '-')}] ${Math.min(100, Math.round(done * 100))}%, ${gamesText(games)}`;
    if (process.stderr.isTTY) process.stderr.write(`\r${bar}${checkpoint ? '\n' : ''}`);
    else if (done * LINES_IN_LOG >= lines) console.error(bar);
    lines = Math.floor(done * LINES_IN_LOG) + 1;
  };
}

export async function trainGame(name: string, flags: TrainGameFlags): Promise<void> {
  const { rules: game, dictionaries, lessonsFile: file } = await openGame(name);
  const computer = generalComputerOf(game);
  if (!computer) {
    const needs = 'legalMoves and apply, no bestMove or choose, and a sample if it has secrets';
    throw new SettingError(game.type, `does not use the general computer, for which it needs ${needs}`);
  }
  const setup = setupOf(game, flags, dictionaries);
  orStop(`cannot save ${file}:`, () => accessSync(dirname(file), constants.W_OK));
  const isSame = (lesson: Lesson): boolean => setupKey(lesson) === setupKey(setup);
  const saved = (): Lesson[] => orStop('error:', () => readLessons(file));

  const earlier = saved().findLast(isSame);
  const plan = { ...setup, ms: flags.minutes * 60_000, earlier, now: () => performance.now() };
  const tools = { dictionaries, random: createRandom(`train ${earlier?.games ?? 0}`) };
  const show = progressBar();
  for (const progress of train(computer.rules, plan, tools)) {
    show(progress);
    if (!progress.checkpoint) continue;
    const { lesson, trial } = progress.checkpoint;
    // A proven lesson stays in use until a later one is proven too.
    const staysInUse = (old: Lesson): boolean =>
      old.isProven && !lesson.isProven && old.fingerprint === lesson.fingerprint;
    const kept = saved().filter((old) => !isSame(old) || staysInUse(old));
    writeLessons(file, [...kept, lesson]);
    const verdict = lesson.isProven ? 'It will be used' : 'That is no clear lead, so it is only kept to train on from';
    console.log(
      `Saved ${file} after ${gamesText(lesson.games)} and ${Math.round(cpuMs() / 1000)} s of CPU. It took ${percent(trial.share)} of ${gamesText(trial.games)} from the untrained computer. ${verdict}.`,
    );
  }
}
