import { MENTION } from '../../../core/chat/reading/arguments.js';
import { ChatRefusal } from '../../../core/chat/refusals.js';
import type { ChatRequest, Person } from '../../../core/chat/request.js';
import { fold, type Messages } from '../../../core/render/messages/messages.js';
import { zoneOf } from '../../../core/service/rooms/settings.js';

const SECONDS_IN: Readonly<Record<string, number>> = {
  second: 1,
  minute: 60,
  hour: 3600,
  day: 86_400,
  week: 604_800,
  month: 30 * 86_400,
  year: 365 * 86_400,
};
const LONGEST_SECONDS = 366 * 86_400;
const LONGEST_REASON = 200;
const MOST_WORDS = 7;
const PART = /(\d{1,9}(?:[.,]\d{1,3})?) ?(\p{L}+)[,.]? ?/guy;

const badTerm = (): ChatRefusal => new ChatRefusal('invalid-request', 'refusal.bad-term');

/** What a command says besides naming its member. Some platforms write a mention as the bare name. */
export function wordsAbout({ name = '' }: Person, rest: string): string[] {
  const unnamed = name && rest.replace(/^@/, '').startsWith(name) ? rest.replace(/^@/, '').replace(name, '') : rest;
  return unnamed.split(/\s+/).filter((word) => word !== '' && !MENTION.test(word));
}

const unitOf = (messages: Messages, name: string): number | undefined =>
  SECONDS_IN[messages.lookUp('unit.')(name) ?? messages.lookUp('term.')(name) ?? ''];

/** `2h`, `1.5 hours`, `1h30m` or `for 1 day, 12 hours`, if the words say that and no more. */
function secondsOf(messages: Messages, words: readonly string[]): number | undefined {
  const text = fold(words.slice(Number(messages.lookUp('term.')(words[0] ?? '') === 'filler')).join(' '));
  const parts = [...text.matchAll(PART)];
  if (parts.map(([part]) => part).join('') !== text || parts.length === 0) return undefined;
  const seconds = parts.reduce(
    (sum, [, amount, name]) => sum + Number(amount!.replace(',', '.')) * (unitOf(messages, name!) ?? NaN),
    0,
  );
  return Number.isNaN(seconds) ? undefined : Math.round(seconds);
}

/** As `30` and `for an hour` do. Taking those for a reason would make a ban last for ever. */
function opensLikeTime(messages: Messages, words: readonly string[]): boolean {
  const first = words.find((word) => messages.lookUp('term.')(word) !== 'filler') ?? '';
  return /^[\d.,:]*\d$/.test(fold(first)) || unitOf(messages, first.replace(/,$/, '')) !== undefined;
}

/** A length of time at either end of the words, such as `2h` or `3 days`. The rest is the reason. */
export function readTerms({ audience }: ChatRequest, words: readonly string[]): { seconds?: number; reason?: string } {
  const { messages } = audience.vocabulary;
  const reasonOf = (rest: readonly string[]): string | undefined =>
    [...rest.join(' ')].slice(0, LONGEST_REASON).join('') || undefined;
  for (const isAtStart of [true, false]) {
    for (let count = Math.min(words.length, MOST_WORDS); count > 0; count--) {
      const start = isAtStart ? 0 : words.length - count;
      const seconds = secondsOf(messages, words.slice(start, start + count));
      if (seconds === undefined) continue;
      if (seconds < 1 || seconds > LONGEST_SECONDS) throw badTerm();
      return { seconds, reason: reasonOf(words.toSpliced(start, count)) };
    }
  }
  if (opensLikeTime(messages, words)) throw badTerm();
  return { reason: reasonOf(words) };
}

/** A time as the community's own clocks show it. */
export async function localTimes({ service, call, room, audience }: ChatRequest): Promise<(time: string) => string> {
  const timeZone = await zoneOf(service.store(call.app), room.room, service.timeZone);
  const format = new Intl.DateTimeFormat(audience.speaker.locale, {
    dateStyle: 'medium',
    timeStyle: 'short',
    timeZone,
  });
  return (time) => format.format(new Date(time));
}
