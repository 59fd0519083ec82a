import type { Schema } from '../../../contract/index.js';
import type { Listener } from '../../../core/chat/announcing/listener.js';
import type { Audience } from '../../../core/chat/platforms/audience.js';
import { textMessage } from '../../../core/chat/replies/board-message.js';
import { lines, styled, type RichText } from '../../../core/render/rich-text.js';
import { rankingLines } from './ranking.js';

export function podiumMessages(
  _listener: Listener,
  audience: Audience,
  { period, podium = [] }: Schema<'Event'>,
): Schema<'ChatMessage'>[] {
  if (!period || podium.length === 0) return [];
  const { speaker } = audience;
  const wins = (value: number): RichText => speaker.say('top.value', { metric: 'wins', value });
  const text = lines(styled(speaker.say('top.ended', { unit: period.unit }), 'bold'), rankingLines(podium, wins));
  return [textMessage(audience, text)];
}
