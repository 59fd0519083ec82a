const LAYOUTS = [
  ['qwertyuiop', 'asdfghjkl', 'zxcvbnm'],
  ['йцукенгшщзхъ', 'фывапролджэ', 'ячсмитьбю'],
];
const WIDEST_ROW = 10;

function inRows(letters: readonly string[]): string[] {
  const rowCount = Math.ceil(letters.length / WIDEST_ROW);
  const width = Math.ceil(letters.length / rowCount);
  return Array.from({ length: rowCount }, (_, row) => letters.slice(row * width, (row + 1) * width).join(''));
}

/** An alphabet in rows: a familiar layout where one mostly fits, and then the other letters in order. */
export function keyboardOf(alphabet: readonly string[]): string[] {
  const fitted = LAYOUTS.map((rows) => rows.map((row) => [...row].filter((key) => alphabet.includes(key)).join('')));
  const layout = fitted.find((rows) => rows.join('').length > alphabet.length / 2) ?? [];
  const others = alphabet.filter((letter) => !layout.some((row) => row.includes(letter)));
  return [...layout.filter((row) => row !== ''), ...inRows(others)];
}
