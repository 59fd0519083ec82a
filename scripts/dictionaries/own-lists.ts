import { readFileSync } from 'node:fs';
import type { Language } from '../../src/games/words/alphabet.js';
import type { Entry } from '../../src/games/words/entry.js';

/** The items of one of the lists beside this file. White space parts them, and `#` starts a comment. */
export function ownList(language: Language, name: string): string[] {
  const text = readFileSync(`scripts/dictionaries/${language}/${name}.txt`, 'utf8');
  return text.replace(/#.*/g, '').replaceAll('ё', 'е').split(/\s+/).filter(Boolean);
}

/** In `offensive.txt`, `*` stands for any letters, and `!` marks an innocent word that a pattern would catch. */
export function offensivePattern(language: Language): RegExp {
  const items = ownList(language, 'offensive').map((item) => item.replaceAll('*', '.*'));
  const innocent = items.filter((item) => item.startsWith('!')).map((item) => item.slice(1));
  const guilty = items.filter((item) => !item.startsWith('!'));
  return new RegExp(`^(?!(?:${innocent.join('|')})$)(?:${guilty.join('|')})$`);
}

export function applyOwnLists(list: Map<string, Entry>, language: Language, offensive: RegExp): void {
  for (const word of ownList(language, 'allow')) list.set(word, { tier: 'known' });
  for (const [word, entry] of list) entry.offensive = offensive.test(word);
}
