import { columnLetter } from '../../games/board/cells.js';
import type { RefusalFacts } from '../../games/refusal.js';
import { upperCase } from '../../games/words/casing.js';
import { offeredName } from './describe.js';
import { selector, valuesOf, type Speaker } from './messages/speaker.js';
import { quoted, type RichText } from './rich-text.js';

export function wordRefusalText(word: string, facts: RefusalFacts, speaker: Speaker): RichText {
  const { reason = 'unknown', baseForm = '', suggestions = [] } = facts;
  const refusal = speaker.say('word.refused', { word: quoted(word), reason: selector(reason), baseForm });
  if (suggestions.length === 0 || baseForm) return refusal;
  return speaker.say('word.suggestions', { refusal, suggestions: suggestions.join(speaker.text('or')) });
}

/** Some reasons say more than their code does. */
export function reasonText(code: string, { reason }: RefusalFacts, speaker: Speaker): RichText | undefined {
  const key = `refusal.${code}.${reason}`;
  return speaker.has(key) ? speaker.say(key) : undefined;
}

/**
 * A refusal in the player's language, from its code and facts. The game of that `type` may have its own words for it,
 * and `language` is its dictionary.
 */
export function refusalText(
  code: string,
  facts: RefusalFacts,
  speaker: Speaker,
  type = '',
  language?: string,
): RichText {
  const { move = '', reason = '', missing = [], suggestions = [], limit = 0, available = 0 } = facts;
  const { columns = limit, rows = limit } = facts;
  const letters = [...new Set(missing)];
  const values = {
    ...valuesOf(facts),
    move: quoted(move),
    reason: selector(reason),
    missing: quoted(upperCase(letters.join(', '), language)),
    count: missing.length,
    suggestions: suggestions.map((each) => offeredName(type, each, speaker)).join(speaker.text('or')),
    limit,
    columns,
    rows,
    lastColumn: columnLetter(columns - 1),
  };
  // "Missing: M" would puzzle a player who sees an M.
  if (code === 'letters-unavailable' && available > 0 && letters.length === 1) {
    return speaker.ofGame(type, 'refusal.letter-short', { ...values, count: available })!;
  }
  const worded = speaker.ofGame(type, `refusal.${code}`, values);
  return worded ?? (code === 'not-a-word' ? wordRefusalText(move, facts, speaker) : speaker.say('refusal.other'));
}
