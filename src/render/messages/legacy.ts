import { Speaker } from './speaker.js';
import { en } from './en.js';
import { ru } from './ru.js';
import type { GameWording, Wording } from './wording.js';
import { zh } from './zh.js';

export type { CommandName, Keyword, MessageKey } from './wording.js';

export const WORDINGS = { en, ru, zh } satisfies Record<string, Wording>;
export type MessageLocale = keyof typeof WORDINGS;

class OldSpeaker extends Speaker {
  get wording(): Wording {
    return WORDINGS[this.locale as MessageLocale];
  }

  /** A game that nobody has translated yet speaks for itself, in English. */
  game(type: string): GameWording {
    const [name, summary] = [type, ''];
    return this.wording.games[type] ?? en.games[type] ?? { name, rules: summary, commands: [type.replaceAll('-', '')] };
  }
}

const SPEAKERS = new Map(
  Object.keys(WORDINGS).map((locale) => [locale, new OldSpeaker(locale, WORDINGS[locale as MessageLocale].messages)]),
);

/** `locale` is a BCP 47 tag or a POSIX one such as `ru_RU.UTF-8`. Anything unknown is English. */
export function speakerFor(locale?: string | null): OldSpeaker {
  const [language = ''] = (locale ?? '').toLowerCase().split(/[-_.]/);
  return SPEAKERS.get(language) ?? SPEAKERS.get('en')!;
}
