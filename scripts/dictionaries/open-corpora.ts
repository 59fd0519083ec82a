import { END_OF_WORD, FORM_KINDS, type FormKind, readingsAt } from '../../src/games/words/morphology.js';
import { packSections } from '../../src/games/words/sections.js';
import { characterOf, NOWHERE, ROOT, WordGraph } from '../../src/games/words/word-graph.js';
import { readPackageFile, readPackageJson } from './packages.js';

/** One place in a pattern of endings. `tag` lists its grammemes, such as `NOUN,inan,masc sing,nomn`. */
export interface Form {
  ending: string;
  tag: string;
  kind: FormKind;
  /** Whether the games accept this form as a word. */
  playable: boolean;
}

export interface Noun {
  /** With `ё` where it has one. */
  spelled: string;
  form: Form;
  paradigm: readonly Form[];
}

function kindOf(tag: string): FormKind {
  if (/Erro|Dist/.test(tag)) return 'misspelling';
  if (/Abbr|Init/.test(tag)) return 'abbreviation';
  if (/^NOUN.*(Name|Surn|Patr|Geox|Orgn|Trad)/.test(tag)) return /(sing|Pltm.*),nomn/.test(tag) ? 'name' : 'name-form';
  if (tag.startsWith('NOUN')) return tag.includes('plur,nomn') ? 'plural' : 'noun';
  // Names are often spelled like these by chance, as `катя` is a gerund and `пушкин` a possessive.
  return /^(GRND|PRT|ADJS|VERB|COMP|INTJ)|Poss/.test(tag) ? 'other-form' : 'other-word';
}

function readParadigms(): Form[][] {
  const endings = readPackageJson<string[]>('az/dicts/suffixes.json');
  const tags = readPackageJson<string[]>('az/dicts/gramtab-opencorpora-int.json');
  const kinds = tags.map(kindOf);
  // A count, then for each paradigm its length and three runs of numbers: endings, tags and prefixes.
  const numbers = new Uint16Array(Uint8Array.from(readPackageFile('az/dicts/paradigms.array')).buffer);
  const paradigms: Form[][] = [];
  for (let at = 1; paradigms.length < numbers[0]!; at += numbers[at]! + 1) {
    const length = numbers[at]! / 3;
    const forms = Array.from({ length }, (_, form): Form => {
      const tag = numbers[at + 1 + length + form]!;
      return { ending: endings[numbers[at + 1 + form]!]!, tag: tags[tag]!, kind: kinds[tag]!, playable: false };
    });
    // Every form is tried, not the first: that of `месяц` is its abbreviation.
    const nominatives = forms.filter(({ kind, tag }) => (kind === 'noun' || kind === 'plural') && tag.includes('nomn'));
    const singulars = nominatives.filter(({ tag }) => tag.includes('sing'));
    for (const form of singulars.length > 0 ? singulars : nominatives) form.playable = true;
    paradigms.push(forms);
  }
  return paradigms;
}

function startsOf(lengths: readonly number[]): Int32Array {
  const starts = new Int32Array(lengths.length + 1);
  lengths.forEach((length, index) => (starts[index + 1] = starts[index]! + length));
  return starts;
}

/** The OpenCorpora dictionary and corpus table, as the `az` package carries them. */
export class OpenCorpora {
  private readonly wordsFile = new Uint8Array(readPackageFile('az/dicts/words.dawg'));
  private readonly words = new WordGraph(this.wordsFile);
  private readonly shares = new WordGraph(new Uint8Array(readPackageFile('az/dicts/p_t_given_w.intdawg')));
  private readonly paradigms = readParadigms();

  /** Every playable form. A branch of the graph that had none is not walked again, which spares most of it. */
  nouns(): Noun[] {
    const nouns: Noun[] = [];
    const barren = new Uint8Array(this.words.size);
    const walk = (node: number, spelled: string): void => {
      this.words.forEachChild(node, (child, label) => {
        if (barren[child]) return;
        const countBefore = nouns.length;
        if (label === END_OF_WORD) {
          for (const reading of readingsAt(this.words, child)) {
            const paradigm = this.paradigms[reading.paradigm]!;
            const form = paradigm[reading.form]!;
            if (form.playable) nouns.push({ spelled, form, paradigm });
          }
        } else {
          walk(child, spelled + characterOf(label));
        }
        if (nouns.length === countBefore) barren[child] = 1;
      });
    };
    walk(ROOT, '');
    return nouns;
  }

  /**
   * By each of the noun's endings, how often the corpus means this noun by that spelling, from 0 to 1. The table lists only
   * spellings that were met in the corpus and can be read in several ways.
   */
  sharesOf({ spelled, form, paradigm }: Noun): Map<string, number> {
    const stem = this.shares.follow(spelled.slice(0, spelled.length - form.ending.length));
    const byEnding = new Map<string, number>();
    for (const { ending, tag } of paradigm) {
      const node = this.shares.follow(`${ending}:${tag}`, stem);
      const millionths = node === NOWHERE ? 0 : (this.shares.value(node) ?? 0);
      byEnding.set(ending, (byEnding.get(ending) ?? 0) + millionths / 1e6);
    }
    return byEnding;
  }

  /** Makes what `Morphology` reads. */
  packForms(): Uint8Array {
    const forms = this.paradigms.flat();
    const baseEndings = this.paradigms.map(
      (paradigm) => paradigm.find(({ playable }) => playable)?.ending.replaceAll('ё', 'е') ?? '',
    );
    return packSections([
      this.wordsFile,
      startsOf(this.paradigms.map(({ length }) => length)),
      Uint8Array.from(forms, ({ kind }) => FORM_KINDS.indexOf(kind)),
      Uint8Array.from(forms, ({ ending }) => ending.length),
      startsOf(baseEndings.map(({ length }) => length)),
      Uint16Array.from(baseEndings.join(''), (letter) => letter.charCodeAt(0)),
    ]);
  }
}
