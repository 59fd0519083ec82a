import { readFileSync, writeFileSync } from 'node:fs';

/** The survey's result for a spelling. A `listed` one is in the language's main source, and an `added` one is not. */
export interface Usage {
  kind: 'listed' | 'added' | 'name' | 'abbreviation';
  /** The logarithm of its uses in a billion words: 3 is once in a million. */
  zipf: number;
}

const CREDIT = `# Written by survey/main.ts. A line has a kind, a Zipf frequency and its words.
# Derived from the data of wordfreq 3.1.1, by Robyn Speer, and shared as that is, under CC BY-SA 4.0.
# Some words are from Wiktionary and SCOWL. NOTICE.md credits all the sources.`;

const fileOf = (language: string): string => `scripts/dictionaries/${language}/usage.txt`;

export function readUsage(language: string): Map<string, Usage> {
  const usage = new Map<string, Usage>();
  for (const line of readFileSync(fileOf(language), 'utf8').split('\n')) {
    if (line.startsWith('#')) continue;
    const [kind, zipf, ...words] = line.split(' ');
    for (const word of words) usage.set(word, { kind: kind as Usage['kind'], zipf: Number(zipf) });
  }
  return usage;
}

export function writeUsage(language: string, usage: ReadonlyMap<string, Usage>): void {
  const groups = new Map<string, string[]>();
  for (const [word, { kind, zipf }] of usage) {
    const heading = `${kind} ${zipf.toFixed(1)}`;
    if (!groups.has(heading)) groups.set(heading, []);
    groups.get(heading)!.push(word);
  }
  const lines = [...groups].map(([heading, words]) => `${heading} ${words.sort().join(' ')}`).sort();
  writeFileSync(fileOf(language), [CREDIT, ...lines, ''].join('\n'));
}
