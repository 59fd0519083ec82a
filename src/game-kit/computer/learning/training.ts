import type { Tools } from '../../../games/module.js';
import type { Rules } from '../rules.js';
import { Simulator } from '../simulator.js';
import { findLayout } from './layout.js';
import { fingerprintOf, networkOf, savedWeights, type Lesson, type Setup } from './lesson.js';
import { Network } from './network.js';
import { learnFromGame } from './self-play.js';
import { tryLesson, type Trial } from './trial.js';

/** The rate falls evenly over the training, so that the weights settle. */
const RATE = { first: 1.6, last: 0.05 };
const CHECKPOINT_MS = 120_000;
/** Of the time between two checkpoints, at most. A clear result comes much sooner. */
const TRIAL_SHARE = 0.3;
/** The trial's thinking is cut to fit so many games, within these limits. */
const TRIAL = { games: 30, leastThinkMs: 1, mostThinkMs: 20 };
const REPORT_MS = 250;

export interface Plan extends Setup {
  ms: number;
  /** To train on from, if the rules are still the same. */
  earlier: Lesson | undefined;
  /** Also times the trials' moves, so that a trial fits its time on a busy machine too. */
  now: () => number;
}

export interface Progress {
  /** From 0 to 1. */
  done: number;
  games: number;
  checkpoint?: { lesson: Lesson; trial: Trial };
}

/** Learns by self-play. The last thing that it gives is a checkpoint. */
export function* train(rules: Rules, plan: Plan, tools: Tools): Generator<Progress> {
  const { options, seatCount, ms, now } = plan;
  const began = now();
  const simulator = new Simulator(rules, { options, seatCount }, tools);
  const fingerprint = fingerprintOf(rules, plan, tools);
  const earlier = plan.earlier?.fingerprint === fingerprint ? plan.earlier : undefined;
  const network = earlier ? networkOf(rules, earlier) : new Network(rules, findLayout(simulator), seatCount);
  const earlierMs = (earlier?.seconds ?? 0) * 1000;
  const parts = Math.ceil(ms / CHECKPOINT_MS);
  const trialMs = (ms / parts) * TRIAL_SHARE;
  const spent = (): number => now() - began;
  let games = earlier?.games ?? 0;
  let [plies, reportedAt] = [1, 0];

  for (let part = 1; part <= parts; part++) {
    const end = (ms * part) / parts;
    do {
      const left = Math.max(0, ms - trialMs - spent()) / (earlierMs + ms - trialMs);
      plies += (learnFromGame(simulator, network, RATE.last + (RATE.first - RATE.last) * left) - plies) / 20;
      games++;
      if (spent() - reportedAt < REPORT_MS) continue;
      reportedAt = spent();
      yield { done: reportedAt / ms, games };
    } while (spent() < end - trialMs);

    const seconds = Math.round((earlierMs + spent()) / 1000);
    const { layout } = network;
    const lesson = {
      options,
      seatCount,
      fingerprint,
      games,
      seconds,
      isProven: false,
      layout,
      weights: savedWeights(network),
    };
    const thinkMs = Math.max(TRIAL.leastThinkMs, Math.min(TRIAL.mostThinkMs, trialMs / (TRIAL.games * plies)));
    const trialEnd = spent() + trialMs;
    const trial = tryLesson(rules, lesson, { ...tools, now, thinkMs, repeatable: false }, () => spent() > trialEnd);
    const done = part === parts ? 1 : spent() / ms;
    yield { done, games, checkpoint: { lesson: { ...lesson, isProven: trial.isProven }, trial } };
  }
}
