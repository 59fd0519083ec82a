import { Morphology } from '../../../src/games/words/morphology.js';
import { corrections } from '../../../src/games/words/suggestions.js';
import { type Noun, OpenCorpora } from '../open-corpora.js';
import { KNOWN_ZIPF, LIKE_ANOTHER_WORD, MOSTLY, RUSSIAN, withoutYo } from '../russian.js';
import type { Usage } from '../usage.js';
import { isDerived } from './russian-derivation.js';

/** How many times as often as `кроссовком` people must write `кроссовками` for the plural to be a word of its own. */
const PLURAL_LEAD = { things: 5, beings: 12 };
/** A spelling that is not in the frequencies has fewer uses than this. */
const UNSEEN_USES = 8;
const LEAST_PLURAL_USES = 30;
const LEAST_NEW_USES = 15;
/** Most of Wiktionary's shorter nouns are met as syllables and names. */
const SHORTEST_BORROWED = 5;
/** Another language's noun is often an adjective in Russian: `Tagalog`, `тагальский`. */
const ADJECTIVE = /(ый|ой|[кгхщ]ий|ая|[оы]е)$/;
/** Suffixes that make common nouns. With one, any second form will do, unless the string is as frequent as a name. */
const NOUN_SUFFIX = /...(ист|щик|чик|ник|няк|изм|истка|щица|чица|ница|[аеиуяю]шка|[ое]чка|[иао]лка|[ои]вка|ость|инг)$/;
const MOST_SUFFIXED_USES = 500;
/** The endings of the nominative, the instrumental, and the instrumental plural, which names hardly have. */
const DECLENSIONS = [
  ['', 'ом', 'ами'],
  ['', 'ем', 'ами'],
  ['а', 'ой', 'ами'],
  ['а', 'ей', 'ами'],
  ['ь', 'ью', 'ями'],
  ['ь', 'ем', 'ями'],
  ['ия', 'ией', 'иями'],
] as const;

