import { gunzipSync } from 'node:zlib';
import { importTrie, Trie } from 'cspell-trie-lib';
import { corrections } from '../../../src/games/words/suggestions.js';
import { ENGLISH, KNOWN_ZIPF, scowlWords } from '../english.js';
import { readPackageFile } from '../packages.js';
import type { Usage } from '../usage.js';

/** The least Zipf frequency at which each kind of evidence is believed. */
const LEAST = { checked: 1.4, compound: 2, inflection: 1.2, name: 2.3 };
/** A word of the large SCOWL that is used more than this, and that no checker lists, is mostly met as a name. */
const MOST_UNCHECKED = 2;
/** Shorter words that no spelling checker has are dialect and curiosities, typed only by chance. */
const SHORTEST_UNCHECKED = 7;
/** The spelling checkers do not mark abbreviations, and most of their shorter strings are such. */
const SHORTEST_CHECKED = 5;
/** A compound with a part as frequent as `you` or `each` is two words run together. */
const GRAMMAR_ZIPF = 5.65;
const PART_ZIPF = 3.3;
/** A string near a word that is used this much more is a misspelling of it. */
const MISSPELLING_GAP = 0.7;
const PREFIX =
  /^(anti|auto|bio|cyber|de|eco|mega|micro|mini|mis|multi|non|out|over|pre|re|sub|super|un|under|up)(.{4,})/;
const ROMAN_NUMERAL = /^[clxvi]+$/;
/** How places and families are named. */
const NAME_ENDING =
  /(borough|bridge|brook|burg|bury|dale|field|ford|ham|hill|land|man|mark|more|port|ridge|smith|son|stone|ton|town|wall|well|wood|worth)s?$/;

function checkerWords(): string[] {
  return ['@cspell/dict-en_us/en_US.trie.gz', '@cspell/dict-en-gb-mit/en_GB.trie.gz'].flatMap((path) => [
    ...new Trie(importTrie(gunzipSync(readPackageFile(path)).toString())).words(),
  ]);
}

function inflectionsOf(word: string): string[] {
  const stems = [word.replace(/e$/, ''), word + word.at(-1)!];
  return [`${word}s`, ...stems.flatMap((stem) => [`${stem}ed`, `${stem}ing`, `${stem}er`, `${stem}ers`])];
}

/** Adds what other lists have and people use, compounds of plain words that people use, and their forms. */
export function surveyEnglish(
  uses: ReadonlyMap<string, number>,
  wider: Record<'wiktionary' | 'scowl', readonly string[]>,
): Map<string, Usage> {
  const zipfOf = (word: string): number => Math.log10(uses.get(word) ?? 1);
  const listed = scowlWords();
  const checked = checkerWords().filter((spelled) => /^[a-z]{2,}$/i.test(spelled));
  const lowerCase = new Set(checked.filter((spelled) => spelled === spelled.toLowerCase()));
  const capitalised = new Map<string, 'name' | 'abbreviation'>();
  for (const spelled of checked.filter((each) => !lowerCase.has(each))) {
    const word = spelled.toLowerCase();
    const kind = /^[A-Z]+s?$/.test(spelled) ? 'abbreviation' : 'name';
    if (capitalised.get(word) !== 'name') capitalised.set(word, kind);
  }

  const usage = new Map<string, Usage>();
  const note = (word: string, kind: Usage['kind']): unknown => usage.set(word, { kind, zipf: zipfOf(word) });
  const isNew = (word: string): boolean =>
    !listed.has(word) && !capitalised.has(word) && !usage.has(word) && !ROMAN_NUMERAL.test(word);
  const isPart = (word: string): boolean =>
    word.length >= 3 && (listed.get(word)?.tier ?? 'rare') !== 'rare' && zipfOf(word) < GRAMMAR_ZIPF;
  const isPlainPart = (word: string): boolean => isPart(word) && zipfOf(word) >= PART_ZIPF;
  const isCompound = (word: string): boolean =>
    isPart(PREFIX.exec(word)?.[2] ?? '') ||
    (!NAME_ENDING.test(word) &&
      [...word].some((_, at) => word.length > 6 && isPlainPart(word.slice(0, at)) && isPlainPart(word.slice(at))));
  const isMisspelling = (word: string): boolean =>
    corrections(word, ENGLISH)
      .flat()
      .some((near) => listed.has(near) && zipfOf(near) > zipfOf(word) + MISSPELLING_GAP);

  // The frequency of `china` or `bill` is mostly that of a name.
  for (const word of listed.keys()) if (zipfOf(word) >= KNOWN_ZIPF && !capitalised.has(word)) note(word, 'listed');
  for (const word of lowerCase) {
    if (isNew(word) && word.length >= SHORTEST_CHECKED && zipfOf(word) >= LEAST.checked) note(word, 'added');
  }
  const isCandidate = (word: string): boolean =>
    word.length >= SHORTEST_CHECKED && uses.has(word) && ENGLISH.spells(word) && isNew(word);
  for (const word of wider.wiktionary) if (isCandidate(word)) note(word, 'added');
  for (const word of uses.keys()) {
    if (zipfOf(word) < LEAST.compound || !ENGLISH.spells(word) || !isNew(word)) continue;
    if (isCompound(word) && !isMisspelling(word)) note(word, 'added');
  }
  const added = [...usage.keys()].filter((word) => !listed.has(word));
  for (const word of added.flatMap(inflectionsOf)) {
    if (isNew(word) && zipfOf(word) >= LEAST.inflection && !isMisspelling(word)) note(word, 'added');
  }
  // The wider SCOWL list has its own inflections, so add it after the guessed ones.
  for (const word of wider.scowl) {
    const isMeant = word.length >= SHORTEST_UNCHECKED && zipfOf(word) < MOST_UNCHECKED;
    if (isMeant && isCandidate(word) && !isMisspelling(word)) note(word, 'added');
  }
  for (const [word, kind] of capitalised) if (!listed.has(word) && zipfOf(word) >= LEAST.name) note(word, kind);
  return usage;
}
