import { otherSeat, type Seat } from '../../module.js';
import type { Random } from '../../random.js';
import type { LetterCounts } from '../../words/alphabet.js';
import type { WordIndex } from '../../words/word-index.js';
import { drawLetter, HAND_SIZE, hasLastWord, MAX_LENGTH, SHARED_SIZE, SHUFFLE_COST, type Bag } from '../types.js';
import { holdingAfter, MASTER_TIER, type Candidate } from './candidates.js';
import type { Holding } from './prospects.js';

/** A candidate word, or a shuffle. */
export type Choice = Candidate | 'shuffle';

export interface Ending {
  index: WordIndex;
  bag: Bag;
  seat: Seat;
  holding: Holding;
  health: readonly number[];
}

/** Each round plays this many futures for every choice still in, then drops the worse half. */
const ROUNDS = [24, 40, 96];
/** The weight of a candidate's static value beside its sampled win rate, to steady a small sample. */
const TRUST_IN_VALUE = 0.12;
const FUTURE_LETTERS = 64;

/** One guess at what the seat cannot see, played to the end with longest words. */
class Future {
  private readonly shared: LetterCounts;
  private readonly hands: LetterCounts[];
  private readonly inReach: LetterCounts;
  private readonly toCome = new Uint8Array(FUTURE_LETTERS);
  private drawn = 0;

  constructor(private readonly ending: Ending) {
    const none = (): LetterCounts => ending.bag.alphabet.count('');
    [this.shared, this.inReach, this.hands] = [none(), none(), [none(), none()]];
  }

  /** All choices meet the same guess, so that luck does not tell them apart. */
  guess(random: Random): void {
    for (let at = 0; at < FUTURE_LETTERS; at++) this.toCome[at] = drawLetter(this.ending.bag, random);
  }

  /** The seat's share of the point. */
  playOut(choice: Choice, left: Holding): number {
    const { seat, bag } = this.ending;
    const health = [...this.ending.health];
    let turn: Seat = otherSeat(seat);
    this.drawn = 0;
    this.draw(this.hands[turn]!.fill(0), HAND_SIZE);
    this.shared.set(left.shared);
    this.hands[seat]!.set(left.hand);
    if (choice === 'shuffle') {
      health[seat]! -= SHUFFLE_COST;
      this.draw(this.shared.fill(0), SHARED_SIZE);
      turn = seat;
    } else {
      const damage = this.ending.index.length(choice.word);
      health[turn]! -= damage;
      this.draw(this.shared, damage - choice.fromHand.length);
      this.draw(this.hands[seat]!, choice.fromHand.length);
    }

    while (health[turn]! > 0) {
      const damage = this.playLongest(turn);
      if (damage > 0) {
        turn = otherSeat(turn);
        health[turn]! -= damage;
      } else {
        health[turn]! -= SHUFFLE_COST;
        if (health[turn]! <= 0) return turn === seat ? 0 : 1;
        this.draw(this.shared.fill(0), SHARED_SIZE);
      }
    }
    if (hasLastWord(turn, bag.variant)) health[otherSeat(turn)]! -= this.playLongest(turn);
    return (Math.sign(health[seat]! - health[otherSeat(seat)]!) + 1) / 2;
  }

  private draw(into: LetterCounts, count: number): void {
    for (let each = 0; each < count; each++) into[this.toCome[this.drawn++ % FUTURE_LETTERS]!]!++;
  }

  /** The damage done, or 0 with no word. */
  private playLongest(turn: Seat): number {
    const { index } = this.ending;
    const hand = this.hands[turn]!;
    for (let letter = 0; letter < hand.length; letter++) this.inReach[letter] = this.shared[letter]! + hand[letter]!;
    const word = index.longest(this.inReach, MASTER_TIER, MAX_LENGTH);
    if (word < 0) return 0;
    const length = index.length(word);
    let ofShared = 0;
    for (let at = 0; at < length; at++) {
      const letter = index.letterAt(word, at);
      const pile = this.shared[letter]! > 0 ? this.shared : hand;
      pile[letter]!--;
      if (pile === this.shared) ofShared++;
    }
    this.draw(this.shared, ofShared);
    this.draw(hand, length - ofShared);
    return length;
  }
}

/** The choice that wins most often when the last turns are played out. `candidates` come best first. */
export function searchEnding(ending: Ending, candidates: readonly Candidate[], random: Random): Choice {
  const future = new Future(ending);
  let trials = candidates.map((choice) => ({
    choice: choice as Choice,
    left: holdingAfter(ending.holding, choice, ending.index),
    trust: (choice.value - candidates[0]!.value) * TRUST_IN_VALUE,
    points: 0,
  }));
  if (ending.health[ending.seat]! > SHUFFLE_COST) {
    trials.push({ choice: 'shuffle', left: ending.holding, trust: -TRUST_IN_VALUE / 2, points: 0 });
  }

  let played = 0;
  for (const futures of ROUNDS) {
    for (let each = 0; each < futures; each++) {
      future.guess(random);
      for (const trial of trials) trial.points += future.playOut(trial.choice, trial.left);
    }
    played += futures;
    trials.sort((one, other) => (other.points - one.points) / played + other.trust - one.trust);
    // A game that is as good as won or lost has nothing more to tell.
    if (trials[0]!.points === played || trials.every(({ points }) => points === 0)) break;
    trials = trials.slice(0, Math.ceil(trials.length / 2));
  }
  return trials[0]!.choice;
}
