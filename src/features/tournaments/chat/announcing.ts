import type { Schema } from '../../../contract/index.js';
import type { Listener } from '../../../core/chat/announcing/listener.js';
import type { Audience } from '../../../core/chat/platforms/audience.js';
import { textMessage } from '../../../core/chat/replies/board-message.js';
import { tournamentMessage } from './message.js';

type Message = Schema<'ChatMessage'>;

/** A bot writes each mention out, and the message must still fit. */
const MOST_MENTIONS = 20;

/** The tournament comes as it now stands, so an event that it has left behind is not shown. */
export async function tournamentMessages(
  listener: Listener,
  audience: Audience,
  { type, round, tournament }: Schema<'Event'>,
): Promise<Message[]> {
  if (!tournament) return [];
  const { status, rounds, players, standings } = tournament;
  const say = (key: string): Message[] => [textMessage(audience, audience.speaker.say(key, { count: players.length }))];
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
      await tournamentMessage(listener, audience, tournament),
    ];
  }
  return [
    {
      ...(await tournamentMessage(listener, audience, tournament)),
      mentions: winners.length === 1 ? winners : undefined,
    },
  ];
}
