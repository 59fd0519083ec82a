import { LONGEST_PLAYOUT } from '../playouts.js';
import type { Shares, Step } from '../rules.js';
import type { Simulator } from '../simulator.js';
import type { Network } from './network.js';

const CHANCE_OF_ANY_MOVE = 0.08;
/** How much of a position's target comes from later ones, as λ in TD(λ). */
const LOOK_ON = 0.6;
const OUTCOMES_TO_GUESS = 4;

/** The move that looks best one move ahead. A seat with secrets from it looks in a world that fits its view. */
function bestAt(
  simulator: Simulator,
  { judge }: Network,
  real: Step,
  legal: readonly string[],
): { move: string; shares: Shares } {
  const step = simulator.rules.sample ? simulator.sampled(simulator.seenAt(real), real.seat) : real;
  const moves = step.table.moves.slice();
  const guess = (move: string): Shares => {
    const next = simulator.afterOn(step, move, moves);
    const shares = next.result ?? judge(next);
    moves.pop();
    return shares;
  };
  let best: { move: string; shares: Shares } | undefined;
  for (const move of legal) {
    let shares = guess(move);
    for (let tried = 2; simulator.drewChance && tried <= OUTCOMES_TO_GUESS; tried++)
      shares = guess(move).map((share, seat) => shares[seat]! + (share - shares[seat]!) / tried);
    if (!best || shares[step.seat]! > best.shares[step.seat]!) best = { move, shares };
  }
  return best!;
}

/** Plays one game against itself, and learns from it by temporal differences. Gives its length. */
export function learnFromGame(simulator: Simulator, network: Network, rate: number): number {
  const { random } = simulator.tools;
  const played: { step: Step; expected: Shares; followsOn: boolean }[] = [];
  let step = simulator.start();
  while (!step.result && played.length < LONGEST_PLAYOUT) {
    const legal = simulator.legal(step);
    if (legal.length === 0) break;
    const best = step.round ? undefined : bestAt(simulator, network, step, legal);
    const move = !best || random.next() < CHANCE_OF_ANY_MOVE ? random.pick(legal) : best.move;
    const next = simulator.after(step, move);
    const isKnown = best && !simulator.rules.sample;
    const expected = isKnown ? best.shares : (next.result ?? network.judge(next));
    played.push({ step, expected, followsOn: !isKnown || move === best.move });
    step = next;
  }
  let target = step.result ?? simulator.even;
  for (const { step: earlier, expected, followsOn } of played.reverse()) {
    const later = target;
    target = followsOn ? expected.map((share, seat) => share + LOOK_ON * (later[seat]! - share)) : expected;
    network.learn(earlier, target, rate);
  }
  return played.length;
}
