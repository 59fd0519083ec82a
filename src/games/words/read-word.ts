import { Refusal } from '../refusal.js';
import type { OptionSpec } from '../module.js';
import { ALPHABETS, type Language, LANGUAGES } from './alphabet.js';
import type { Dictionary, WordReason, WordVerdict } from './dictionary.js';
import { LONGEST_WORD } from './entry.js';
import { missingLetters, readSpelling } from './spelling.js';

export const LANGUAGE_OPTION: OptionSpec = {
  isDictionary: true,
  name: 'language',
  description: 'The dictionary: any English word, or Russian common nouns in their base form.',
  type: 'string',
  default: 'en',
  values: LANGUAGES,
  splitsLeaderboards: true,
};

/** What a move must fit. */
export interface WordLimits {
  letters: string;
  minLength: number;
  maxLength: number;
}

function notAWord({ word, reason = 'unknown', baseForm }: WordVerdict, { alphabet }: Dictionary): Refusal {
  const explanations: Record<WordReason, string> = {
    name: 'is a name. Play a common word.',
    abbreviation: 'is an abbreviation. Play a whole word.',
    'not-a-noun': 'is not a noun. Play a noun in its base form.',
    'inflected-form': `is a form of another word. Play "${baseForm}".`,
    'wrong-alphabet': `is not one word in ${alphabet.name} letters. Leave out spaces, hyphens, digits and other scripts.`,
    denied: 'is not allowed here. Play another word.',
    unknown: `is not in the ${alphabet.name} dictionary. Check the spelling, or play another word.`,
  };
  const facts = baseForm ? { move: word, reason, baseForm } : { move: word, reason };
  return new Refusal('not-a-word', `"${word}" ${explanations[reason]}`, facts);
}

/** The dictionary word that was typed, or a refusal that says what is wrong with it. */
export function readWord(typed: string, dictionary: Dictionary, { letters, minLength, maxLength }: WordLimits): string {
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
  const missing = missingLetters(move, letters);
  if (missing.length > 0) {
    const detail = `"${move}" needs letters that are not there: ${missing.join(', ')}. Use each letter only as often as it occurs.`;
    throw new Refusal('letters-unavailable', detail, { move, missing });
  }
  if (!verdict.accepted) throw notAWord(verdict, dictionary);
  return move;
}

/** Whether chat text is one word that the letters can spell. Anything else is taken for talk. */
export function looksLikeWord(text: string, language: Language, { letters, minLength }: WordLimits): boolean {
  const { word } = readSpelling(text, language);
  if (word.length < minLength || word.length > LONGEST_WORD || !ALPHABETS[language].spells(word)) return false;
  return missingLetters(word, letters).length === 0;
}
