import type { ThinkingTools } from '../../../games/module.js';
import { createRandom } from '../../../games/random.js';
import { GeneralComputer } from '../general-computer.js';
import { LONGEST_PLAYOUT } from '../playouts.js';
import type { Rules } from '../rules.js';
import { Simulator } from '../simulator.js';
import type { Lesson } from './lesson.js';

/** In standard errors. Five pairs of wins with no loss are just enough. */
const CLEAR_LEAD = 2.2;
const MOST_PAIRS = 200;

export interface Trial {
  games: number;
  /** The trained computer's share of the points. */
  share: number;
  isProven: boolean;
}

/**
 * Plays the trained computer against the untrained, until one leads clearly or time is up. The two games of a pair have
 * one deal, and the computers change places between them.
 */
export function tryLesson(rules: Rules, lesson: Lesson, tools: ThinkingTools, isLate: () => boolean): Trial {
  const [trained, untrained] = [new GeneralComputer(rules), new GeneralComputer(rules)];
  trained.teach(() => [{ ...lesson, isProven: true }]);
  const shareOf = (seat: number, seed: string, own: GeneralComputer, others: GeneralComputer): number => {
    const simulator = new Simulator(rules, lesson, { ...tools, random: createRandom(seed) });
    let step = simulator.start();
    while (!step.result && step.table.moves.length < LONGEST_PLAYOUT && !isLate()) {
      const computer = simulator.teams[step.seat] === simulator.teams[seat] ? own : others;
      step = simulator.after(step, computer.choose(simulator.seenAt(step), step.seat, 1, tools));
    }
    return (step.result ?? simulator.even)[seat]!;
  };

  let [pairs, lead, squares] = [0, 0, 0];
  while (pairs < MOST_PAIRS && lead ** 2 <= CLEAR_LEAD ** 2 * squares) {
    const [seat, seed] = [pairs % lesson.seatCount, String(tools.random.next())];
    const gain = shareOf(seat, seed, trained, untrained) - shareOf(seat, seed, untrained, trained);
    if (isLate()) break;
    [pairs, lead, squares] = [pairs + 1, lead + gain, squares + gain ** 2];
  }
  return { games: 2 * pairs, share: 0.5 + lead / (2 * pairs || 1), isProven: lead > CLEAR_LEAD * Math.sqrt(squares) };
}
