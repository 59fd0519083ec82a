import type { Schema } from '../../../contract/index.js';
import { lines, type RichText, styled } from '../../../core/render/rich-text.js';
import { textMessage } from '../../../core/chat/replies/board-message.js';
import { rankingLines } from './ranking.js';
import type { Announcement, Listener } from '../../../core/chat/announcing/listener.js';

export async function announcePodium(
  listener: Listener,
  { room, period, podium = [] }: Schema<'Event'>,
): Promise<Announcement[]> {
  if (!period || podium.length === 0) return [];
  const reader = await listener.readerIn({ room });
  const { speaker } = reader;
  const wins = (value: number): RichText => speaker.say('top.value', { metric: 'wins', value });
  const text = lines(styled(speaker.say('top.ended', { unit: period.unit }), 'bold'), rankingLines(podium, wins));
  return [{ room, messages: [textMessage(reader, text)] }];
}
