import type { OptionSpec } from '../module.js';
import { Refusal } from '../refusal.js';
import type { Dictionary, WordReason, WordVerdict } from './dictionary.js';
import { LONGEST_WORD } from './entry.js';
import { isRemark } from './remarks.js';
import { missingLetters, readSpelling } from './spelling.js';

export const LANGUAGE_OPTION: OptionSpec = {
  isDictionary: true,
  name: 'language',
  description: 'The dictionary: any English word, Russian common nouns in their base form, or one that was added.',
  type: 'string',
  default: 'en',
  splitsLeaderboards: true,
};

/** The codes that `readWord` refuses with. */
export const WORD_REFUSALS = [
  'unreadable-move',
  'not-a-word',
  'letters-unavailable',
  'word-too-short',
  'word-too-long',
] as const;

export interface WordLimits {
  /** Without them, any letters will do. */
  letters?: string;
  /** The public part of `letters`. Suggestions use only these, so they reveal no hidden hand. */
  openLetters?: string;
  minLength: number;
  maxLength: number;
}

function notAWord(
  { word, reason = 'unknown', baseForm }: WordVerdict,
  { alphabet }: Dictionary,
  suggestions: string[] = [],
): Refusal {
  const advice =
    suggestions.length > 0
      ? `Did you mean "${suggestions.join('" or "')}"?`
      : 'Check the spelling, or play another word.';
  const explanations: Record<WordReason, string> = {
    name: 'is a name. Play a common word.',
    abbreviation: 'is an abbreviation. Play a whole word.',
    'not-a-noun': 'is not a noun. Play a noun in its base form.',
    'inflected-form': `is a form of another word. Play "${baseForm}".`,
    'wrong-alphabet': `is not one word in ${alphabet.name} letters. Leave out spaces, hyphens, digits and other scripts.`,
    denied: 'is not allowed here. Play another word.',
    unknown: `is not in the ${alphabet.name} dictionary. ${advice}`,
  };
  const facts = { move: word, reason, ...(baseForm && { baseForm }), ...(suggestions.length > 0 && { suggestions }) };
  return new Refusal('not-a-word', `"${word}" ${explanations[reason]}`, facts);
}

function lettersUnavailable(move: string, missing: string[], letters: string): Refusal {
  const letter = missing[0]!;
  const available = letters.split(letter).length - 1;
  const lack =
    available > 0 && missing.every((each) => each === letter)
      ? `needs another ${letter}, and there ${available === 1 ? 'is only one' : `are only ${available}`}`
      : `needs letters that are not there: ${missing.join(', ')}`;
  const facts = { move, missing, letter, available };
  return new Refusal('letters-unavailable', `"${move}" ${lack}. Use each letter only as often as it occurs.`, facts);
}

/** The dictionary word that was typed, or a refusal that says what is wrong with it. */
export function readWord(typed: string, dictionary: Dictionary, limits: WordLimits): string {
  const { letters, openLetters = letters, minLength, maxLength } = limits;
  const verdict = dictionary.lookUp(typed);
  const move = verdict.word;
  if (move === '') throw new Refusal('unreadable-move', 'The move is empty. Send a word.');
  if (verdict.reason === 'wrong-alphabet') throw notAWord(verdict, dictionary);
  if (move.length < minLength) {
    const detail = `"${move}" is too short. Play a word of ${minLength} letters or more.`;
    throw new Refusal('word-too-short', detail, { move, limit: minLength });
  }
  if (move.length > maxLength) {
    const detail = `"${move}" is too long. Play a word of ${maxLength} letters or fewer.`;
    throw new Refusal('word-too-long', detail, { move, limit: maxLength });
  }
  const missing = missingLetters(move, letters ?? move);
  if (missing.length > 0) throw lettersUnavailable(move, missing, letters!);
  if (verdict.accepted) return move;
  const fits = (word: string): boolean =>
    word.length >= minLength && word.length <= maxLength && missingLetters(word, openLetters ?? word).length === 0;
  throw notAWord(verdict, dictionary, verdict.suggestions?.filter(fits));
}

/** Whether text in a group is one word that the letters can spell, and no remark. Anything else is taken for talk. */
export function looksLikeWord(text: string, { alphabet }: Dictionary, { letters, minLength }: WordLimits): boolean {
  const { word } = readSpelling(text, alphabet);
  if (word.length < minLength || word.length > LONGEST_WORD || !alphabet.spells(word) || isRemark(word)) return false;
  return letters === undefined || missingLetters(word, letters).length === 0;
}
