import type { Schema } from '../../../contract/index.js';
import { isOneOf, readNumber, splitSetting, wordsOf } from '../../../core/chat/reading/arguments.js';
import { readDuration } from '../../../core/chat/reading/clock.js';
import type { Vocabulary } from '../../../core/chat/reading/vocabulary.js';
import { ChatRefusal } from '../../../core/chat/refusals.js';
import { iso } from '../../../core/play/game.js';
import { fold } from '../../../core/render/messages/messages.js';
import { nextTimeOfDay } from '../rules/calendar.js';

export type Plan = Pick<Schema<'CreateTournament'>, 'format' | 'rounds' | 'startsAt' | 'name' | 'repeat'>;

const FORMATS = ['knockout', 'round-robin', 'swiss'] as const;
const WEEKDAYS = ['monday', 'tuesday', 'wednesday', 'thursday', 'friday', 'saturday', 'sunday'];
const ROUNDS = { name: 'rounds', minimum: 1, maximum: 31 };
const LONGEST_NAME = 64;
/** With or without `name=` before it. */
const IN_QUOTES = /(?:\p{L}+[=:：＝])?["“”„«「]([^"“”»」]*)["“”»」]/u;

const nameOf = (text: string): string | undefined => [...text.trim()].slice(0, LONGEST_NAME).join('') || undefined;

/** Takes a quoted name out first, since it may hold any word, a game's too. */
export function takeName(rest: string): { name?: string; rest: string } {
  return { name: nameOf(IN_QUOTES.exec(rest)?.[1] ?? ''), rest: rest.replace(IN_QUOTES, ' ') };
}

/** `20:00`, `20.00`, `8pm`, `8:30pm` or `20点`, in minutes from midnight. */
function readTimeOfDay(word: string): number | undefined {
  const [, hours, minutes, half] = /^(\d{1,2})(?:[:：.](\d\d))?(am|pm|点)?$/.exec(fold(word)) ?? [];
  if (hours === undefined || (minutes ?? half) === undefined) return undefined;
  const isTwelveHour = half === 'am' || half === 'pm';
  if (Number(hours) > (isTwelveHour ? 12 : 23) || Number(minutes ?? 0) > 59)
    throw new ChatRefusal('invalid-request', 'refusal.bad-start');
  const hour = isTwelveHour ? (Number(hours) % 12) + (half === 'pm' ? 12 : 0) : Number(hours);
  return hour * 60 + Number(minutes ?? 0);
}

/** Chinese has no spaces, as in 每周五20:00, and English may have one too many, as in `8 pm`. */
const respaced = (words: readonly string[]): string[] =>
  wordsOf(
    words
      .join(' ')
      .replace(/(\d) (am|pm)\b/gi, '$1$2')
      .replace(/(?<=^| )每(?=周\S|星期)/g, '每 ')
      .replace(/(?<=\p{Script=Han})(?=\d{1,2}[:：点])/gu, ' '),
  );

/** What the words say of the tournament itself. The `others` are about its games. */
export function readPlan(
  vocabulary: Vocabulary,
  typed: readonly string[],
  now: number,
  zone: string,
): { plan: Plan; others: string[] } {
  const plan: Plan = { format: 'knockout' };
  const others: string[] = [];
  const when: { repeats?: true; weekday?: number; minutes?: number; isWeekly?: true } = {};
  for (const word of respaced(typed)) {
    const { name, value } = splitSetting(word);
    const [setting, keyword] = [name && vocabulary.keyword(name), vocabulary.keyword(value) ?? ''];
    const seconds = setting === 'in' && readDuration(vocabulary, value);
    if (seconds) plan.startsAt = iso(now + seconds * 1000);
    else if (setting === 'rounds')
      Object.assign(plan, { format: 'swiss', rounds: readNumber({ ...ROUNDS, name: name! }, value) });
    else if (setting === 'name') plan.name = nameOf(value);
    else if (name && setting !== 'every' && setting !== 'at') others.push(word);
    else if (isOneOf(FORMATS, keyword)) plan.format = keyword;
    else if (WEEKDAYS.includes(keyword)) when.weekday = WEEKDAYS.indexOf(keyword) + 1;
    else if (keyword === 'weekly' || keyword === 'week') when.repeats = when.isWeekly = true;
    else if (keyword === 'every' || keyword === 'every-day') when.repeats = true;
    else if (readTimeOfDay(value) !== undefined) when.minutes = readTimeOfDay(value);
    else if (keyword !== 'at' && keyword !== 'day') others.push(word);
    if (setting === 'every') when.repeats = true;
  }
  const { repeats, weekday, minutes, isWeekly } = when;
  if (minutes !== undefined) plan.startsAt = iso(nextTimeOfDay(minutes, weekday, now, zone));
  else if (weekday ?? (repeats && !plan.startsAt)) throw new ChatRefusal('invalid-request', 'refusal.bad-start');
  if (repeats) plan.repeat = (weekday ?? isWeekly) ? 'week' : 'day';
  return { plan, others };
}
