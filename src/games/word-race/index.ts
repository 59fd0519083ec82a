import { type GameModule, MAX_SEATS } from '../module.js';
import { Refusal } from '../refusal.js';
import { dictionaryOf } from '../words/dictionary.js';
import { LONGEST_WORD } from '../words/entry.js';
import { LANGUAGE_OPTION, readWord, WORD_REFUSALS } from '../words/read-word.js';
import { readSource } from '../words/source.js';
import { missingLetters, readSpelling } from '../words/spelling.js';
import { daily } from './daily.js';
import { messages } from './messages.js';
import { cover, scene } from './scene.js';
import { schemas } from './schemas.js';
import { endingByPoints, foundIn, pointsFor, scoresOf } from './scoring.js';
import { bestMissed, dealSource, openRace } from './source.js';
import { DEFAULT_SECONDS, MIN_LENGTH, type RaceOptions, type RacePosition, type RaceState } from './types.js';

export const wordRace: GameModule<RaceOptions, RacePosition, RaceState> = {
  type: 'word-race',
  seats: { min: 1, max: MAX_SEATS },
  endReasons: ['time-up', 'words-exhausted'],
  refusalCodes: ['unreadable-move', ...WORD_REFUSALS, 'word-used', 'source-word'],
  unrankedReasons: ['chosen-source', 'chosen-time'],
  schemas,
  messages,
  options: [
    LANGUAGE_OPTION,
    {
      name: 'seconds',
      description: 'How long the race lasts. One that is longer than the default is not ranked.',
      type: 'integer',
      default: DEFAULT_SECONDS,
      minimum: 10,
      maximum: 3600,
    },
    {
      name: 'source',
      description: `The word to build from, of up to ${LONGEST_WORD} letters. By default one is dealt.`,
      type: 'string',
    },
  ],

  resolveOptions({ language = 'en', seconds = DEFAULT_SECONDS, source }, dictionaries) {
    if (source === undefined) return { language, seconds };
    return { language, seconds, source: readSource(source, dictionaryOf(dictionaries, language)) };
  },

  unrankedReason({ source, seconds }) {
    if (source !== undefined) return 'chosen-source';
    return seconds > DEFAULT_SECONDS ? 'chosen-time' : null;
  },

  start({ language, source }, _computers, { dictionaries, random }) {
    const dictionary = dictionaryOf(dictionaries, language);
    return openRace(source ?? dealSource(dictionary, random), dictionary);
  },

  play({ options, position: { source, remainingCount }, moves }, { seat, move: typed = '' }, { dictionaries }) {
    const dictionary = dictionaryOf(dictionaries, options.language);
    if (dictionary.read(typed) === source) {
      const detail = `"${source}" is the source itself. Make another word from its letters.`;
      throw new Refusal('source-word', detail, { move: source });
    }
    const move = readWord(typed, dictionary, { letters: source, minLength: MIN_LENGTH, maxLength: LONGEST_WORD });
    if (moves.some((played) => played.move === move)) {
      throw new Refusal('word-used', `"${move}" has been taken. Find another word.`, { move });
    }
    // An offensive word scores, but was never counted among those to find.
    const counted = dictionary.entry(move)!.offensive ? 0 : 1;
    const played = { seat, move, points: pointsFor(move) };
    return { position: { source, remainingCount: remainingCount - counted }, move: played };
  },

  ending: (table) => (table.position.remainingCount > 0 ? null : endingByPoints(table, 'words-exhausted')),
  timer: { seconds: ({ seconds }) => seconds, ending: (table) => endingByPoints(table, 'time-up') },
  score: ({ moves }, seat) =>
    moves.reduce((sum, played) => sum + (played.seat === seat ? pointsFor(played.move!) : 0), 0),

  finish({ options, position, moves }, { dictionaries }) {
    const said = moves.map(({ move }) => move!);
    return { ...position, missed: bestMissed(position.source, said, dictionaryOf(dictionaries, options.language)) };
  },

  view(table, _viewer, finished) {
    const { source, remainingCount, missed = [] } = table.position;
    const state = { source, scores: scoresOf(table), found: foundIn(table.moves), remainingCount };
    return finished ? { ...state, missed } : state;
  },

  scene,
  cover,
  // Even a remark such as `nice` is worth a try, since a miss is passed over in silence.
  looksLikeMove({ options, state }, _seat, text, dictionaries) {
    const { word } = readSpelling(text, dictionaryOf(dictionaries, options.language).alphabet);
    return (
      word.length >= MIN_LENGTH && word.length <= state.source.length && missingLetters(word, state.source).length === 0
    );
  },
  daily,
};
