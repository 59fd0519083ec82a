import type { Schema } from '../../../contract/index.js';
import { LEVELS, type GameModule, type Level, type OptionSpec } from '../../../games/module.js';
import type { Options } from '../../play/game.js';
import { fold } from '../../render/messages/index.js';
import { quoted } from '../../render/rich-text.js';
import type { Audience } from '../platforms/audience.js';
import { ChatRefusal } from '../refusals.js';
import { readClock } from './clock.js';
import { gameAmong } from './sentence.js';
import type { Vocabulary } from './vocabulary.js';

export interface StartArguments {
  computer?: { computer: Level | 'adaptive' } | { computer: 'rated'; rating: number };
  /** Who is wanted in place of the computer: a member of the room, somebody in any room, or nobody. */
  company?: 'vs' | 'anyone' | 'solo';
  seats?: number;
  order: 'first' | 'second' | 'random';
  ranked: boolean;
  clock?: Schema<'ClockRequest'> | null;
  options: Options;
}

type Listener = Pick<Audience, 'vocabulary' | 'speaker'>;

const ORDERS = ['first', 'second', 'random'] as const;
const COMPANY = ['vs', 'anyone', 'solo'] as const;
const LONGEST_VALUE = 100;
/** `@name`, or `<@123>` as Discord and Slack write it. */
export const MENTION = /^<?@/;
/** `13` or `13x13`. */
const NUMBER = /^(\d{1,9})(?:[x×х*]\1)?$/;
const RATING = /^\d{3,4}$/;

export const isOneOf = <T extends string>(values: readonly T[], value: unknown): value is T =>
  values.includes(value as T);

export const wordsOf = (rest: string): string[] => rest.split(/[\s,，]+/).filter(Boolean);

/** `name=value` in its two parts. A word with no name is all value. */
export function splitSetting(word: string): { name?: string; value: string } {
  const [, name, value = word] = /^(\p{L}+)[=:：＝](.+)$/u.exec(word) ?? [];
  return { name, value };
}

export const badArgument = (word: string, example: string): ChatRefusal =>
  new ChatRefusal('invalid-request', 'refusal.bad-argument', { argument: quoted(word), example });

export function startExample({ vocabulary, speaker }: Listener, type: string): string {
  const example = speaker.has(`${type}.example`) ? speaker.text(`${type}.example`) : '';
  return `/${vocabulary.startCommand(type)} ${example}`.trim();
}

export function readNumber(spec: Pick<OptionSpec, 'name' | 'minimum' | 'maximum'>, text: string): number {
  const { name, minimum = 0, maximum = Number.MAX_SAFE_INTEGER } = spec;
  const value = Number(NUMBER.exec(fold(text))?.[1]);
  if (value >= minimum && value <= maximum) return value;
  const key = minimum === maximum ? 'refusal.only-number' : 'refusal.bad-number';
  throw new ChatRefusal('invalid-request', key, { name, minimum, maximum });
}

/** `name=value`, one of an option's listed values, a switch's name, or a number for the first option that takes one. */
export function readOption(
  vocabulary: Vocabulary,
  type: string,
  specs: readonly OptionSpec[],
  word: string,
): Options | null {
  const { name, value: text } = splitSetting(word);
  const value = vocabulary.value(type, text);
  const spec = specs.find((each) => {
    if (name) return fold(each.name) === fold(name);
    if (each.type === 'boolean') return fold(each.name) === fold(value);
    return each.type === 'integer' ? NUMBER.test(fold(text)) : each.values?.includes(value);
  });
  if (!spec) return null;
  if (spec.type === 'integer') return { [spec.name]: readNumber(spec, text) };
  if (spec.type === 'boolean') {
    if (name && !['yes', 'no'].includes(value)) return null;
    return { [spec.name]: value !== 'no' };
  }
  if (!spec.values) return { [spec.name]: text.slice(0, LONGEST_VALUE) };
  return spec.values.includes(value) ? { [spec.name]: value } : null;
}

function readComputer(vocabulary: Vocabulary, module: GameModule, word: string): StartArguments['computer'] {
  const { name, value } = splitSetting(word);
  if (!module.choose || (name && !['level', 'rating'].includes(fold(name)))) return undefined;
  const keyword = vocabulary.keyword(value);
  if (isOneOf(LEVELS, keyword)) return { computer: keyword };
  const number = Number(fold(value));
  const fitsOption = !name && module.options.some(({ type, maximum = 0 }) => type === 'integer' && number <= maximum);
  if (keyword !== 'adaptive' && (!RATING.test(fold(value)) || fitsOption)) return undefined;
  if (!module.dial) throw new ChatRefusal('invalid-request', 'refusal.no-dial');
  return keyword === 'adaptive' ? { computer: keyword } : { computer: 'rated', rating: number };
}

function readStartWord(vocabulary: Vocabulary, module: GameModule, word: string): Partial<StartArguments> | null {
  const keyword = vocabulary.keyword(word);
  if (isOneOf(COMPANY, keyword)) return { company: keyword };
  if (isOneOf(ORDERS, keyword)) return { order: keyword };
  if (keyword === 'unranked') return { ranked: false };
  const computer = readComputer(vocabulary, module, word);
  if (computer) return { computer };

  const { name, value } = splitSetting(word);
  if (name && vocabulary.keyword(name) === 'seats' && module.turn) {
    return { seats: readNumber({ name, minimum: module.seats.min, maximum: module.seats.max }, value) };
  }
  const options = readOption(vocabulary, module.type, module.options, word);
  if (options) return { options };
  const clock = readClock(vocabulary, name && vocabulary.keyword(name) === 'clock' ? value : word);
  if (clock === undefined) return null;
  if (!module.timer) return { clock };
  // A game with its own timer has no clock, so a time is taken for that.
  const seconds = clock?.perMoveSeconds;
  const timer = seconds && readOption(vocabulary, module.type, module.options, `seconds=${seconds}`);
  return timer ? { options: timer } : null;
}

/** The words of `opponentName` are skipped, since some platforms write a mention as the bare name. */
export function readStartArguments(
  listener: Listener,
  module: GameModule,
  words: readonly string[],
  opponentName = '',
): StartArguments {
  let read: StartArguments = { order: 'first', ranked: true, options: {} };
  const nameWords = wordsOf(opponentName);
  for (const word of words) {
    const isMention = MENTION.test(word) || nameWords.includes(word);
    const more = isMention ? { company: 'vs' as const } : readStartWord(listener.vocabulary, module, word);
    if (!more) throw badArgument(word, startExample(listener, module.type));
    read = { ...read, ...more, options: { ...read.options, ...('options' in more && more.options) } };
  }
  return read;
}

/** The game that one of the words names, and the other words. */
export function takeGame(vocabulary: Vocabulary, rest: string): { type?: string; words: string[] } {
  return gameAmong(vocabulary, wordsOf(rest));
}
