import { generalComputerOf } from '../../../src/game-kit/computer/general-computer.js';
import type { Step } from '../../../src/game-kit/computer/rules.js';
import { Simulator } from '../../../src/game-kit/computer/simulator.js';
import { cpuMs, describeScore, percent, shareOf, type Score } from '../../../src/game-kit/trials/match.js';
import type { GameModule, Level } from '../../../src/games/module.js';
import { createRandom } from '../../../src/games/random.js';

export interface Rival {
  name: string;
  choose(step: Step, simulator: Simulator): string | Promise<string>;
  /** Its CPU time so far, if it is another process. */
  cpuMs?(): number;
  /** Is shown each finished game. */
  check?(step: Step): Promise<void>;
}

export interface Duel {
  games: number;
  /** Random moves that both games of a pair begin with. */
  opening: number;
  seed: string;
}

/** Wilson's 95% interval. */
function intervalOf(score: Score): string {
  const [share, games] = [shareOf(score), score.won + score.drawn + score.lost];
  const spread = 1.96 ** 2 / games;
  const reach = Math.sqrt(spread * share * (1 - share) + spread ** 2 / 4);
  return [-reach, reach].map((side) => percent((share + spread / 2 + side) / (1 + spread))).join(' to ');
}

export function ownLevel(game: GameModule, level: Level, thinkMs: number): Rival {
  const tools = { dictionaries: {}, random: createRandom(level), now: cpuMs, thinkMs, repeatable: false };
  return {
    name: level,
    choose: (step, simulator) => game.choose!(simulator.seenAt(step), step.seat, level, tools).move!,
  };
}

/** Plays from both seats in turn, and prints the first one's score after each pair. All time is CPU time. */
export async function duel(
  game: GameModule,
  sides: readonly [Rival, Rival],
  { games, opening, seed }: Duel,
): Promise<void> {
  const score = { won: 0, drawn: 0, lost: 0 };
  const spent = sides.map(() => ({ ms: 0, moves: 0 }));
  const setup = { options: game.resolveOptions({}, {}), seatCount: 2 };
  for (let played = 0; played < games; played++) {
    const random = createRandom(`${game.type} ${Math.floor(played / 2)}${seed}`);
    const simulator = new Simulator(generalComputerOf(game)!.rules, setup, { dictionaries: {}, random });
    let step = simulator.start();
    while (step.table.moves.length < opening) step = simulator.after(step, random.pick(simulator.legal(step)));
    while (!step.result) {
      const side = (step.seat + played) % 2;
      const clock = sides[side]!.cpuMs ?? cpuMs;
      const before = clock();
      const move = await sides[side]!.choose(step, simulator);
      spent[side]!.ms += clock() - before;
      spent[side]!.moves++;
      if (!simulator.legal(step).includes(move))
        throw new Error(`${sides[side]!.name} plays ${move}, which is not legal.`);
      step = simulator.after(step, move);
    }
    await sides[1].check?.(step);
    const share = step.result[played % 2]!;
    score[share === 1 ? 'won' : share === 0 ? 'lost' : 'drawn']++;
    if (played % 2 === 0) continue;
    const times = spent.map(({ ms, moves }) => (ms / moves).toFixed(1)).join(' and ');
    const line = `${game.type}, ${sides[0].name} against ${sides[1].name}: ${describeScore(score)}, ${intervalOf(score)}; ${times} ms a move`;
    (played + 2 >= games ? console.log : console.error)(line);
  }
}
