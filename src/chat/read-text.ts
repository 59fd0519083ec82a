import type { CommandName } from '../render/messages/index.js';
import { commandNamed, fold, gameNamed } from './vocabulary.js';

export type Command = { name: CommandName; rest: string } | { name: 'start'; type: string; rest: string };

export type Reading =
  | { kind: 'command'; command: Command }
  /** It has no slash, so it may be a move, talk, or a command where the bot is being spoken to. */
  | { kind: 'bare'; text: string; addressed: boolean }
  | { kind: 'unknown-command'; addressed: boolean }
  | { kind: 'for-another-bot' };

/** No command or move comes near this, so the rest is never looked at. */
const LONGEST_TEXT = 400;
const LONGEST_HAN_COMMAND = 5;
const SLASH_COMMAND = /^[/／]([^\s@]+)(?:@(\S+))?\s*(.*)$/su;
const MENTION_FIRST = /^@([^\s,:]+)[\s,:]*(.*)$/su;

function commandOf(word: string, rest: string): Command | null {
  const type = gameNamed(word);
  if (type) return { name: 'start', type, rest };
  const name = commandNamed(word);
  return name ? { name, rest } : null;
}

/** Chinese has no spaces, so `落子h8` is a command and its argument. */
function splitCommand(word: string, rest: string): Command | null {
  const whole = commandOf(word, rest);
  if (whole || !/^\p{Script=Han}/u.test(word)) return whole;
  for (let length = Math.min(LONGEST_HAN_COMMAND, word.length - 1); length > 0; length--) {
    const tail = word.slice(length);
    // One character starts too many ordinary words: 下午 is not a move at 午.
    if (length === 1 && /^\p{Script=Han}/u.test(tail)) break;
    const command = commandOf(word.slice(0, length), `${tail} ${rest}`.trim());
    if (command) return command;
  }
  return null;
}

const TAKES_ARGUMENTS: readonly Command['name'][] = ['start', 'move', 'top', 'word', 'rules'];

/** A command typed with no slash. A sentence that merely starts like one, such as `resign? never`, is not. */
export function readBareCommand(text: string): Command | null {
  const [word = '', ...rest] = text.split(/\s+/);
  const command = splitCommand(word, rest.join(' '));
  return command && (command.rest === '' || TAKES_ARGUMENTS.includes(command.name)) ? command : null;
}

export function readText(typed: string, botName?: string): Reading {
  const isOurs = (name: string): boolean => botName !== undefined && fold(name) === fold(botName.replace(/^@/, ''));
  let text = typed.trim().slice(0, LONGEST_TEXT);
  const mention = MENTION_FIRST.exec(text);
  const mentioned = mention !== null && isOurs(mention[1]!);
  if (mentioned) text = mention[2]!;

  const [, word, addressee, rest = ''] = SLASH_COMMAND.exec(text) ?? [];
  if (word === undefined) return { kind: 'bare', text, addressed: mentioned };
  if (addressee !== undefined && botName && !isOurs(addressee)) return { kind: 'for-another-bot' };
  const command = splitCommand(word, rest);
  if (command) return { kind: 'command', command };
  return { kind: 'unknown-command', addressed: mentioned || (addressee !== undefined && isOurs(addressee)) };
}
