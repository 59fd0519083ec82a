import type { Schema } from '../contract/index.js';
import { CATALOG, rulesOf } from '../games/catalog.js';
import { type CommandName, type Keyword, speakerFor, WORDINGS } from '../render/messages/index.js';

/** How typed words are compared. */
export const fold = (word: string): string => word.normalize('NFKC').toLowerCase().replaceAll('ё', 'е');

function lookUpTable<Meaning extends string>(
  tables: Readonly<Record<string, readonly string[]>>[],
): (word: string) => Meaning | undefined {
  const meanings = new Map<string, Meaning>();
  for (const [meaning, aliases] of tables.flatMap((table) => Object.entries(table))) {
    for (const alias of aliases) meanings.set(fold(alias), meaning as Meaning);
  }
  return (word) => meanings.get(fold(word));
}

const wordings = Object.values(WORDINGS);
const wordingsOf = (type: string) => Object.keys(WORDINGS).map((locale) => speakerFor(locale).game(type));

export const commandNamed = lookUpTable<CommandName>(wordings.map(({ commands }) => commands));
export const keywordNamed = lookUpTable<Keyword>(wordings.map(({ keywords }) => keywords));

/** The type of the game that a word names. */
export const gameNamed = lookUpTable(
  CATALOG.map(({ type }) => ({
    [type]: [type, type.replaceAll('-', ''), ...wordingsOf(type).flatMap(({ commands }) => commands)],
  })),
);

const VALUES = new Map(
  CATALOG.map(({ type }) => [type, lookUpTable(wordingsOf(type).map(({ values = {} }) => values))]),
);

/** The option value that a word stands for in this game, or else the word itself. */
export const valueNamed = (type: string, word: string): string =>
  VALUES.get(type)?.(word) ?? keywordNamed(word) ?? fold(word);

/** In English, since platforms let only such commands be tapped or registered. */
export const startCommandOf = (type: string): string => `/${speakerFor('en').game(type).commands[0]}`;

/** Nothing, unless the game has a dictionary in that language. */
export function languageOption(type: string, language: string): Schema<'GameOptions'> {
  const spec = rulesOf(type).options.find(({ name }) => name === 'language');
  return spec?.values?.includes(language) ? { language: language as Schema<'Language'> } : {};
}
