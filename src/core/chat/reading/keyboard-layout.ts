const LATIN = "qwertyuiop[]asdfghjkl;'zxcvbnm,.`";
const CYRILLIC = 'йцукенгшщзхъфывапролджэячсмитьбюё';

/** What the same keys give in the other of the English and Russian layouts: `cnjk` is `стол`. */
export function inOtherLayout(text: string): string {
  const typed = [...text.toLowerCase()];
  const [from, to] = typed.some((key) => CYRILLIC.includes(key)) ? [CYRILLIC, LATIN] : [LATIN, CYRILLIC];
  return typed.map((key) => to[from.indexOf(key)] ?? key).join('');
}
