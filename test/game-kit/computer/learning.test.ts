import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { breakthrough, kalah } from '../../../scripts/bench/general/games.js';
import { builtInLessons, readLessons, writeLessons } from '../../../src/core/service/lessons.js';
import { generalComputerOf } from '../../../src/game-kit/computer/general-computer.js';
import { findLayout } from '../../../src/game-kit/computer/learning/layout.js';
import { fitsRules, networkOf } from '../../../src/game-kit/computer/learning/lesson.js';
import { train } from '../../../src/game-kit/computer/learning/training.js';
import { tryLesson } from '../../../src/game-kit/computer/learning/trial.js';
import { reversi } from '../../../src/games/reversi/index.js';
import { gameOf, raceTo, seenOf, simulatorOf, toolsOf, tricks } from './games.js';

const rulesOf = (game: any) => generalComputerOf(game)!.rules;

/** Each look at the clock takes a millisecond. */
function lessonOf(game: any, ms: number, earlier?: any) {
  let time = 0;
  const plan = { options: {}, seatCount: 2, ms, earlier, now: () => time++ };
  return [...train(rulesOf(game), plan, toolsOf('train'))].at(-1)!.checkpoint!.lesson;
}

describe('reading a position', () => {
  test('Reversi has a board with eight mirrors, whose colours can be swapped', () => {
    const { board, slots, swap, tuples } = findLayout(simulatorOf(reversi));
    expect([board!.columns, board!.rows, slots, swap!.cells[0], tuples[0].length]).toEqual([8, 8, [], 0, 8]);
  });

  test('Breakthrough has one mirror, and a swap that turns the board over', () => {
    const { swap, tuples } = findLayout(simulatorOf(breakthrough));
    expect([swap!.cells[0], Math.max(...tuples.map(({ length }) => length))]).toEqual([30, 2]);
  });

  test('numbers and cards are read where there is no board', () => {
    expect(findLayout(simulatorOf(kalah)).slots).toHaveLength(14);
    expect(findLayout(simulatorOf(tricks)).slots).toContainEqual({ path: ['hands', 0], item: '"a7"', cuts: [1] });
  });
});

describe('a lesson', () => {
  const game = gameOf(raceTo(14));
  const lesson = lessonOf(game, 6000);
  const inverted = { ...lesson, isProven: true, weights: lesson.weights.map((weight) => -weight) };

  test('knows the lost totals from self-play alone, and can be trained on', () => {
    const { judge } = networkOf(rulesOf(game), lesson);
    const chanceAt = (total: number) => judge({ table: { position: { total }, moves: [] }, seat: 0 } as any)[0];
    expect([4, 5, 6, 7, 8, 9, 10, 11].filter((total) => chanceAt(total) < 0.5)).toEqual([6, 10]);
    expect(lessonOf(game, 100, lesson).games).toBeGreaterThan(lesson.games);
  });

  test('fails its trial if it plays worse than none', () => {
    const { isProven, share } = tryLesson(rulesOf(game), inverted, toolsOf('', 0.1), () => false);
    expect(isProven).toBe(false);
    expect(share).toBeLessThan(0.5);
  });

  test('is used only if it is proven, and for the same rules, options and seats', () => {
    const analysisWith = (...lessons: any[]) => {
      const computer = generalComputerOf(gameOf(raceTo(14)))!;
      computer.teach(() => lessons);
      return computer.analyse(seenOf({ total: 0 }), toolsOf('', 0.3));
    };
    expect(analysisWith(inverted)).not.toEqual(analysisWith());
    for (const change of [{ isProven: false }, { options: { size: 5 } }, { seatCount: 3 }, { fingerprint: 0 }])
      expect(analysisWith({ ...inverted, ...change })).toEqual(analysisWith());
    expect(fitsRules(rulesOf(gameOf(raceTo(15))), lesson, toolsOf(''))).toBe(false);
  });

  test('comes back from its file, and a damaged file is named', () => {
    const folder = mkdtempSync(join(tmpdir(), 'lessons-'));
    const file = join(folder, 'race.learnt');
    writeLessons(file, [lesson]);
    expect(JSON.stringify(readLessons(file))).toBe(JSON.stringify([lesson]));
    writeFileSync(file, 'half');
    expect(() => readLessons(file)).toThrow(`${file} is damaged`);
    rmSync(folder, { recursive: true });
  });
});

test("the lesson that comes with Reversi fits today's rules", () => {
  const [lesson] = readLessons(builtInLessons('reversi'));
  expect([lesson.isProven, fitsRules(rulesOf(reversi), lesson, toolsOf(''))]).toEqual([true, true]);
});
