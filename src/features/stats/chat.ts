import type { Schema } from '../../contract/index.js';
import type { Reply } from '../../core/chat/replies/reply.js';
import type { ChatRequest } from '../../core/chat/request.js';
import { listed } from '../../core/render/describe.js';
import { lines, styled } from '../../core/render/rich-text.js';
import { readStats } from './reading.js';

const DAYS = { shown: 14, read: 30 };
const MOST_LISTED = 5;
const BARS = '▁▂▃▄▅▆▇█';

function sparkline(values: readonly number[]): string {
  const most = Math.max(1, ...values);
  return values.map((value) => BARS[Math.ceil((value / most) * (BARS.length - 1))]).join('');
}

export async function activity({ service, call, room, audience: { speaker } }: ChatRequest): Promise<Reply> {
  const { days, retention, rooms } = await readStats(service, call, { room: room.room, days: DAYS.read });
  const sum = (count: (day: Schema<'StatsDay'>) => number): number =>
    days.reduce((total, day) => total + count(day), 0);
  const games = service.catalog.modules
    .map(({ type }) => ({ type, count: sum(({ byType }) => byType[type] ?? 0) }))
    .filter(({ count }) => count > 0)
    .sort((one, other) => other.count - one.count)
    .map(({ type, count }) => styled(`${speaker.gameName(type)} ${count}`));
  const { players, newPlayers, games: today } = days.at(-1)!;
  const text = lines(
    speaker.say('activity.today', { players, newPlayers, games: today }),
    speaker.say('activity.trend', {
      days: DAYS.shown,
      bars: sparkline(days.slice(-DAYS.shown).map((day) => day.players)),
    }),
    speaker.say('activity.month', {
      days: DAYS.read,
      newPlayers: sum((day) => day.newPlayers),
      games: sum((day) => day.games),
      rooms: rooms.length,
    }),
    speaker.say('activity.afterDay', { ...retention.afterDay }),
    speaker.say('activity.afterWeek', { ...retention.afterWeek }),
    games.length > 0 && listed(games, speaker, MOST_LISTED),
  );
  return { kind: 'text', code: 'activity', text };
}
