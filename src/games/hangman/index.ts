import {
  commonNouns,
  defineGame,
  keyboardOf,
  LANGUAGE_OPTION,
  MAX_SEATS,
  readWord,
  Refusal,
  seatsUpTo,
} from '../../game-kit/index.js';
import { messages } from './messages.js';
import { cover, scene } from './scene.js';
import { LIVES, STATE_SCHEMA, type Gallows } from './state.js';

interface Secret {
  answer: string;
  alphabet: string;
  /** Letters and whole words. */
  tried: readonly string[];
}

const LENGTHS = [5, 6, 7];

function gallowsOf({ answer, alphabet, tried }: Secret): Gallows {
  const missed = tried.filter((each) => (each.length > 1 ? each !== answer : !answer.includes(each)));
  const word = [...answer].map((letter) => (tried.includes(letter) || tried.includes(answer) ? letter : null));
  const found = tried.filter((each) => each.length === 1 && answer.includes(each));
  return { word, found, missed, lives: LIVES - missed.length, keyboard: keyboardOf([...alphabet]) };
}

const untried = ({ keyboard, found, missed }: Gallows): string[] =>
  [...keyboard.join('')].filter((letter) => !found.includes(letter) && !missed.includes(letter));

export const hangman = defineGame<{ language: string; shared: boolean }, Secret, Gallows>({
  type: 'hangman',
  seats: { min: 1, max: MAX_SEATS },
  maxSeats: ({ shared }) => (shared ? MAX_SEATS : 1),
  sharedTries({ position, moves }) {
    const { missed } = gallowsOf(position);
    return { total: LIVES, spentBy: moves.flatMap(({ seat, move }) => (missed.includes(move!) ? seat : [])) };
  },
  options: [
    LANGUAGE_OPTION,
    {
      name: 'shared',
      description: 'Anybody may guess, and all win or lose together.',
      type: 'boolean',
      default: false,
    },
  ],
  messages,
  schemas: { state: STATE_SCHEMA },
  refusalCodes: ['unreadable-move', 'not-a-word', 'word-too-short', 'word-too-long', 'word-used'],
  hiddenInformation: true,
  turn: undefined,
  teams: (_options, seatCount) => seatsUpTo(seatCount).map(() => 0),
  start({ language }, _computers, { dictionaries, random }) {
    const dictionary = dictionaries[language]!;
    return {
      answer: random.pick(commonNouns(dictionary, LENGTHS)),
      alphabet: dictionary.alphabet.inOrder().join(''),
      tried: [],
    };
  },
  legalMoves: ({ state }) => untried(state),
  readMove({ options, state }, typed, _seat, { dictionaries }) {
    const dictionary = dictionaries[options.language]!;
    const move = dictionary.read(typed);
    if ([...state.found, ...state.missed].includes(move))
      throw new Refusal('word-used', `"${move}" has been tried.`, { move });
    if (untried(state).includes(move)) return move;
    return readWord(typed, dictionary, { minLength: state.word.length, maxLength: state.word.length });
  },
  apply: ({ position }, move) => ({ ...position, tried: [...position.tried, move] }),
  ending({ position, seatCount }) {
    const { word, lives } = gallowsOf(position);
    if (!word.includes(null)) return { reason: 'guessed', winners: seatsUpTo(seatCount) };
    return lives > 0 ? null : { reason: 'hanged', failed: true };
  },
  view: ({ position }, _viewer, finished) => ({ ...gallowsOf(position), ...(finished && { answer: position.answer }) }),
  // Talk must cost no life, so a bare word is a guess only if it fits two letters that have been found.
  looksLikeMove({ options, state: { word, keyboard } }, _seat, text, dictionaries) {
    const typed = dictionaries[options.language]?.read(text) ?? '';
    if (text.length === 1) return typed.length === 1 && keyboard.join('').includes(typed);
    const fits = typed.length === word.length && word.every((letter, at) => (letter ?? typed[at]) === typed[at]);
    return fits && word.filter(Boolean).length >= 2;
  },
  scene,
  cover,
});
