import type { TrainingGame } from './self-play.js';

/** The training targets for one position. */
export interface Lesson {
  best: number;
  winChance: number;
  policyImportance: number;
}

/** The share of a position's target that comes from later in the game, and not from its own search. */
const LOOK_AHEAD = 0.7;
const POLICY_IMPORTANCE = 0.3;
/** In a lost position any move is as good as another. */
const HOPELESS = { chance: 0.01, importance: 0.06 };
/** Beyond these log-odds the search has seen the end. */
const CERTAIN = 16;

/** By number of stones. The opening has none. */
export function lessonsOf({ moves, verdicts, result }: TrainingGame): (Lesson | undefined)[] {
  const openingLength = moves.length - verdicts.length;
  const lessons = Array<Lesson | undefined>(moves.length);
  let blackLater = result;
  for (let stones = moves.length - 1; stones >= openingLength; stones--) {
    const { best, logOdds } = verdicts[stones - openingLength]!;
    const forMover = (share: number): number => (stones % 2 === 0 ? share : 1 - share);
    const later = blackLater === null ? null : forMover(blackLater);
    const searched = logOdds === null ? later : 1 / (1 + Math.exp(-logOdds));
    if (searched === null) continue;
    // The result after a careless move or a missed win says nothing of this position.
    const trustsLater = later !== null && moves[stones] === best && Math.abs(logOdds ?? 0) < CERTAIN;
    const winChance: number = trustsLater ? searched + LOOK_AHEAD * (later - searched) : searched;
    const policyImportance = searched < HOPELESS.chance ? HOPELESS.importance : POLICY_IMPORTANCE;
    lessons[stones] = { best, winChance, policyImportance };
    blackLater = forMover(winChance);
  }
  return lessons;
}
