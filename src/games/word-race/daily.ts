import type { Daily } from '../module.js';
import { dictionaryOf } from '../words/dictionary.js';
import { foundIn, scoresOf } from './scoring.js';
import { dealSource, openRace } from './source.js';
import { DEFAULT_SECONDS, type RaceOptions, type RacePosition } from './types.js';

const SQUARE_OF_POINTS: Record<number, string> = { 11: '🟪', 5: '🟥', 3: '🟧', 2: '🟨', 1: '🟩' };
const LONGEST_BAR = 10;

export const daily: Daily<RaceOptions, RacePosition, string> = {
  prepare({ language }, _weekday, { dictionaries, random }) {
    const source = dealSource(dictionaryOf(dictionaries, language), random);
    return { challenge: source, identity: source };
  },

  begin: ({ language }, source, { dictionaries }) => ({
    options: { language, seconds: DEFAULT_SECONDS },
    position: openRace(source, dictionaryOf(dictionaries, language)),
    computers: [null],
  }),

  value: (table, seat) => scoresOf(table)[seat] || null,
  best: 'most',

  share(table, seat) {
    const found = foundIn(table.moves);
    const bars = Object.entries(SQUARE_OF_POINTS).flatMap(([worth, square]) => {
      const count = found.filter(({ points }) => points === Number(worth)).length;
      return count > 0 ? [`${square.repeat(Math.min(count, LONGEST_BAR))} ${count}×${worth}`] : [];
    });
    return [`🏁 ${scoresOf(table)[seat]}`, ...bars.reverse()].join('\n');
  },
};
