import type { Schema } from '../../../contract/index.js';
import { fold } from '../../render/messages/index.js';
import { ChatRefusal } from '../refusals.js';
import type { Vocabulary } from './vocabulary.js';

const SECONDS_IN: Readonly<Record<string, number>> = { second: 1, minute: 60, hour: 3600, day: 86_400 };
const SHORTEST_SECONDS = 5;
const LONGEST_SECONDS = 30 * SECONDS_IN.day!;

function checked(seconds: number, shortest = SHORTEST_SECONDS): number {
  if (seconds >= shortest && seconds <= LONGEST_SECONDS) return seconds;
  throw new ChatRefusal('invalid-request', 'refusal.bad-clock');
}

/** `30s`, `10m`, `2h` or `1d`, in seconds. */
export function readDuration({ messages }: Vocabulary, word: string): number | undefined {
  const [, count, unitName = ''] = /^(\d{1,9})(\p{L}+)$/u.exec(fold(word)) ?? [];
  const unit = SECONDS_IN[messages.lookUp('unit.')(unitName) ?? ''];
  return unit && checked(Number(count) * unit);
}

/** A time for each move, or minutes and an increment in seconds as in `5+3`. `null` asks for no clock. */
export function readClock(vocabulary: Vocabulary, word: string): Schema<'ClockRequest'> | null | undefined {
  if (vocabulary.keyword(word) === 'no-clock') return null;
  const [, minutes, increment] = /^(\d{1,9})\+(\d{1,9})$/.exec(fold(word)) ?? [];
  if (minutes)
    return { initialSeconds: checked(Number(minutes) * 60), incrementSeconds: checked(Number(increment), 0) };
  const perMoveSeconds = readDuration(vocabulary, word);
  return perMoveSeconds === undefined ? undefined : { perMoveSeconds };
}
