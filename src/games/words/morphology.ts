import { SectionReader } from './sections.js';
import { NOWHERE, ROOT, WordGraph } from './word-graph.js';

/** The kinds of Russian word form. Where a spelling is several, the earlier is the likelier to have been meant. */
export const FORM_KINDS = [
  'plural',
  'other-word',
  'abbreviation',
  'name',
  'noun',
  'name-form',
  'other-form',
  'misspelling',
] as const;
export type FormKind = (typeof FORM_KINDS)[number];

/** One way to read a spelling: a pattern of endings, and a place in that pattern. */
export interface Reading {
  paradigm: number;
  form: number;
}

/** In the graph, this label parts a word from its readings. */
export const END_OF_WORD = 1;
const READING_LABELS = 4;

/** `node` follows an `END_OF_WORD`. A reading is two numbers of two labels each. */
export function readingsAt(graph: WordGraph, node: number, labels: number[] = []): Reading[] {
  if (labels.length === READING_LABELS) {
    const numberAt = (at: number): number => ((labels[at]! ^ 1) << 6) + (labels[at + 1]! >> 1);
    return [{ paradigm: numberAt(0), form: numberAt(2) }];
  }
  const readings: Reading[] = [];
  graph.forEachChild(node, (child, label) => readings.push(...readingsAt(graph, child, [...labels, label])));
  return readings;
}

/** All five million forms of OpenCorpora, kept only to say why a Russian word is refused. */
export class Morphology {
  private readonly graph: WordGraph;
  private readonly firstForms: Int32Array;
  private readonly kinds: Uint8Array;
  private readonly endingLengths: Uint8Array;
  /** For each paradigm, the ending of the form that can be played. */
  private readonly baseEndingStarts: Int32Array;
  private readonly baseEndings: Uint16Array;

  constructor(packed: Uint8Array) {
    const sections = new SectionReader(packed);
    this.graph = new WordGraph(sections.bytes());
    this.firstForms = sections.ints();
    this.kinds = sections.bytes();
    this.endingLengths = sections.bytes();
    this.baseEndingStarts = sections.ints();
    this.baseEndings = sections.shorts();
  }

  /** Everything that the word can be. `baseForm` means something only for a common noun. */
  parse(word: string): { kind: FormKind; baseForm: string }[] {
    let nodes = [ROOT];
    for (const letter of word) {
      const spellings = letter === 'е' ? ['е', 'ё'] : [letter];
      nodes = nodes.flatMap((node) => spellings.map((each) => this.graph.follow(each, node))).filter(isSomewhere);
    }
    return nodes
      .map((node) => this.graph.step(node, END_OF_WORD))
      .filter(isSomewhere)
      .flatMap((node) => readingsAt(this.graph, node))
      .map(({ paradigm, form }) => {
        const at = this.firstForms[paradigm]! + form;
        const stem = word.slice(0, word.length - this.endingLengths[at]!);
        const ending = this.baseEndings.subarray(this.baseEndingStarts[paradigm], this.baseEndingStarts[paradigm + 1]);
        return { kind: FORM_KINDS[this.kinds[at]!]!, baseForm: stem + String.fromCharCode(...ending) };
      });
  }
}

const isSomewhere = (node: number): boolean => node !== NOWHERE;
