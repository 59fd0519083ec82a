/** Latin readings of a Cyrillic letter, by look, order or sound: `в` is the third letter, and `н` sounds like `n`. */
const PLAIN: Readonly<Record<string, string>> = {
  а: 'a',
  б: 'b',
  в: 'bc',
  с: 'c',
  е: 'e',
  н: 'hn',
  і: 'i',
  ј: 'j',
  к: 'k',
  м: 'm',
  о: 'o',
  р: 'p',
  ѕ: 's',
  т: 't',
  х: 'x',
  у: 'y',
};
/** By its sound, or by its place in the alphabet. */
const LOOSE: Readonly<Record<string, string>> = { г: 'dg', д: 'de', и: 'i', л: 'l', п: 'p', ф: 'f', х: 'h', ц: 'c' };
/** The keys `a` to `z` in the Russian keyboard layout. */
const RUSSIAN_KEYS = 'фисвуапршолдьтщзйкыегмцчня';
const LATIN_KEYS = 'abcdefghijklmnopqrstuvwxyz';

/** The column letters that a typed letter is read as, and those that it may only have been meant as. */
export function columnLettersFor(letter: string): { plain: string[]; guesses: string[] } {
  if (LATIN_KEYS.includes(letter)) return { plain: [letter], guesses: [] };
  const onSameKey = LATIN_KEYS[RUSSIAN_KEYS.indexOf(letter)] ?? '';
  return { plain: [...(PLAIN[letter] ?? '')], guesses: [...new Set((LOOSE[letter] ?? '') + onSameKey)].sort() };
}
