import type { Schema } from '../contract/index.js';
import { rulesOf } from '../games/catalog.js';
import { type Level, LEVELS, type OptionSpec } from '../games/module.js';
import type { Speaker } from '../render/messages/index.js';
import { quoted } from '../render/rich-text.js';
import { ChatRefusal } from './chat-refusal.js';
import { fold, gameNamed, keywordNamed, startCommandOf, valueNamed } from './vocabulary.js';

export type Options = Record<string, string | number>;

export interface StartArguments {
  level?: Level;
  /** A member is wanted, not the computer. */
  open: boolean;
  order: 'first' | 'second' | 'random';
  ranked: boolean;
  options: Options;
}

export interface TopArguments {
  metric: Schema<'Metric'>;
  period?: Schema<'Period'>;
  against?: Schema<'Opponent'>;
  options: Options;
}

const ORDERS = ['first', 'second', 'random'] as const;
const METRICS = ['wins', 'fewest-moves', 'rating'] as const;
const PERIODS = ['all', 'day', 'week', 'month', 'last-day', 'last-week', 'last-month'] as const;
const LONGEST_VALUE = 100;
/** `@name`, or `<@123>` as Discord and Slack write it. */
const MENTION = /^<?@/;
/** `13` or `13x13`. */
const NUMBER = /^(\d{1,9})(?:[x×х*]\1)?$/;

const isOneOf = <T extends string>(values: readonly T[], value: unknown): value is T => values.includes(value as T);

export const wordsOf = (rest: string): string[] => rest.split(/[\s,，]+/).filter(Boolean);

export const badArgument = (word: string, example: string): ChatRefusal =>
  new ChatRefusal('invalid-request', 'refusal.bad-argument', { argument: quoted(word), example });

export const startExample = (type: string, speaker: Speaker): string =>
  `${startCommandOf(type)} ${speaker.game(type).example ?? ''}`.trim();

function readNumber({ name, minimum = 0, maximum = Number.MAX_SAFE_INTEGER }: OptionSpec, text: string): number {
  const value = Number(NUMBER.exec(fold(text))?.[1]);
  if (value >= minimum && value <= maximum) return value;
  throw new ChatRefusal('invalid-request', 'refusal.bad-number', { name, minimum, maximum });
}

/** `name=value`, one of an option's listed values, or a number for the first option that takes one. */
function readOption(type: string, specs: readonly OptionSpec[], word: string): Options | null {
  const [, name, text = word] = /^([a-z]+)[=:](.+)$/i.exec(word) ?? [];
  const value = valueNamed(type, text);
  const spec = specs.find((each) => {
    if (name) return fold(each.name) === fold(name);
    return each.type === 'integer' ? NUMBER.test(fold(text)) : each.values?.includes(value);
  });
  if (!spec) return null;
  if (spec.type === 'integer') return { [spec.name]: readNumber(spec, text) };
  if (!spec.values) return { [spec.name]: text.slice(0, LONGEST_VALUE) };
  return spec.values.includes(value) ? { [spec.name]: value } : null;
}

/** The words of `opponentName` are skipped, since some platforms write a mention as the bare name. */
export function readStartArguments(type: string, rest: string, speaker: Speaker, opponentName = ''): StartArguments {
  const read: StartArguments = { open: false, order: 'first', ranked: true, options: {} };
  const nameWords = wordsOf(opponentName);
  for (const word of wordsOf(rest)) {
    const keyword = keywordNamed(word.replace(/^level[=:]/i, ''));
    if (keyword === 'vs' || MENTION.test(word) || nameWords.includes(word)) read.open = true;
    else if (isOneOf(LEVELS, keyword)) read.level = keyword;
    else if (isOneOf(ORDERS, keyword)) read.order = keyword;
    else if (keyword === 'unranked') read.ranked = false;
    else {
      const option = readOption(type, rulesOf(type).options, word);
      if (!option) throw badArgument(word, startExample(type, speaker));
      Object.assign(read.options, option);
    }
  }
  return read;
}

/** The game that one of the words names, and the other words. */
export function takeGame(rest: string): { type?: string; words: string[] } {
  const words = wordsOf(rest);
  const index = words.findIndex((word) => gameNamed(word));
  return index < 0 ? { words } : { type: gameNamed(words[index]!), words: words.toSpliced(index, 1) };
}

export function readTopArguments(type: string, words: readonly string[]): TopArguments {
  const read: TopArguments = { metric: 'wins', options: {} };
  const specs = rulesOf(type).options.filter((spec) => spec.splitsLeaderboards);
  for (const word of words) {
    const keyword = keywordNamed(word);
    if (isOneOf(METRICS, keyword)) read.metric = keyword;
    else if (isOneOf(PERIODS, keyword)) read.period = keyword;
    else if (isOneOf(LEVELS, keyword) || keyword === 'person') read.against = keyword;
    else {
      const option = readOption(type, specs, word);
      if (!option) throw badArgument(word, `/top ${startCommandOf(type).slice(1)} week`);
      Object.assign(read.options, option);
    }
  }
  return read;
}
