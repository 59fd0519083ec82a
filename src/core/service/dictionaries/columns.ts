/** The likeliest first: a comma may also lie inside a number. */
const DELIMITERS = ['\t', ';', '|', ','];
const NUMBER = /^[\s"]*\d[\d\s.,']*(e[+-]?\d+)?[\s"%]*$/i;
const WORD = /^[\s"]*\p{L}[\p{L}\p{M}'’ʼ]*[\s"]*$/u;
const WIDE_DIGIT = /[０-９]/g;
const NO_COUNT = /^[\s"]*(#.*|n\/?a|nan|null|none|-?inf(inity)?)[\s"]*$/i;
const FILLED = /[\p{L}\p{N}]/u;
/** No table has more, and a long line is a list of words with commas. */
const MOST_COLUMNS = 50;

type Kind = 'words' | 'numbers' | 'ranks' | 'other';

export interface Columns {
  /** A line for each that was given: a table's as its word and count, and empty for a heading or a total. */
  lines: readonly string[];
  /** The indexes of the headings and the total. */
  headings: number[];
}

const isFilled = (text = ''): boolean => FILLED.test(text);
const mostly = <T>(items: readonly T[], test: (item: T) => boolean): boolean =>
  items.filter(test).length > items.length / 2;

function kindOf(cells: readonly string[]): Kind {
  const filled = cells.filter((cell) => isFilled(cell));
  if (mostly(filled, (cell) => NUMBER.test(cell))) {
    const numbers = filled.filter((cell) => NUMBER.test(cell)).map((cell) => Number(cell.replaceAll('"', '')));
    const isRising = numbers.length > 1 && numbers.every((number, at) => number === numbers[0]! + at);
    return isRising && numbers[0]! <= 2 ? 'ranks' : 'numbers';
  }
  // Labels such as `noun` repeat, and the words of a list do not.
  return new Set(filled.filter((cell) => WORD.test(cell))).size > filled.length / 2 ? 'words' : 'other';
}

function cellsOf(line: string, delimiter: string): string[] {
  const cells: string[] = [];
  let isQuoted = false;
  for (const piece of line.split(delimiter)) {
    cells.push(isQuoted ? cells.pop()! + delimiter + piece : piece);
    if (piece.split('"').length % 2 === 0) isQuoted = !isQuoted;
  }
  return cells;
}

/** Reduces a spreadsheet's table to its words and counts. A list of nothing but words is left as it is. */
export function readColumns(lines: readonly string[]): Columns {
  const plain = { lines, headings: [] };
  const filled = lines.filter((line) => isFilled(line));
  const delimiter = DELIMITERS.find((each) => mostly(filled, (line) => line.includes(each)));
  if (delimiter === undefined || filled.length < 2) return plain;
  const rows = lines.map((line) =>
    cellsOf(
      line.replace(WIDE_DIGIT, (digit) => digit.normalize('NFKC')),
      delimiter,
    ),
  );
  const first = rows.findIndex((cells) => cells.filter((cell) => isFilled(cell)).length > 1);
  if (first < 0 || rows[first]!.length > MOST_COLUMNS) return plain;

  const top = rows[first]!;
  const body = rows.slice(first + 1).filter((cells) => cells.some((cell) => isFilled(cell)));
  const columns = top.map((_, at) => body.map((cells) => cells[at] ?? ''));
  const kinds = columns.map(kindOf);
  const isEven = mostly(body, (cells) => cells.length === top.length);
  const numbered = kinds.findIndex((kind) => kind === 'numbers' || kind === 'ranks');
  const labelled = isEven ? kinds.findIndex((kind, at) => kind === 'other' && isFilled(top[at])) : -1;
  const word = kinds.indexOf('words');
  if (numbered < 0 && (word < 0 || labelled < 0)) return plain;

  const isHeader = (cells: readonly string[] = []): boolean =>
    numbered >= 0
      ? /^[\s"]*\p{L}/u.test(cells[numbered] ?? '') && !NO_COUNT.test(cells[numbered]!)
      : cells === top && WORD.test(top[labelled]!) && !columns[labelled]!.includes(top[labelled]!);
  let end = first;
  while (isHeader(rows[end])) end++;
  const count = kinds.indexOf('numbers', word) < 0 ? kinds.indexOf('numbers') : kinds.indexOf('numbers', word);
  const countIn = (cells: readonly string[]): string => {
    // More cells than the first row has are the groups of a number that was typed with commas.
    const text = (count === top.length - 1 || !isEven ? cells.slice(count).join(delimiter) : cells[count]) ?? '';
    return count >= 0 ? ([text, cells[count] ?? ''].find((each) => NUMBER.test(each)) ?? '') : '';
  };
  const [last = 0, ...others] = rows
    .map((cells) => Number(countIn(cells).replace(/\D/g, '')))
    .filter(Boolean)
    .reverse();
  const hasTotal = others.length > 2 && last === others.reduce((sum, each) => sum + each);
  // Titles stand above the header, and files that were joined repeat it.
  const isHeading = (at: number): boolean =>
    (end > first && (at < end || lines[at] === lines[first])) || (hasTotal && rows[at] === body.at(-1));
  return {
    lines: rows.map((cells, at) => (isHeading(at) ? '' : `${cells[word] ?? cells[0]}\t${countIn(cells)}`)),
    headings: [...lines.keys()].filter((at) => isHeading(at) && isFilled(lines[at])),
  };
}
