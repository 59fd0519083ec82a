import type { Schema } from '../../../contract/index.js';
import type { FeedEvent } from '../../../core/service/events/feed.js';
import type { Reader } from '../../../core/chat/platforms/audience.js';
import { newGameData } from '../../../core/chat/reading/button-data.js';
import { textMessage } from '../../../core/chat/replies/board-message.js';
import { button } from '../../../core/chat/replies/buttons.js';
import { tournamentMessage } from './message.js';
import type { Announcement, Listener } from '../../../core/chat/announcing/listener.js';

type Message = Schema<'ChatMessage'>;

/** A bot writes each mention out, and the message must still fit. */
const MOST_MENTIONS = 20;

/** The tournament comes as it now stands, so an event that it has left behind is not shown. */
async function tournamentMessages(
  listener: Listener,
  reader: Reader,
  { type, round, tournament }: Schema<'Event'>,
): Promise<Message[]> {
  if (!tournament) return [];
  const { status, rounds, players, standings } = tournament;
  const say = (key: string): Message[] => [textMessage(reader, reader.speaker.say(key, { count: players.length }))];
  if (type === 'tournament.started') return say('tournament.said.start');
  if (type === 'tournament.cancelled') return say('tournament.said.cancel');
  const isOutdated =
    type === 'tournament.created' || type === 'tournament.postponed'
      ? status !== 'open'
      : type === 'tournament.round' && (status !== 'running' || round !== rounds.length);
  if (isOutdated) return [];
  const winners =
    type === 'tournament.finished' ? standings.flatMap(({ place, playerId }) => (place === 1 && playerId) || []) : [];
  if (type === 'tournament.postponed') {
    const mentions = players.flatMap(({ id }) => id ?? []).slice(0, MOST_MENTIONS);
    return [
      { ...say('tournament.said.postponed')[0]!, mentions },
      await tournamentMessage(listener, reader, tournament),
    ];
  }
  return [
    {
      ...(await tournamentMessage(listener, reader, tournament)),
      mentions: winners.length === 1 ? winners : undefined,
    },
  ];
}

function seekMessages(reader: Reader, { type, seek }: Schema<'Event'>): Message[] {
  if (!seek) return [];
  const { speaker, vocabulary } = reader;
  const text = speaker.say(type, { game: speaker.gameName(seek.type) });
  if (type !== 'seek.expired') return [textMessage(reader, text)];
  const hasComputer = vocabulary.catalog.modules.some((module) => module.type === seek.type && module.choose);
  const buttons = hasComputer ? [[button(`🤖 ${speaker.text('button.computer')}`, newGameData(seek.type))]] : [];
  return [{ ...textMessage(reader, text, buttons), mentions: [seek.playerId] }];
}

/** Of a tournament or a seek. Their games are announced by events of their own. */
export async function announceMeeting(
  listener: Listener,
  { event, answeredIn, hosting }: FeedEvent,
): Promise<Announcement[]> {
  const { room } = event;
  if (room === answeredIn) return [];
  const reader = await listener.readerIn({ room, locale: hosting?.locale, bot: hosting?.bot });
  return [
    { room, messages: event.seekId ? seekMessages(reader, event) : await tournamentMessages(listener, reader, event) },
  ];
}
