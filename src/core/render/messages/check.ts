import { closest } from 'fastest-levenshtein';
import type { GameModule } from '../../../games/module.js';
import { compile, type MessageTable } from './speaker.js';

/** Messages that cannot be used. It is one line, which names the file and the key. */
export class MessageError extends Error {}

const LONGEST_MESSAGE = 4000;

/** What these kinds of message are given, whether or not the English one uses it. */
const GIVEN: readonly (readonly [RegExp, readonly string[]])[] = [
  [
    /^([^.]+\.)?refusal\./,
    ['move', 'reason', 'baseForm', 'missing', 'count', 'suggestions', 'limit', 'columns', 'rows', 'lastColumn'],
  ],
  [/^([^.]+\.)?end\./, ['winner', 'loser', 'count']],
];

const shown = (text: string): string => JSON.stringify(text.slice(0, 100));

/** The keys that a game may be given, though it has no English for them. */
function optionalKeysOf({ type, options, actions = [], endReasons, refusalCodes = [] }: GameModule): string[] {
  const values = options.flatMap((spec) => spec.values ?? []);
  return [
    ...['tagline', 'commands', 'howToMove', 'example'],
    ...options.map(({ name }) => `option.${name}`),
    ...values.flatMap((value) => [`value.${value}`, `aliases.${value}`]),
    ...actions.flatMap((action) => [`action.${action}`, `commands.${action}`]),
    ...endReasons.map((reason) => `end.${reason}`),
    ...refusalCodes.map((code) => `refusal.${code}`),
  ].map((key) => `${type}.${key}`);
}

/** `source` names the file or the game. */
export function checkSyntax(source: string, table: unknown): asserts table is MessageTable {
  if (typeof table !== 'object' || table === null || Array.isArray(table)) {
    throw new MessageError(`${source}: it must be one JSON object of keys and messages.`);
  }
  for (const [key, message] of Object.entries(table)) {
    const fault = (detail: string): MessageError => new MessageError(`${source}: ${shown(key)} ${detail}.`);
    if (typeof message !== 'string') throw fault('must be a string');
    if (message.length > LONGEST_MESSAGE) throw fault(`is longer than ${LONGEST_MESSAGE} characters`);
    if (/(?![\n\t])[\p{Cc}\p{Cs}]/u.test(message)) throw fault('has a control character, which no platform shows');
    try {
      const { format, names } = compile(message, 'en');
      format.format(Object.fromEntries(names.map((name) => [name, 1])));
    } catch (error) {
      const reason = (error as Error).message.split('\n')[0]!.toLowerCase().replaceAll('_', ' ');
      throw fault(`is not an ICU message (${reason})`);
    }
  }
}

/** An operator's file may have only the keys and arguments that the `known` tables of Parlor and its games have. */
export function checkAgainst(
  source: string,
  table: MessageTable,
  known: readonly MessageTable[],
  modules: readonly GameModule[],
): void {
  const keys = new Set([...known.flatMap((each) => Object.keys(each)), ...modules.flatMap(optionalKeysOf)]);
  for (const [key, message] of Object.entries(table)) {
    const fault = (detail: string): MessageError => new MessageError(`${source}: ${shown(key)} ${detail}`);
    if (!keys.has(key)) throw fault(`is not a key. Did you mean ${shown(closest(key.slice(0, 100), [...keys]))}?`);
    const originals = known.flatMap((each) => each[key] ?? []);
    // Platforms refuse an empty message or button.
    if (message.trim() === '' && originals.length > 0 && originals.every((original) => /\p{L}/u.test(original))) {
      throw fault('is empty. Leave the key out to keep its present wording.');
    }
    const given = new Set([
      ...originals.flatMap((original) => compile(original, 'en').names),
      ...GIVEN.flatMap(([pattern, names]) => (pattern.test(key) ? names : [])),
    ]);
    const unknown = compile(message, 'en').names.find((name) => !given.has(name));
    // No message is given a date, and a name that is formatted as one would throw.
    if (/\{[^{},]*,\s*(date|time)\b/.test(message)) throw fault('has no argument that is a date or a time.');
    const choice = [...given].map((name) => `{${name}}`).join(', ') || 'none';
    if (unknown !== undefined) throw fault(`has no argument {${unknown}}. It has ${choice}.`);
  }
}
