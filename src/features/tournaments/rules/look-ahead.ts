import { createRandom } from '../../../games/random.js';
import { edgesOf, type Graph, type Matching, type Pausing, perfectMatching, withoutEdges } from './matching.js';

const ATTEMPTS = 100;

const leastDegreeOf = (graph: Graph): number =>
  Math.min(...graph.map((row) => row.reduce((sum, edge) => sum + edge, 0)));

/** By Dirac's theorem a round can be paired while everybody has yet to meet half of the field. */
export const cannotRunOut = (unmet: Graph, roundsLeft: number): boolean =>
  leastDegreeOf(unmet) - (roundsLeft - 1) >= unmet.length / 2;

/**
 * The longest run of rounds, up to `roundsLeft`, that a random search finds. Each round's seed depends only on the attempt
 * and on how many are left, so a run that was found once is found again after its first round has been played.
 */
export function* longestSchedule(unmet: Graph, roundsLeft: number): Pausing<Matching[]> {
  const most = Math.min(roundsLeft, leastDegreeOf(unmet));
  let longest: Matching[] = [];
  for (let attempt = 0; attempt < ATTEMPTS && longest.length < most; attempt++) {
    const schedule: Matching[] = [];
    for (let graph = unmet; schedule.length < most;) {
      const random = createRandom(`${attempt}:${roundsLeft - schedule.length}`);
      const round = yield* perfectMatching(graph, random.shuffled([...graph.keys()]));
      if (!round) break;
      schedule.push(round);
      graph = withoutEdges(graph, edgesOf(round));
    }
    if (schedule.length === 0) break;
    if (schedule.length > longest.length) longest = schedule;
  }
  return longest;
}
