import type { Schema } from '../../../contract/index.js';
import { hasOpenSeat } from '../../play/game.js';
import { durationText, seatName, titleOf } from '../../render/describe.js';
import type { Speaker } from '../../render/messages/index.js';
import { lines, styled, type RichText } from '../../render/rich-text.js';
import type { FeedEvent } from '../../service/events/feed.js';
import { ChatGame } from '../chat-game.js';
import { playersToNotify } from '../replies/attention.js';
import { boardMessage, ROOM, textMessage } from '../replies/board-message.js';
import { gameSummary } from '../replies/game-summary.js';
import { privateViews } from '../replies/private-views.js';
import type { Announcement, Listener } from './listener.js';

type Event = Schema<'Event'>;

/** A message shows the game as it now stands, so a run of events needs only one, on its last. */
function needsTelling({ type, gameId }: Event, game: ChatGame, later: readonly FeedEvent[]): boolean {
  if (game.view.status === 'finished') return type === 'game.finished';
  if (game.isRace) return type === 'game.started';
  return !later.some(({ event }) => event.gameId === gameId);
}

function hasExpired({ view, source: { hosting } }: ChatGame): boolean {
  if (!hosting || !view.finishedAt || !hasOpenSeat(view)) return false;
  return Date.parse(view.finishedAt) - Date.parse(view.createdAt) >= hosting.waitSeconds * 1000;
}

function noteOn({ type, seat, declined }: Event, game: ChatGame, speaker: Speaker): RichText | null {
  const { view } = game;
  if (hasExpired(game)) return speaker.say('chat.expired');
  if (type === 'game.left')
    return view.left?.includes(seat!) ? speaker.say('chat.droppedOut', { name: seatName(view, seat!, speaker) }) : null;
  if (type === 'game.undone') return speaker.say('chat.undone');
  if (declined) return speaker.say('chat.declined');
  if (type !== 'game.started' || !view.tournamentId) return null;
  const seconds = Math.round((Date.parse(view.clockStartsAt ?? view.createdAt) - game.now()) / 1000);
  const pause = seconds > 0 && speaker.say('tournament.pause', { duration: durationText(seconds, speaker) });
  return lines(speaker.say('tournament.gameReady'), pause);
}

async function messagesIn(
  listener: Listener,
  event: Event,
  game: ChatGame,
  room: string,
  answeredIn: string | null,
): Promise<Schema<'ChatMessage'>[]> {
  const { view, source } = game;
  const seats = source.origins.flatMap((origin, seat) => (origin?.room === room ? seat : []));
  const seat = seats.find((each) => view.toMove.includes(each)) ?? seats[0];
  const { locale = source.hosting?.locale, direct = false } = source.origins[seat ?? -1] ?? {};
  const audience = await listener.audienceIn({ room, locale, direct, bot: source.hosting?.bot });
  const { speaker } = audience;
  const viewer = direct && game.hasSecrets && view.players[seat!]!.id !== ROOM ? seat : undefined;

  if (view.daily && viewer === undefined) {
    if (!view.daily.share) return [];
    const name = styled(
      seatName(
        view,
        view.players.findIndex(({ computer }) => !computer),
        speaker,
      ),
      'bold',
    );
    return [
      textMessage(
        audience,
        lines(speaker.say('daily.played', { name, game: titleOf(view, speaker) }), view.daily.share),
      ),
    ];
  }
  const note = lines(noteOn(event, game, speaker), await gameSummary(listener, audience, game));
  const mentions = direct ? [] : playersToNotify(game, { room, hasJustStarted: event.type === 'game.started' });
  const movesBefore = event.type === 'game.moved' ? view.moves.length - 1 : undefined;
  const board = await boardMessage(listener, audience, game, { viewer, note, mentions, movesBefore });
  if (!['game.started', 'game.moved', 'game.left'].includes(event.type)) return [board];
  // A player who moved from their private chat has had their own board there.
  const lastPerson = view.moves.findLast((move) => !view.players[move.seat]!.computer)?.seat;
  const answered = answeredIn !== null && !game.rooms.includes(answeredIn) ? lastPerson : undefined;
  return [board, ...(await privateViews(listener, audience, game, event.type === 'game.moved' ? answered : undefined))];
}

/** Each room of the game hears of it, but for the one whose input has had its answer. */
export async function announceGame(
  listener: Listener,
  { event, answeredIn, views }: FeedEvent,
  later: readonly FeedEvent[],
): Promise<Announcement[]> {
  const game = views && new ChatGame(listener.service, views);
  if (!game || !needsTelling(event, game, later)) return [];
  const announcements: Announcement[] = [];
  for (const room of game.rooms.filter((each) => each !== answeredIn)) {
    announcements.push({ room, messages: await messagesIn(listener, event, game, room, answeredIn) });
  }
  return announcements;
}
