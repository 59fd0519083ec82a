/** A number that ends the line, with a separator or a space before it. */
const COUNTED = /^(\D*[^\d\s,;|"])[\s,;|"]+(\d[\d .,']*(?:e[+-]?\d+)?)[\s,;|"]*$/i;
const DIGIT = /[0-9０-９]/;
const GROUPED_BY_COMMAS = /^[1-9]\d{0,2}(,\d{3})+(\.\d+)?$/;
const GROUPED_BY_POINTS = /^[1-9]\d{0,2}(\.\d{3})+(,\d*)?\s*$/;
/** No word with its count is longer. */
const LONGEST_COUNTED_LINE = 100;

/** Parts each line into its words and the count after them, which is 0 where there is none. */
export function splitCounts(lines: readonly string[]): { text: string; count: number }[] {
  const matches = lines.map((line) =>
    line.length > LONGEST_COUNTED_LINE || !DIGIT.test(line) ? null : COUNTED.exec(line.normalize('NFKC')),
  );
  // `51.234` is a fraction, unless every point in the file could part thousands.
  const grouping = matches.every((match) => !match?.[2]!.includes('.') || GROUPED_BY_POINTS.test(match[2]!))
    ? /[ '.]|,$/g
    : /[ ']|,$/g;
  return matches.map((match, index) => {
    if (!match) return { text: lines[index]!, count: 0 };
    const digits = match[2]!.replace(grouping, '');
    const count = Number(digits.replaceAll(',', GROUPED_BY_COMMAS.test(digits) ? '' : '.'));
    return Number.isFinite(count) ? { text: match[1]!, count } : { text: lines[index]!, count: 0 };
  });
}
