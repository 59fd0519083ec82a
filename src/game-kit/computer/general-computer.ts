import type { Analysis, GameModule, Seat, ThinkingTools } from '../../games/module.js';
import { createRandom } from '../../games/random.js';
import { analysisOf, estimatesOf } from './analysis.js';
import { Effort, SCALE, SETTINGS } from './effort.js';
import { Hunch } from './hunch.js';
import { fitsRules, networkOf, setupKey, type Lesson } from './learning/lesson.js';
import { tableOf, type AnySeen, type Judge, type Rules, type Step } from './rules.js';
import { mixedChoice, SampledSearch } from './sampled-search.js';
import { Simulator } from './simulator.js';
import { survey } from './survey.js';
import { TreeSearch } from './tree-search.js';
import { worldsOf } from './worlds.js';

const MOST_HUNCHES = 64;

/** Plays any game from its rules. Like every computer, it is given only what its seat sees. */
export class GeneralComputer {
  private lessons = (): readonly Lesson[] => [];
  private judges: Map<string, Judge> | undefined;
  private readonly hunches = new Map<string, Hunch>();

  constructor(readonly rules: Rules) {}

  /** `lessons` is called once, when they are first needed. */
  teach(lessons: () => readonly Lesson[]): void {
    this.lessons = lessons;
    this.judges = undefined;
  }

  /** The fields that give a module this computer. */
  get fields(): Pick<GameModule, 'choose' | 'dial'> & { generalComputer: GeneralComputer } {
    return {
      generalComputer: this,
      choose: (seen, seat, level, tools) => ({ move: this.choose(seen, seat, SETTINGS[level], tools) }),
      dial: {
        scale: () => SCALE,
        choose: (seen, seat, setting, tools) => ({ move: this.choose(seen, seat, setting, tools) }),
      },
    };
  }

  choose(seen: AnySeen, seat: Seat, setting: number, tools: ThinkingTools): string {
    const { rules } = this;
    const simulator = new Simulator(rules, seen, tools);
    const effort = new Effort(setting, simulator, tools);
    const legal = rules.legalMoves(seen, seat).filter((move) => !rules.freeMoves?.includes(move));
    const drawWorld = legal.length > 1 && worldsOf(simulator, seen, seat);
    if (!drawWorld) return tools.random.pick(legal);

    const judge = effort.usesLearning ? this.judgeFor(simulator) : undefined;
    const world = drawWorld();
    const found = rules.sample ? undefined : survey(simulator, world, effort);
    if (found && !found.hasRounds) {
      const search = new TreeSearch(simulator, world, effort, !found.readsHistory, judge).run();
      return search.ranked(search.root)[0]!.move;
    }
    const search = new SampledSearch(simulator, drawWorld, effort, judge);
    if (world.round) return mixedChoice(search.rank(legal, undefined), tools.random);
    return search.rank(legal, this.hunchFor(seen, seat, effort, judge))[0]!.move;
  }

  /** For a game with no secrets, whose seats move one at a time. */
  analyse(seen: AnySeen, tools: ThinkingTools): Analysis {
    const { rules } = this;
    const simulator = new Simulator(rules, seen, tools);
    const effort = new Effort(1, simulator, tools);
    const drawWorld = worldsOf(simulator, seen, 0);
    const seat = rules.turn!(drawWorld?.().table ?? tableOf(seen, seen.state));
    if (!drawWorld || rules.sample) {
      const legal = rules.legalMoves(seen, seat);
      if (!drawWorld) return estimatesOf(legal.map((move) => ({ move, share: simulator.even[seat]! })));
      // What holds in one sampled world is no proof.
      const search = new SampledSearch(
        simulator,
        () => simulator.sampled(seen, seat),
        effort,
        this.judgeFor(simulator),
      );
      return estimatesOf(search.rank(legal, undefined));
    }
    const world = simulator.at(drawWorld().table);
    const { readsHistory } = survey(simulator, world, effort);
    return analysisOf(new TreeSearch(simulator, world, effort, !readsHistory, this.judgeFor(simulator)).run());
  }

  /** What was learnt for these options and seats, unless the rules have changed since. */
  private judgeFor({ setup, tools }: Simulator): Judge | undefined {
    this.judges ??= new Map(
      this.lessons()
        .filter((lesson) => lesson.isProven && fitsRules(this.rules, lesson, tools))
        .map((lesson) => [setupKey(lesson), networkOf(this.rules, lesson).judge]),
    );
    return this.judges.get(setupKey(setup));
  }

  private hunchFor(seen: AnySeen, seat: Seat, effort: Effort, judge: Judge | undefined): (step: Step) => number {
    if (judge) return (step) => (step.result ?? judge(step))[seat]!;
    const { options, seatCount } = seen;
    const key = `${setupKey(seen)} ${seat}`;
    let hunch = this.hunches.get(key);
    if (!hunch) {
      if (this.hunches.size >= MOST_HUNCHES) this.hunches.clear();
      const tools = { dictionaries: effort.tools.dictionaries, random: createRandom('hunch') };
      this.hunches.set(key, (hunch = new Hunch(new Simulator(this.rules, { options, seatCount }, tools), seat)));
    }
    hunch.study(effort);
    return (step) => hunch.of(step);
  }
}

export const generalComputerOf = (module: GameModule): GeneralComputer | undefined =>
  (module as { generalComputer?: GeneralComputer }).generalComputer;
