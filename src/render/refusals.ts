import { columnLetter } from '../games/board/cells.js';
import type { RefusalFacts } from '../games/refusal.js';
import { valuesOf } from './describe.js';
import { selector, type Speaker } from './messages/speaker.js';
import { quoted, type RichText } from './rich-text.js';
import { capitals } from './sections.js';

export function wordRefusalText(word: string, { reason, baseForm }: RefusalFacts, speaker: Speaker): RichText {
  const values = { word: quoted(word), reason: selector(reason ?? 'unknown'), baseForm: baseForm ?? '' };
  return speaker.say('word.refused', values);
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
  const { move = '', reason = '', missing = [], suggestions = [], limit = 0 } = facts;
  const { columns = limit, rows = limit } = facts as { columns?: number; rows?: number };
  const worded = speaker.ofGame(type, `refusal.${code}`, {
    ...valuesOf(facts),
    move: quoted(move),
    reason: selector(reason),
    missing: quoted(capitals([...new Set(missing)].join(', '), language)),
    count: missing.length,
    suggestions: suggestions.join(speaker.text('or')),
    limit,
    columns,
    rows,
    lastColumn: columnLetter(columns - 1),
  });
  return worded ?? (code === 'not-a-word' ? wordRefusalText(move, facts, speaker) : speaker.say('refusal.other'));
}
