import { cellAt, faultAtLine, type GameRecord, quoted, variantNamedIn } from './record.js';

/** Go's number is there because many programs write it whatever the game. */
const GAME_NUMBERS = ['1', '4'];
/** Tournament managers write the number that the Gomocup protocol gives the rules. */
const NUMBERED_RULES = new Map([
  ['0', 'freestyle'],
  ['1', 'standard'],
  ['4', 'renju'],
  ['8', 'caro'],
  ['9', 'caro'],
]);
const COLOURS = { B: 'black', W: 'white' };
/** On boards up to this size, `tt` is a pass. */
const LARGEST_WITH_TT = 19;

interface Property {
  name: string;
  value: string;
  /** Where it stands in the text. */
  at: number;
}

const START = /\(\s*;/;

export const isSgf = (text: string): boolean => START.test(text) && text.includes('[');

function faultAt(text: string, at: number, cause: string): Error {
  return faultAtLine(text.slice(0, at).split('\n').length, cause);
}

/** A main line takes the first variation at every fork, so it is all that comes before the first closing bracket. */
function mainLineOf(text: string): Property[] {
  const token = /[\s(;]+|([A-Za-z]+)|\[((?:[^\\\]]|\\[^])*)\]/y;
  const properties: Property[] = [];
  let name = '';
  for (let at = text.search(START); text[at] !== ')'; at = token.lastIndex) {
    token.lastIndex = at;
    const found = token.exec(text);
    if (at === text.length) throw faultAt(text, at, 'the record is cut short: it has no closing ")".');
    if (!found) {
      const cause = text[at] === '[' ? 'has no closing "]".' : 'is not SGF.';
      throw faultAt(text, at, `${quoted(text.slice(at))} ${cause}`);
    }
    // Old files spell names out, as in `AddBlack`, and only the capitals count.
    if (found[1]) name = found[1].replace(/[a-z]/g, '') || found[1].toUpperCase();
    else if (found[2] !== undefined) properties.push({ name, value: found[2].trim(), at });
  }
  return properties;
}

/** Stones that are set up count as the first moves, black and white in turn. */
function inOrderOfPlay(text: string, properties: Property[]): Property[] {
  const named = (...names: string[]): Property[] => properties.filter(({ name }) => names.includes(name));
  const [black, white, moves] = [named('AB'), named('AW'), named('B', 'W')];
  const edit = named('AB', 'AW', 'AE').find(({ name, at }) => name === 'AE' || at > (moves[0]?.at ?? Infinity));
  if (edit) throw faultAt(text, edit.at, `${edit.name} changes the board other than by a move.`);
  if (black.length !== white.length && black.length !== white.length + 1) {
    const cause = `${black.length} black and ${white.length} white stones cannot have been played in turn.`;
    throw faultAt(text, (black[0] ?? white[0])!.at, cause);
  }
  return [...black.flatMap((stone, index) => [stone, ...white.slice(index, index + 1)]), ...moves];
}

/** Smart Game Format: the main line of the first game. */
export function readSgf(text: string): GameRecord {
  const properties = mainLineOf(text);
  const [game, size, rules] = ['GM', 'SZ', 'RU'].map((wanted) => properties.find(({ name }) => name === wanted));
  if (game && !GAME_NUMBERS.includes(game.value)) {
    throw faultAt(text, game.at, `GM is ${quoted(game.value)}, which is another kind of game than five in a row.`);
  }
  const record: GameRecord = { moves: [] };
  if (rules) record.variant = NUMBERED_RULES.get(rules.value) ?? variantNamedIn(rules.value);
  if (size) {
    const sides = /^(\d{1,3})(?: *: *(\d{1,3}))?$/.exec(size.value);
    if (!sides) throw faultAt(text, size.at, `SZ is ${quoted(size.value)}, which is no board size.`);
    record.size = { columns: Number(sides[1]), rows: Number(sides[2] ?? sides[1]) };
  }

  const isPass = ({ value }: Property): boolean =>
    value === '' || (value === 'tt' && (record.size?.columns ?? 0) <= LARGEST_WITH_TT);
  const stones = inOrderOfPlay(text, properties);
  while (stones.length > 0 && isPass(stones.at(-1)!)) stones.pop();
  for (const [index, stone] of stones.entries()) {
    const fault = (cause: string): Error => faultAt(text, stone.at, `move ${index + 1} ${cause}`);
    const due = index % 2 === 0 ? 'B' : 'W';
    if (isPass(stone)) throw fault('is a pass, which the rules do not have.');
    if (!stone.name.endsWith(due)) throw fault(`is out of turn: ${COLOURS[due]} is to move.`);
    if (!/^[a-z]{2}$/i.test(stone.value)) throw fault(`is ${quoted(stone.value)}, and not two letters such as "hh".`);
    const [column, row] = [...stone.value].map((letter) => parseInt(letter, 36) - 10);
    record.moves.push(cellAt(column!, row!)!);
  }
  return record;
}
