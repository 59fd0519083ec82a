import { MENTION } from '../../../core/chat/reading/arguments.js';
import { ChatRefusal } from '../../../core/chat/refusals.js';
import type { ChatRequest, Person } from '../../../core/chat/request.js';
import { fold } from '../../../core/render/messages/messages.js';
import { zoneOf } from '../../../core/service/rooms/settings.js';

const SECONDS_IN: Readonly<Record<string, number>> = { second: 1, minute: 60, hour: 3600, day: 86_400, week: 604_800 };
const LONGEST_SECONDS = 366 * 86_400;
const LONGEST_REASON = 200;

/** What a command says besides naming its member. Some platforms write a mention as the bare name. */
export function wordsAbout({ name = '' }: Person, rest: string): string[] {
  const unnamed = name && rest.replace(/^@/, '').startsWith(name) ? rest.replace(/^@/, '').replace(name, '') : rest;
  return unnamed.split(/\s+/).filter((word) => word !== '' && !MENTION.test(word));
}

/** A length of time at either end of the words, such as `2h` or `3 days`. The rest is the reason. */
export function readTerms(
  { audience: { vocabulary } }: ChatRequest,
  words: readonly string[],
): { seconds?: number; reason?: string } {
  const reasonOf = (rest: readonly string[]): string | undefined =>
    [...rest.join(' ')].slice(0, LONGEST_REASON).join('') || undefined;
  for (const [start, count] of [
    [0, 1],
    [0, 2],
    [-1, 1],
    [-2, 2],
  ] as const) {
    const text = fold(words.slice(start).slice(0, count).join(''));
    const [, amount, name = ''] = /^(\d{1,9})(\p{L}+),?$/u.exec(text) ?? [];
    const unit =
      SECONDS_IN[vocabulary.messages.lookUp('unit.')(name) ?? vocabulary.messages.lookUp('term.')(name) ?? ''];
    if (!unit) continue;
    const seconds = Number(amount) * unit;
    if (seconds < 1 || seconds > LONGEST_SECONDS) throw new ChatRefusal('invalid-request', 'refusal.bad-term');
    return { seconds, reason: reasonOf(words.toSpliced(start, count)) };
  }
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
