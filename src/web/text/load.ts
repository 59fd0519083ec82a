import { connect } from '../net/api.js';
import { type Texts, textsOf } from './context.js';

const languageOf = (tag: string): string => tag.toLowerCase().split('-')[0]!;

/** In the first of these languages that the service speaks. */
export async function loadTexts(wanted: readonly string[]): Promise<Texts> {
  const first = await connect().messages(wanted[0] ?? 'en');
  const spoken = wanted.find((tag) => first.locales.some(({ locale }) => languageOf(locale) === languageOf(tag)));
  return textsOf(spoken === undefined || spoken === wanted[0] ? first : await connect().messages(spoken));
}
