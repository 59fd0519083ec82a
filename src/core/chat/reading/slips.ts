import { distance } from 'fastest-levenshtein';
import { fold } from '../../render/messages/messages.js';
import type { Vocabulary } from './vocabulary.js';

const SHORTEST_SLIP = 3;
/** A shorter word is as likely to be another bot's command. */
const SHORTEST_UNADDRESSED = 6;
const TWO_SLIPS_FROM = 7;

const lettersOf = (word: string): string => [...word].sort().join('');

/** Two letters that have changed places are one slip. */
function slipsBetween(typed: string, known: string): number {
  const edits = distance(typed, known);
  return edits === 2 && lettersOf(typed) === lettersOf(known) ? 1 : edits;
}

/** The command that a word is a slip for. Where the bot was not addressed, only a game's long name is taken to be meant. */
export function commandMeant(vocabulary: Vocabulary, word: string, isAddressed: boolean): string | undefined {
  const typed = fold(word);
  if (typed.length < (isAddressed ? SHORTEST_SLIP : SHORTEST_UNADDRESSED)) return undefined;
  const { messages, catalog, commands } = vocabulary;
  const known = [
    ...catalog.modules.flatMap(({ type }) => messages.aliasesOf(`${type}.commands`)),
    ...(isAddressed ? commands.flatMap(({ name }) => messages.aliasesOf(`command.${name}`)) : []),
  ].filter((each) => each.length >= SHORTEST_SLIP);
  for (let slips = 1; slips <= (isAddressed && typed.length >= TWO_SLIPS_FROM ? 2 : 1); slips++) {
    const meant = known.find((each) => slipsBetween(typed, fold(each)) === slips);
    if (meant) return meant;
  }
  return undefined;
}
