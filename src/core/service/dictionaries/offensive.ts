import { readFileSync } from 'node:fs';
import { type Alphabet, localeOf } from '../../../games/words/alphabet.js';
import { readSpelling } from '../../../games/words/spelling.js';
import { packageFile } from '../../../package-files.js';

/** The codes under which `naughty-words` files these languages. */
const LISTED_AS: Record<string, string> = { nb: 'no', nn: 'no' };

const built = (name: string): string => readFileSync(packageFile(`dist/dictionaries/${name}`), 'utf8');

/** Tells the words to hide in an operator's list. A regional code such as `pt-br` takes its language's. */
export function offensiveIn(alphabet: Alphabet): (word: string) => boolean {
  const code = localeOf(alphabet.language)?.language ?? alphabet.language.split(/[-_]/)[0]!;
  if (code === 'en' || code === 'ru') {
    const pattern = new RegExp(built(`${code}.offensive`));
    return (word) => pattern.test(word.replaceAll('ё', 'е'));
  }
  const lists = Object.entries(JSON.parse(built('others.offensive')) as Record<string, string[]>);
  const listed = new Set(
    lists
      .filter(([tag]) => tag.split('-')[0] === (LISTED_AS[code] ?? code))
      .flatMap(([, words]) => words.map((word) => readSpelling(word, alphabet).word))
      // The lists have few plurals.
      .flatMap((word) => [word, /[aeiou]$/.test(word) ? `${word}s` : `${word}es`]),
  );
  return (word) => listed.has(word);
}
