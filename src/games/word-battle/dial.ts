import type { Dial, Seat, Seen, Tools } from '../module.js';
import { dictionaryOf } from '../words/dictionary.js';
import { chooseAsHard } from './hard.js';
import { commonWords, FULL_LEXICON } from './lexicon.js';
import { chooseLongest } from './longest.js';
import { chooseAsMaster } from './master/choose.js';
import { SCALES } from './scales.generated.js';
import {
  MAX_LENGTH,
  MIN_LENGTH,
  TRAINED_OPTIONS,
  trainedAs,
  type BattleInput,
  type BattleOptions,
  type BattleState,
} from './types.js';

/** Up to the first setting a learner grows. From there more and more moves are `hard`'s, and then `master`'s. */
const FULLY_GROWN = 0.76;
const HARD = 0.8;

const SMALLEST_LEXICON = 1200;
/** How often it is at its best, and sees the longest word that it knows. */
const INSPIRATION = [0.1, 1] as const;
/** The longest word that it sees on other turns, give or take a letter. */
const USUAL_REACH = [3, 5.5] as const;

const between = ([from, to]: readonly [number, number], share: number): number => from + (to - from) * share;

/** As a person does, it knows only some of the words, and sees a long one on some turns and not on others. */
function chooseAsLearner(
  seen: Seen<BattleOptions, BattleState>,
  seat: Seat,
  growth: number,
  tools: Tools,
): BattleInput {
  const { dictionaries, random } = tools;
  const { index } = dictionaryOf(dictionaries, seen.options.language);
  const lexicon = commonWords(index, SMALLEST_LEXICON * (FULL_LEXICON / SMALLEST_LEXICON) ** growth);
  const usual = Math.round(between(USUAL_REACH, growth ** 2) + 2 * random.next() - 1);
  const reach = random.next() < between(INSPIRATION, growth) ? MAX_LENGTH : Math.max(usual, MIN_LENGTH);
  // A shuffle costs health, so look for longer words first.
  for (let length = reach; ; length++) {
    const input = chooseLongest(seen, seat, lexicon, length, tools);
    if (input.move || length >= MAX_LENGTH) return input;
  }
}

export const dial: Dial<BattleOptions, BattleState> = {
  fittedFor: TRAINED_OPTIONS,
  scale: (options) => SCALES[trainedAs(options)],
  choose(seen, seat, setting, tools) {
    const lot = tools.random.next();
    if (setting > between([HARD, 1], lot)) return chooseAsMaster(seen, seat, tools);
    if (setting > between([FULLY_GROWN, HARD], lot)) return chooseAsHard(seen, seat, tools);
    return chooseAsLearner(seen, seat, Math.min(setting / FULLY_GROWN, 1), tools);
  },
};