/** Counts each noun over its forms, and adds plurals that people use as words and new nouns that they use. */
export function surveyRussian(uses: ReadonlyMap<string, number>, wiktionary: readonly string[]): Map<string, Usage> {
  const corpus = new OpenCorpora();
  const morphology = new Morphology(corpus.packForms());
  const usesOf = (spelled: string): number => uses.get(withoutYo(spelled)) ?? 0;
  const stemOf = ({ spelled, form }: Noun): string => spelled.slice(0, spelled.length - form.ending.length);

  const isOnlyOf = (spelling: string, { spelled }: Noun): boolean =>
    morphology
      .parse(spelling)
      .every(
        ({ kind, baseForm }) =>
          kind === 'misspelling' || (baseForm === withoutYo(spelled) && /^(noun|plural)/.test(kind)),
      );

  function usesOfNoun(noun: Noun): number {
    let [sure, doubtful] = [0, 0];
    for (const [ending, share] of corpus.sharesOf(noun)) {
      const spelling = withoutYo(stemOf(noun) + ending);
      const count = usesOf(spelling);
      if (count === 0) continue;
      if (isOnlyOf(spelling, noun)) sure += count;
      else if (share > MOSTLY) sure += count * share;
      else doubtful += count / 2;
    }
    // A name or a foreign word that is spelled like a rare noun is met in that one form alone.
    const own = usesOf(noun.spelled);
    // `часы` and `животное` are spelled as forms of other words throughout.
    if (LIKE_ANOTHER_WORD.test(`${noun.form.tag} ${noun.spelled}`)) return Math.max(sure, own / 4);
    const declined = noun.paradigm.some(({ ending }) => ending !== noun.form.ending);
    if (declined && sure >= own) sure = Math.min(sure, 6 * (sure - own) + UNSEEN_USES);
    return sure + Math.min(doubtful, sure);
  }

  function usualPlural(noun: Noun): string | undefined {
    const spell = (grammemes: string): string[] =>
      noun.paradigm.filter(({ tag }) => tag.endsWith(grammemes)).map(({ ending }) => stemOf(noun) + ending);
    const [[plural], [withMany], [withOne]] = [spell('plur,nomn'), spell('plur,ablt'), spell('sing,ablt')];
    if (!plural || !withMany || !withOne || usesOf(withMany) < LEAST_PLURAL_USES) return undefined;
    const lead = noun.form.tag.includes('inan') ? PLURAL_LEAD.things : PLURAL_LEAD.beings;
    const isUsual =
      usesOf(withMany) >= lead * (usesOf(withOne) + UNSEEN_USES) && usesOf(plural) >= lead * usesOf(noun.spelled);
    return isUsual && isOnlyOf(withoutYo(withMany), noun) ? withoutYo(plural) : undefined;
  }

  const usage = new Map<string, Usage>();
  const note = (word: string, kind: Usage['kind'], count: number): void => {
    const zipf = Math.log10(count);
    if (zipf > (usage.get(word)?.zipf ?? 0) && RUSSIAN.spells(word)) usage.set(word, { kind, zipf });
  };
  const nouns = corpus.nouns();
  const listed = new Set(nouns.map(({ spelled }) => withoutYo(spelled)));
  for (const noun of nouns) {
    // The poets' `желанье` shares most of its forms with `желание`.
    if (/V-be|V-ie|Arch/.test(noun.form.tag)) continue;
    const count = usesOfNoun(noun);
    const isName = morphology.parse(withoutYo(noun.spelled)).some(({ kind }) => kind === 'name');
    if (count >= 10 ** KNOWN_ZIPF && !isName) note(withoutYo(noun.spelled), 'listed', count);
    const plural = usualPlural(noun);
    if (plural) note(plural, listed.has(plural) ? 'listed' : 'added', Math.min(usesOf(plural), count));
  }

  const isMisspelling = (word: string): boolean =>
    corrections(word, RUSSIAN)
      .flat()
      .some((near) => listed.has(near) && usesOf(near) > 3 * usesOf(word));
  for (const [word, count] of uses) {
    if (count < LEAST_NEW_USES || word.length < 4 || !RUSSIAN.spells(word)) continue;
    const isDeclined = DECLENSIONS.some(([base, ...endings]) => {
      if (!word.endsWith(base) || (base === '' && /[аеиоуыьэюяй]$/.test(word))) return false;
      const forms = endings.map((ending) => word.slice(0, word.length - base.length) + ending);
      return forms.every((form) => uses.has(form) && morphology.parse(form).length === 0);
    });
    const stem = word.replace(/[аь]$/, '');
    const hasSuffix =
      count < MOST_SUFFIXED_USES &&
      NOUN_SUFFIX.test(word) &&
      ['и', 'ы', 'ов', 'ом', 'у', 'ой'].some((ending) => uses.has(stem + ending));
    // `ланча` declines like a feminine noun only because it is a form of `ланч`.
    const isGenitive = word.endsWith('а') && usesOf(word.slice(0, -1)) > count / 2;
    if ((isDeclined || hasSuffix) && !isGenitive && morphology.parse(word).length === 0 && !isMisspelling(word))
      note(word, 'added', count);
  }

  const isNew = (word: string): boolean =>
    uses.has(word) &&
    !usage.has(word) &&
    RUSSIAN.spells(word) &&
    !ADJECTIVE.test(word) &&
    morphology.parse(word).length === 0;
  for (const word of wiktionary) if (word.length >= SHORTEST_BORROWED && isNew(word)) note(word, 'added', usesOf(word));
  const roots = new Set(usage.keys());
  for (const [word, count] of uses) {
    // `блогерка` is a word, but `чатика` is a form of `чатик`.
    const isForm = /[аиуые]$/.test(word) && usesOf(word.slice(0, -1)) > count / 2;
    if (!isForm && isDerived(word, (root) => roots.has(root)) && isNew(word) && !isMisspelling(word))
      note(word, 'added', count);
  }
  return usage;
}
