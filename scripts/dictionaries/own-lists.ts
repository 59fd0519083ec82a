import { readFileSync } from 'node:fs';
import type { Alphabet } from '../../src/games/words/alphabet.js';
import type { Entry } from '../../src/games/words/entry.js';
import { readSpelling } from '../../src/games/words/spelling.js';
import { readPackageJson } from './packages.js';

const OBSCURE: Entry = { tier: 'rare', basic: false };

type ListName =
  'allow' | 'informal' | 'names' | 'not-words' | 'everyday' | 'familiar' | 'grim' | 'obscure' | 'offensive';

function pluralsOf(word: string): string[] {
  if (/[^aeiou]y$/.test(word)) return [`${word.slice(0, -1)}ies`];
  return /(s|x|z|ch|sh|o)$/.test(word) ? [`${word}s`, `${word}es`] : [`${word}s`];
}

/** In English lists `stop/s` stands for stop and stops, and `stop+` for stopped and stopping too. */
function withEndings(item: string): string[] {
  const [, word, mark] = /^(.*)(\+|\/s)$/.exec(item) ?? [];
  if (!word) return [item];
  if (mark !== '+') return [word, ...pluralsOf(word)];
  // After a single short vowel the last letter doubles, which tells `tarred` from `tared`.
  const stem = /^[^aeiou]*[aeiouy][^aeiouwxy]$/.test(word) ? word + word.at(-1)! : word.replace(/e$/, '');
  return [word, ...pluralsOf(word), `${stem}ed`, `${stem}ing`];
}

/** The items of one of the lists beside this file. White space parts them, and `#` starts a comment. */
export function ownList(language: string, name: ListName): string[] {
  const text = readFileSync(`scripts/dictionaries/${language}/${name}.txt`, 'utf8');
  return text.replace(/#.*/g, '').replaceAll('ё', 'е').split(/\s+/).filter(Boolean).flatMap(withEndings);
}

/**
 * Our own list and the single words of `naughty-words`. In `offensive.txt`, `*` stands for any letters, and `!` marks
 * an innocent word that a pattern would catch.
 */
export function offensivePattern(alphabet: Alphabet): RegExp {
  const { language } = alphabet;
  const items = ownList(language, 'offensive').map((item) => item.replaceAll('*', '.*'));
  const innocent = items.filter((item) => item.startsWith('!')).map((item) => item.slice(1));
  const listed = readPackageJson<string[]>(`naughty-words/${language}.json`)
    .map((item) => readSpelling(item, alphabet).word)
    .filter((word) => alphabet.spells(word));
  const guilty = [...items.filter((item) => !item.startsWith('!')), ...listed];
  return new RegExp(`^(?!(?:${innocent.join('|')})$)(?:${guilty.join('|')})$`);
}

export function applyOwnLists(list: Map<string, Entry>, language: string, offensive: RegExp): void {
  for (const word of ownList(language, 'names')) list.set(word, { tier: 'rare', refused: 'name' });
  for (const word of ownList(language, 'not-words')) list.delete(word);
  for (const word of ownList(language, 'allow')) {
    if (list.get(word)?.tier !== 'common' || list.get(word)!.refused) list.set(word, { tier: 'known' });
  }
  for (const word of ownList(language, 'informal'))
    if (!list.has(word) || list.get(word)!.refused) list.set(word, { ...OBSCURE });
  for (const word of ownList(language, 'everyday')) if (list.has(word)) list.get(word)!.tier = 'common';
  for (const word of ownList(language, 'familiar')) if (list.get(word)?.tier === 'rare') list.get(word)!.tier = 'known';
  for (const word of ownList(language, 'grim')) if (list.has(word)) list.get(word)!.tier = 'known';
  for (const word of ownList(language, 'obscure')) if (list.has(word)) Object.assign(list.get(word)!, OBSCURE);
  list.forEach((entry, word) => (entry.offensive = offensive.test(word)));
}
