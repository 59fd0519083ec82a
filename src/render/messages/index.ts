import { IntlMessageFormat } from 'intl-messageformat';
import { rulesOf } from '../../games/catalog.js';
import { type RichText, type Span, styled } from '../rich-text.js';
import { en } from './en.js';
import { ru } from './ru.js';
import type { GameWording, MessageKey, Wording } from './wording.js';
import { zh } from './zh.js';

export type { CommandName, Keyword, MessageKey } from './wording.js';

export const WORDINGS = { en, ru, zh } satisfies Record<string, Wording>;
export type MessageLocale = keyof typeof WORDINGS;

/** A string is trusted, so what a user wrote comes as `quoted` text. */
export type MessageValues = Record<string, string | number | RichText>;

/** A code such as `board-full`, as a message's `select` spells it. */
export const selector = (code: string): string => code.replaceAll('-', '_');

/** Words things in one language. */
export class Speaker {
  private readonly compiled = new Map<MessageKey, IntlMessageFormat>();

  constructor(readonly locale: MessageLocale) {}

  get wording(): Wording {
    return WORDINGS[this.locale];
  }

  say(key: MessageKey, values: MessageValues = {}): RichText {
    let message = this.compiled.get(key);
    if (!message) {
      message = new IntlMessageFormat(this.wording.messages[key], this.locale, undefined, { ignoreTag: true });
      this.compiled.set(key, message);
    }
    const parts = [message.format<RichText>(values)].flat(2) as (string | Span)[];
    return parts.flatMap((part) => (typeof part === 'string' ? styled(part) : part));
  }

  /** A game that nobody has translated yet speaks for itself, in English. */
  game(type: string): GameWording {
    const { name = type, rules: summary = '' } = rulesOf(type).messages.en;
    return this.wording.games[type] ?? en.games[type] ?? { name, rules: summary, commands: [type.replaceAll('-', '')] };
  }
}

const SPEAKERS = new Map(Object.keys(WORDINGS).map((locale) => [locale, new Speaker(locale as MessageLocale)]));

/** `locale` is a BCP 47 tag or a POSIX one such as `ru_RU.UTF-8`. Anything unknown is English. */
export function speakerFor(locale?: string | null): Speaker {
  const [language = ''] = (locale ?? '').toLowerCase().split(/[-_.]/);
  return SPEAKERS.get(language) ?? SPEAKERS.get('en')!;
}
