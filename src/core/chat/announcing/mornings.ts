import type { Schema } from '../../../contract/index.js';
import { listed } from '../../render/describe.js';
import { styled } from '../../render/rich-text.js';
import { dailyModules, enterButton } from '../../../features/dailies/chat.js';
import { textMessage } from '../replies/board-message.js';
import type { Announcement, Listener } from './listener.js';

export async function announceMorning(listener: Listener, { room }: Schema<'Event'>): Promise<Announcement[]> {
  const reader = await listener.readerIn({ room });
  const { speaker } = reader;
  const games = listed(
    dailyModules(reader).map(({ type }) => styled(speaker.gameName(type), 'bold')),
    speaker,
  );
  return [{ room, messages: [textMessage(reader, speaker.say('daily.started', { games }), [[enterButton(reader)]])] }];
}
