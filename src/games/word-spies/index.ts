import { commonNouns, defineGame, LANGUAGE_OPTION, Refusal, seatsUpTo, tidyTyped } from '../../game-kit/index.js';
import { messages } from './messages.js';
import { cover, scene } from './scene.js';
import { AGENTS, agentsLeft, COLOURS, membersOf, STATE_SCHEMA, type Mission } from './state.js';

const KEY = [...AGENTS, 7, 1].flatMap((count, at) => Array<(typeof COLOURS)[number]>(count).fill(COLOURS[at]!));
const LENGTHS = [4, 5, 6, 7];
const CLUE = /^([\p{L}\p{M}]{1,24})[\s,:-]*([1-9])$/u;
const PASS = 'pass';

const hiddenWords = ({ cards }: Mission): string[] => cards.flatMap(({ word, turned }) => (turned ? [] : word));

function guessed({ cards, team, clue }: Mission, word: string): Mission {
  const isRight = cards.some((card) => card.word === word && card.colour === COLOURS[team]);
  const turned = cards.map((card) => (card.word === word ? { ...card, turned: true } : card));
  // A team may guess once more than its clue says, to catch up on an earlier one.
  if (isRight && clue!.guesses < clue!.count)
    return { cards: turned, team, clue: { ...clue!, guesses: clue!.guesses + 1 } };
  return { cards: turned, team: 1 - team, clue: null };
}

export const wordSpies = defineGame<{ language: string }, Mission>({
  type: 'word-spies',
  seats: { min: 4, max: 12 },
  options: [LANGUAGE_OPTION],
  messages,
  schemas: { state: STATE_SCHEMA },
  hiddenInformation: true,
  teams: (_options, seatCount) => seatsUpTo(seatCount).map((seat) => seat % 2),
  start({ language }, _computers, { dictionaries, random }) {
    const words = random.shuffled(commonNouns(dictionaries[language]!, LENGTHS).filter((word) => word !== PASS));
    return {
      cards: random.shuffled(KEY).map((colour, at) => ({ word: words[at]!, colour, turned: false })),
      team: 0,
      clue: null,
    };
  },
  simultaneous: false,
  toMove(table) {
    const members = membersOf(table, table.position.team);
    return table.position.clue ? members.slice(1) : members.slice(0, 1);
  },
  legalMoves: ({ state }) => (state.clue ? [...hiddenWords(state), ...(state.clue.guesses > 0 ? [PASS] : [])] : []),
  readMove({ options, state }, typed, _seat, { dictionaries }) {
    const dictionary = dictionaries[options.language]!;
    if (state.clue) return hiddenWords(state).find((word) => word === dictionary.read(typed));
    const [, given, count] = CLUE.exec(tidyTyped(typed)) ?? [];
    const clue = given && dictionary.read(given);
    if (!clue || Object.values(dictionaries).some((each) => each.isCrude(clue)))
      throw new Refusal('bad-clue', 'A clue is one polite word and a number from 1 to 9, such as "ocean 2".');
    const move = hiddenWords(state).find((word) => clue.startsWith(word) || (clue.length > 3 && word.startsWith(clue)));
    if (move) throw new Refusal('clue-on-table', `That clue is too like "${move}" on the table.`, { move });
    return `${clue} ${count}`;
  },
  exampleMoves: () => ['zzz 1', 'zzz 3'],
  apply({ position }, move) {
    if (position.clue) return guessed(position, move);
    const [word, count] = move.split(' ');
    return { ...position, clue: { word: word!, count: Number(count), guesses: 0 } };
  },
  ending(table) {
    const { position } = table;
    const won = (team: number, reason: string) => ({ reason, winners: membersOf(table, team) });
    // The assassin has passed the turn to the team that did not find it.
    if (position.cards.some(({ colour, turned }) => turned && colour === 'black'))
      return won(position.team, 'assassin');
    const done = [0, 1].find((team) => agentsLeft(position, team) === 0);
    if (done !== undefined) return won(done, 'agents-found');
    const short = [0, 1].find((team) => membersOf(table, team).length < 2);
    return short === undefined ? null : won(1 - short, 'short-handed');
  },
  view(table, viewer, finished) {
    const { position } = table;
    if (finished || [0, 1].some((team) => membersOf(table, team)[0] === viewer)) return position;
    return { ...position, cards: position.cards.map((card) => (card.turned ? card : { ...card, colour: null })) };
  },
  // A team talks its guesses over, so in a group a guess is a press or a command, and only a clue is taken as typed.
  looksLikeMove: (seen, seat, text) =>
    !seen.state.clue && membersOf(seen, seen.state.team)[0] === seat && CLUE.test(tidyTyped(text)),
  scene,
  cover,
});
