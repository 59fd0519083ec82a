import { fold } from '../../render/messages/index.js';
import { inOtherLayout } from './keyboard-layout.js';
import type { Verb, Vocabulary } from './vocabulary.js';

export type Command = Verb & { rest: string };

export type Reading =
  | { kind: 'command'; command: Command }
  /** Text with no prefix may be a move, talk, or a command where the bot is being spoken to. */
  | { kind: 'bare'; text: string; addressed: boolean }
  /** `meant` is the command that the same keys give in another layout. */
  | { kind: 'unknown-command'; addressed: boolean; line: string; meant?: string }
  | { kind: 'for-another-bot' };

/** How people call on the bot. */
export interface BotAddress {
  botName?: string;
  botId?: string;
  commandPrefix?: string;
}

/** No command or move comes near this, so the rest is never looked at. */
const LONGEST_TEXT = 400;
const LONGEST_HAN_COMMAND = 5;
const COMMAND = /^([^\s@]+)(?:@(\S+))?\s*(.*)$/su;
/** `@name`, or `<@id>` as Slack and Discord write it. */
const MENTION_FIRST = /^(?:@([^\s,:]+)|<@!?([^\s|>]+)(?:\|[^>]*)?>)[\s,:，：]*(.*)$/su;
const MENTION_LAST = /\s(?:@(\S+)|<@!?([^\s|>]+)(?:\|[^>]*)?>)$/u;
/** Chinese has no spaces, so `落子h8` is a command and its argument. */
function splitCommand(vocabulary: Vocabulary, word: string, rest: string): Command | null {
  // `/connect 4` and `/word guess` name a game in several words.
  const words = [word, ...rest.split(/\s+/)];
  const length = [4, 3, 2].find(
    (count) => rest !== '' && count <= words.length && vocabulary.game(words.slice(0, count).join('')),
  );
  if (length && !vocabulary.command(word)?.takesText)
    return {
      name: 'start',
      type: vocabulary.game(words.slice(0, length).join(''))!,
      rest: words.slice(length).join(' '),
    };
  const whole = vocabulary.verb(word);
  if (whole) return { ...whole, rest };
  if (!/^\p{Script=Han}/u.test(word)) return null;
  for (let length = Math.min(LONGEST_HAN_COMMAND, word.length - 1); length > 0; length--) {
    const tail = word.slice(length);
    // One character starts too many ordinary words: 下午 is not a move at 午.
    if (length === 1 && /^\p{Script=Han}/u.test(tail)) break;
    const verb = vocabulary.verb(word.slice(0, length));
    if (verb) return { ...verb, rest: `${tail.replace(/^[:：]/, '')} ${rest}`.trim() };
  }
  return null;
}

/** A command typed with no prefix. A sentence that merely starts like one, such as `resign? never`, is not. */
export function readBareCommand(vocabulary: Vocabulary, text: string): Command | null {
  const [word = '', ...rest] = text.split(/\s+/);
  const command = splitCommand(vocabulary, word, rest.join(' '));
  if (!command) return null;
  return command.rest === '' || 'type' in command || vocabulary.command(command.name)?.takesText === true
    ? command
    : null;
}

/** What follows the bot's prefix or a slash, if the text starts with either. */
function afterPrefix(text: string, prefix = '/'): string | null {
  const word = prefix.trimEnd();
  const hasPrefix = word !== '' && fold(text.slice(0, word.length)) === fold(word);
  const rest = text.slice(word.length);
  if (hasPrefix && word === prefix && rest !== '') return rest;
  if (hasPrefix && word !== prefix && /^(\s|$)/.test(rest)) return rest.trim() || 'help';
  return /^[/／]./su.test(text) ? text.slice(1) : null;
}

export function readText(
  vocabulary: Vocabulary,
  typed: string,
  { botName, botId, commandPrefix }: BotAddress,
): Reading {
  const names = [botName, botId].flatMap((name) => (name ? fold(name.replace(/^<?@!?|>$/g, '')) : []));
  const isOurs = (name: string): boolean => names.includes(fold(name));
  let text = typed.trim().slice(0, LONGEST_TEXT);
  const mention = MENTION_FIRST.exec(text);
  const closing = MENTION_LAST.exec(text);
  const opensSo = mention !== null && isOurs(mention[1] ?? mention[2]!);
  const mentioned = opensSo || (closing !== null && isOurs(closing[1] ?? closing[2]!));
  if (mentioned) text = opensSo ? mention[3]! : text.slice(0, closing!.index).trimEnd();

  const line = afterPrefix(text, commandPrefix);
  if (line === null) return { kind: 'bare', text, addressed: mentioned };
  const [, word, addressee, rest = ''] = COMMAND.exec(line) ?? [];
  if (addressee !== undefined && botName && !isOurs(addressee)) return { kind: 'for-another-bot' };
  // Phone keyboards put a space after the slash.
  const command = word === undefined ? readBareCommand(vocabulary, line.trim()) : splitCommand(vocabulary, word, rest);
  if (command) return { kind: 'command', command };
  if (word === undefined || !/\p{L}/u.test(line)) return { kind: 'bare', text, addressed: mentioned };

  const retyped = inOtherLayout(word);
  const meant = word.length > 2 && vocabulary.verb(retyped) ? retyped : undefined;
  const addressed = mentioned || (addressee !== undefined && isOurs(addressee));
  return { kind: 'unknown-command', addressed, line: `${word} ${rest}`.trim(), meant };
}
