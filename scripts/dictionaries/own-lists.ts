import { readFileSync } from 'node:fs';
import { ALPHABETS, type Language } from '../../src/games/words/alphabet.js';
import type { Entry } from '../../src/games/words/entry.js';
import { readSpelling } from '../../src/games/words/spelling.js';
import { readPackageJson } from './packages.js';

type ListName = 'allow' | 'everyday' | 'obscure' | 'offensive';

/** `stop+` stands for an English word with its regular endings: stop, stops, stopped, stopping. */
function withEndings(item: string): string[] {
  if (!item.endsWith('+')) return [item];
  const word = item.slice(0, -1);
  const [stem, last] = [word.slice(0, -1), word.at(-1)!];
  if (last === 'e') return [word, `${word}s`, `${word}d`, `${stem}ing`];
  if (last === 'y') return [word, `${word}s`, `${stem}ies`];
  const plural = /(s|x|z|ch|sh|o)$/.test(word) ? [`${word}es`] : [];
  // After a single short vowel the last letter doubles, which tells `tarred` from `tared`.
  const verb = /^[^aeiou]*[aeiouy][^aeiouwx]$/.test(word) ? word + last : word;
  return [word, `${word}s`, ...plural, `${verb}ed`, `${verb}ing`];
}

/** The items of one of the lists beside this file. White space parts them, and `#` starts a comment. */
export function ownList(language: Language, name: ListName): string[] {
  const text = readFileSync(`scripts/dictionaries/${language}/${name}.txt`, 'utf8');
  return text.replace(/#.*/g, '').replaceAll('ё', 'е').split(/\s+/).filter(Boolean).flatMap(withEndings);
}

/**
 * Our own list and the single words of `naughty-words`. In `offensive.txt`, `*` stands for any letters, and `!` marks
 * an innocent word that a pattern would catch.
 */
export function offensivePattern(language: Language): RegExp {
  const items = ownList(language, 'offensive').map((item) => item.replaceAll('*', '.*'));
  const innocent = items.filter((item) => item.startsWith('!')).map((item) => item.slice(1));
  const listed = readPackageJson<string[]>(`naughty-words/${language}.json`)
    .map((item) => readSpelling(item, language).word)
    .filter((word) => ALPHABETS[language].spells(word));
  const guilty = [...items.filter((item) => !item.startsWith('!')), ...listed];
  return new RegExp(`^(?!(?:${innocent.join('|')})$)(?:${guilty.join('|')})$`);
}

export function applyOwnLists(list: Map<string, Entry>, language: Language, offensive: RegExp): void {
  for (const word of ownList(language, 'allow')) list.set(word, { tier: 'known' });
  for (const word of ownList(language, 'everyday')) if (list.has(word)) list.get(word)!.tier = 'common';
  for (const word of ownList(language, 'obscure')) if (list.has(word)) list.set(word, { tier: 'rare' });
  list.forEach((entry, word) => (entry.offensive = offensive.test(word)));
}
