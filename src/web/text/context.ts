import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { Schema } from '../../contract/index.js';
import type english from '../../core/render/messages/en/page.json';
import { type MessageValues, type Speaker, speakerOf } from '../../core/render/messages/speaker.js';

type Unprefixed<Key> = Key extends `page.${infer Rest}` ? Rest : never;

/** Words the page's own messages. The games' and the common ones come from its `speaker`. */
export interface Texts {
  (key: Unprefixed<keyof typeof english>, values?: MessageValues): string;
  speaker: Speaker;
  locale: string;
  /** Every language that the service speaks. */
  locales: readonly { locale: string; name: string }[];
}

export function textsOf(served: Schema<'MessageTable'>): Texts {
  const speaker = speakerOf(served);
  const say = (key: string, values?: MessageValues): string => speaker.text(`page.${key}`, values);
  return Object.assign(say, { speaker, locale: served.locale, locales: served.locales });
}

export const TextsContext = createContext<Texts | null>(null);

export const useTexts = (): Texts => useContext(TextsContext)!;
