import type { Schema } from '../../../contract/index.js';
import type { Listener } from '../../../core/chat/announcing/listener.js';
import type { Audience } from '../../../core/chat/platforms/audience.js';
import { textMessage } from '../../../core/chat/replies/board-message.js';
import { timeUntil, tournamentMessage } from './message.js';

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
  const isOutdated = ['tournament.created', 'tournament.postponed', 'tournament.starting'].includes(type)
    ? status !== 'open'
    : type === 'tournament.round' && (status !== 'running' || round !== rounds.length);
  if (isOutdated) return [];
  const winners =
    type === 'tournament.finished' ? standings.flatMap(({ place, playerId }) => (place === 1 && playerId) || []) : [];
  if (type === 'tournament.postponed' || type === 'tournament.starting') {
    const ids = players.flatMap(({ id }) => id ?? []);
    const duration = timeUntil(tournament.startsAt!, audience.speaker, listener.service.now());
    const notice = textMessage(audience, audience.speaker.say(type.replace('.', '.said.'), { duration }));
    const notices = Array.from({ length: Math.ceil(ids.length / MOST_MENTIONS) || 1 }, (_, index) => ({
      ...notice,
      mentions: ids.slice(index * MOST_MENTIONS, (index + 1) * MOST_MENTIONS),
    }));
    return [...notices, await tournamentMessage(listener, audience, tournament)];
  }
  return [
    {
      ...(await tournamentMessage(listener, audience, tournament)),
      mentions: winners.length === 1 ? winners : undefined,
    },
  ];
}
