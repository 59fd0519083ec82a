import { columnLetter } from '../games/board/cells.js';
import type { RefusalFacts } from '../games/refusal.js';
import { selector, type Speaker } from './messages/index.js';
import { plain, quoted, type RichText } from './rich-text.js';

export function wordRefusalText(word: string, { reason, baseForm }: RefusalFacts, speaker: Speaker): RichText {
  const values = { word: quoted(word), reason: selector(reason ?? 'unknown'), baseForm: baseForm ?? '' };
  return speaker.say('word.refused', values);
}

/** A refusal in the player's language, from its code and facts. */
export function refusalText(code: string, facts: RefusalFacts, speaker: Speaker): RichText {
  const { move = '', reason = '', missing = [], suggestions = [], limit = 0 } = facts;
  if (code === 'not-a-word') return wordRefusalText(move, facts, speaker);
  const key = `refusal.${code}`;
  return speaker.say(speaker.has(key) ? key : 'refusal.other', {
    move: quoted(move),
    reason: selector(reason),
    missing: [...new Set(missing)].join(', ').toUpperCase(),
    count: missing.length,
    suggestions: suggestions.join(plain(speaker.say('or'))),
    limit,
    lastColumn: columnLetter(limit - 1),
  });
}
