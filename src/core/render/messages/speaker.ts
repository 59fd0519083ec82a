import { IntlMessageFormat } from 'intl-messageformat';
import type { Label } from '../../../games/scene.js';
import { oneLine, plain, quoted, type RichText, type Span, styled } from '../rich-text.js';

/** ICU messages by key. */
export type MessageTable = Readonly<Record<string, string>>;

/** A string is trusted, so what a user wrote comes as `quoted` text. */
export type MessageValues = Readonly<Record<string, string | number | RichText>>;

type Syntax = ReturnType<IntlMessageFormat['getAst']>;

const LONGEST_LABEL = 400;

/** A code such as `board-full`, as a message's `select` spells it. */
export const selector = (code: string): string => code.replaceAll('-', '_');

export const splitList = (list: string): string[] => list.split(/[,，、]/).flatMap((item) => item.trim() || []);

/** The strings and numbers among an object's fields, as a message can use them. */
export function valuesOf(fields: object): MessageValues {
  const values: Record<string, string | number> = {};
  for (const [name, value] of Object.entries(fields)) {
    if (typeof value === 'number') values[name] = value;
    else if (typeof value === 'string') values[name] = oneLine(value);
  }
  return values;
}

const argumentsIn = (syntax: Syntax): string[] =>
  syntax.flatMap((element) => [
    // Type 0 is plain text.
    ...('value' in element && Number(element.type) !== 0 ? [element.value] : []),
    ...('options' in element ? Object.values(element.options).flatMap((option) => argumentsIn(option.value)) : []),
  ]);

/** Throws if the message is not ICU. */
export function compile(message: string, locale: string): { format: IntlMessageFormat; names: string[] } {
  const format = new IntlMessageFormat(message, locale, undefined, { ignoreTag: true });
  return { format, names: [...new Set(argumentsIn(format.getAst()))] };
}

/** Words things in one language. */
export class Speaker {
  private readonly compiled = new Map<string, ReturnType<typeof compile>>();

  /** `fallback` says what `table` lacks, with the plural rules of its own language. */
  constructor(
    readonly locale: string,
    private readonly table: MessageTable,
    private readonly fallback?: Speaker,
  ) {}

  has(key: string): boolean {
    return this.sourceOf(key) !== undefined;
  }

  /** An unknown key stands for itself, and a missing value is blank, so that a user's game cannot break an answer. */
  say(key: string, values: MessageValues = {}): RichText {
    const source = this.sourceOf(key);
    if (source !== this) return source?.say(key, values) ?? quoted(key);
    if (!this.compiled.has(key)) this.compiled.set(key, compile(this.table[key]!, this.locale));
    const { format, names } = this.compiled.get(key)!;
    const filled = Object.fromEntries(names.map((name) => [name, values[name] ?? '']));
    const parts = [format.format<RichText>(filled)].flat(2) as (string | Span)[];
    return parts.flatMap((part) => (typeof part === 'string' ? part && styled(part) : part) || []);
  }

  text(key: string, values?: MessageValues): string {
    return plain(this.say(key, values));
  }

  /** A message that is a list with commas, such as a command's aliases. */
  list(key: string): string[] {
    return splitList(this.sourceOf(key)?.table[key] ?? '');
  }

  /** The game's own message, or else the common one of that key, or `null`. */
  ofGame(type: string, key: string, values?: MessageValues): RichText | null {
    const found = [`${type}.${key}`, key].find((each) => this.has(each));
    return found === undefined ? null : this.say(found, values);
  }

  gameName(type: string): string {
    return this.has(`${type}.name`) ? this.text(`${type}.name`) : type;
  }

  /** A label of a scene of this game. */
  label(type: string, label: Label, values?: MessageValues): RichText {
    if (typeof label === 'string') return quoted(label, LONGEST_LABEL);
    return this.ofGame(type, label.key, { ...values, ...valuesOf(label.values ?? {}) }) ?? quoted(label.key);
  }

  private sourceOf(key: string): Speaker | undefined {
    return Object.hasOwn(this.table, key) ? this : this.fallback?.sourceOf(key);
  }
}

/** The answer of `GET /v1/messages/{locale}`. */
interface Served {
  locale: string;
  messages: MessageTable;
  untranslated: readonly string[];
}

export function translatedIn({ messages, untranslated }: Served): MessageTable {
  const inEnglish = new Set(untranslated);
  return Object.fromEntries(Object.entries(messages).filter(([key]) => !inEnglish.has(key)));
}

export const speakerOf = (served: Served): Speaker =>
  new Speaker(served.locale, translatedIn(served), new Speaker('en', served.messages));
