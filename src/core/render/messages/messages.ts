import type { Schema } from '../../../contract/index.js';
import type { GameModule } from '../../../games/module.js';
import { checkAgainst, checkSyntax, MessageError } from './check.js';
import { Speaker, splitList, type MessageTable } from './speaker.js';

export interface MessageFile {
  /** How an error names it. */
  source: string;
  locale: string;
  table: unknown;
}

interface Layer {
  locale: string;
  table: MessageTable;
}

const ENGLISH = 'en';

/** How typed words are compared. */
export const fold = (word: string): string =>
  word
    .normalize('NFKC')
    .toLowerCase()
    .replaceAll('ё', 'е')
    .replaceAll('ς', 'σ')
    .replace(/i\u0307|ı/g, 'i');

function canonicalLocale({ source, locale }: MessageFile): string {
  try {
    if (/^[a-z]{2,3}([-_]|$)/i.test(locale)) return Intl.getCanonicalLocales(locale.replaceAll('_', '-'))[0]!;
  } catch {
    // Refused below.
  }
  throw new MessageError(`${source}: ${JSON.stringify(locale)} is not a language tag, such as es or pt-BR.`);
}

function ownNameOf(locale: string): string {
  const name = new Intl.DisplayNames([locale, ENGLISH], { type: 'language' }).of(locale) ?? locale;
  return name.replace(/^./u, (first) => first.toLocaleUpperCase(locale));
}

function layersOf({ type, messages }: GameModule): Layer[] {
  return Object.entries(messages).map(([locale, table]) => {
    const source = `The game ${type}, messages.${locale}`;
    checkSyntax(source, table);
    const filed = Object.entries(table).map(([key, message]) => [`${type}.${key}`, message] as const);
    return { locale: canonicalLocale({ source, locale, table }), table: Object.fromEntries(filed) };
  });
}

/** Everything that an instance can say, in every language that it has. */
export class Messages {
  /** The languages that Parlor or the operator has a file for, each by its own name. English is first. */
  readonly locales: Schema<'LocaleName'>[];
  /** The type of the game that a word names. */
  readonly gameNamed: (word: string) => string | undefined;
  /** A later one has its way. */
  private readonly layers: readonly Layer[];
  /** By tag, in lower case. */
  private readonly speakers = new Map<string, Speaker>();
  private readonly lookUps = new Map<string, (word: string) => string | undefined>();

  /** Throws a `MessageError` if a game's messages or an operator's file are broken. */
  constructor(builtIn: readonly Layer[], modules: readonly GameModule[], operators: readonly MessageFile[] = []) {
    const known = [...builtIn, ...modules.flatMap(layersOf)];
    const tables = known.map(({ table }) => table);
    const added = operators.map((file): Layer => {
      const { source, table } = file;
      const locale = canonicalLocale(file);
      checkSyntax(source, table);
      checkAgainst(source, table, tables, modules);
      return { locale, table };
    });
    this.layers = [...known, ...added];

    const localesOf = (layers: readonly Layer[]): string[] => [...new Set([ENGLISH, ...layers.map((l) => l.locale)])];
    // Shortest first, so that `pt-BR` finds `pt` to fall back on.
    for (const locale of localesOf(this.layers).sort((one, other) => one.length - other.length)) {
      const fallback = locale === ENGLISH ? undefined : this.speakerFor(locale);
      this.speakers.set(locale.toLowerCase(), new Speaker(locale, this.ownTableOf(locale), fallback));
    }
    this.locales = localesOf([...builtIn, ...added]).map((locale) => ({ locale, name: ownNameOf(locale) }));
    this.gameNamed = lookUpAmong([
      ...modules.flatMap(({ type }) => [[type, type] as const, [type.replaceAll('-', ''), type] as const]),
      ...modules.flatMap(({ type }) => this.aliasesOf(`${type}.commands`).map((alias) => [alias, type] as const)),
    ]);
  }

  /** `tag` is of BCP 47, or of POSIX as in `ru_RU.UTF-8`. Anything unknown is English. */
  speakerFor(tag?: string | null): Speaker {
    const subtags = (tag ?? '').toLowerCase().split(/[-_.@]/);
    for (let count = subtags.length; count > 0; count--) {
      const speaker = this.speakers.get(subtags.slice(0, count).join('-'));
      if (speaker) return speaker;
    }
    // `pt` is better served by `pt-BR` than by English.
    const regional = [...this.speakers].find(([locale]) => locale.startsWith(`${subtags[0]}-`));
    return regional?.[1] ?? this.speakers.get(ENGLISH)!;
  }

  /** All of a language as one flat table, with English wherever it has nothing of its own. */
  tableOf(tag: string): Schema<'MessageTable'> {
    const { locale } = this.speakerFor(tag);
    const lineage = locale.split('-').map((_, index, subtags) => subtags.slice(0, index + 1).join('-'));
    const own = Object.assign({}, ...lineage.map((each) => this.ownTableOf(each))) as MessageTable;
    const messages = { ...this.ownTableOf(ENGLISH), ...own };
    const untranslated = Object.keys(messages).filter((key) => !Object.hasOwn(own, key));
    return { locale, messages, untranslated, locales: this.locales };
  }

  /** A list's items in every language. A reworded list adds to the old one, which a platform may have registered. */
  aliasesOf(key: string): string[] {
    return [...new Set(this.layers.flatMap(({ table }) => splitList(table[key] ?? '')))];
  }

  /** Finds which of the lists under `prefix` has a word: `lookUp('command.')('сдаюсь')` is `resign`. */
  lookUp(prefix: string): (word: string) => string | undefined {
    if (!this.lookUps.has(prefix)) {
      const lists = this.layers.flatMap(({ table }) => Object.entries(table).filter(([key]) => key.startsWith(prefix)));
      const meanings = lists.flatMap(([key, list]) =>
        splitList(list).map((alias) => [alias, key.slice(prefix.length)] as const),
      );
      this.lookUps.set(prefix, lookUpAmong(meanings));
    }
    return this.lookUps.get(prefix)!;
  }

  private ownTableOf(locale: string): MessageTable {
    const tables = this.layers.filter((layer) => layer.locale === locale).map(({ table }) => table);
    return Object.assign({}, ...tables) as MessageTable;
  }
}

/** The first meaning of a word holds, so that an added language cannot take a word from another. */
function lookUpAmong(meanings: readonly (readonly [string, string])[]): (word: string) => string | undefined {
  const byWord = new Map(meanings.map(([word, meaning]) => [fold(word), meaning] as const).reverse());
  return (word) => byWord.get(fold(word));
}
