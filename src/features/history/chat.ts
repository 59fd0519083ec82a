import type { GameView, Schema } from '../../contract/index.js';
import type { ChatGame } from '../../core/chat/chat-game.js';
import { requireNoWords } from '../../core/chat/commands/no-words.js';
import type { Audience } from '../../core/chat/platforms/audience.js';
import { ChatRefusal } from '../../core/chat/refusals.js';
import { commandButton, inRows } from '../../core/chat/replies/buttons.js';
import type { ChatSource } from '../../core/chat/replies/game-summary.js';
import { displayName } from '../../core/chat/replies/names.js';
import type { Reply } from '../../core/chat/replies/reply.js';
import { memberNamed, type ChatRequest } from '../../core/chat/request.js';
import { listed, seatName } from '../../core/render/describe.js';
import { fold } from '../../core/render/messages/messages.js';
import type { Speaker } from '../../core/render/messages/speaker.js';
import { joined, lines, styled, type RichText } from '../../core/render/rich-text.js';
import { gamesWith, readRival, readRivals } from './rivals.js';

const GAMES_LISTED = 10;
const REVIEW_BUTTONS = 5;
const RIVALS_LISTED = 10;

/** A group hears only of its own games, and a private chat of all. */
export async function recentGames(request: ChatRequest, limit: number, type?: string): Promise<GameView[]> {
  const { service, call, audience, user, opponent, room } = request;
  const query = {
    type: type as GameView['type'] | undefined,
    playerId: user.id,
    opponentId: opponent?.id,
    room: audience.direct ? undefined : room.room,
  };
  const { games } = await service.games.list({ app: call.app }, { ...query, status: 'finished', limit: 2 * limit });
  return games.filter(({ result }) => result!.reason !== 'aborted').slice(0, limit);
}

export function gameLine(game: GameView, playerId: string, speaker: Speaker): RichText {
  const { players, result, finishedAt, puzzle, daily } = game;
  const seat = players.findIndex(({ id }) => id === playerId);
  const { places, failed, ratings } = result!;
  const isDraw = places.length > 1 && result!.winners.length === 0;
  const outcome =
    failed || places[seat] !== 1
      ? 'lost'
      : isDraw
        ? 'drawn'
        : result!.winner === null && places.length === 1
          ? 'played'
          : 'won';
  const others = players.flatMap((_, each) => (each === seat ? [] : [seatName(game, each, speaker)]));
  const change = ratings[seat] && ratings[seat].after - ratings[seat].before;
  return joined(
    [
      speaker.say('history.game', { outcome, game: speaker.gameName(game.type) }),
      daily
        ? speaker.say('history.daily')
        : puzzle
          ? speaker.say('history.puzzle', { rating: puzzle.rating })
          : others.length > 0 && speaker.say('history.against', { names: listed(others, speaker, 2) }),
      typeof change === 'number' &&
        speaker.say('history.change', { change: `${change < 0 ? '−' : '+'}${Math.abs(change)}` }),
      finishedAt!.slice(0, 10),
    ],
    ' · ',
  );
}

export const rivalLine = ({ playerId, name, ...counts }: Schema<'Rival'>, speaker: Speaker): RichText =>
  speaker.say('history.rival', { name: displayName({ id: playerId, name }), ...counts });

export async function listGames(request: ChatRequest, rest: string): Promise<Reply> {
  const { service, audience, user } = request;
  const { speaker } = audience;
  const type = audience.vocabulary.game(rest.replace(/\s/g, ''));
  if (!type) requireNoWords(request, 'history', rest);
  const games = await recentGames(request, GAMES_LISTED, type);
  const name = styled(displayName(user), 'bold');
  const isNarrowed = type !== undefined || !!request.opponent;
  if (games.length === 0)
    return {
      kind: 'text',
      code: 'history',
      text: speaker.say(isNarrowed ? 'history.noSuch' : 'history.none', { name }),
    };
  const rows = games.map((game, index) => joined([`${index + 1}. `, gameLine(game, user.id, speaker)]));
  const reviews = games.flatMap(({ id, type, daily, puzzle }, index) =>
    service.catalog.find(type)?.board && !daily && !puzzle ? commandButton(`🔍 ${index + 1}`, `review ${id}`) : [],
  );
  const text = lines(speaker.say('history.title', { name }), ...rows);
  return { kind: 'text', code: 'history', text, buttons: inRows(reviews.slice(0, REVIEW_BUTTONS), REVIEW_BUTTONS) };
}

/** The record against the member named, or else against each rival. */
export async function versus(request: ChatRequest, rest: string): Promise<Reply> {
  const { service, call, audience, user } = request;
  const { speaker } = audience;
  const store = service.store(call.app);
  const member = memberNamed(request, rest);
  const all = member
    ? [{ ...(await readRival(store, user.id, member.id)), ...(member.name && { name: member.name }) }]
    : await readRivals(store, user.id, 100);
  const typed = fold(rest.replace(/^@/, ''));
  const rivals = member || typed === '' ? all : all.filter(({ name, playerId }) => fold(name ?? playerId) === typed);
  if (rivals.length === 0 && typed !== '') throw new ChatRefusal('invalid-request', 'refusal.name-a-member');
  const name = styled(displayName(user), 'bold');
  const rows = rivals.slice(0, RIVALS_LISTED).map((rival) => rivalLine(rival, speaker));
  return {
    kind: 'text',
    code: 'vs',
    text:
      rows.length > 0
        ? lines(speaker.say('history.record', { name }), ...rows)
        : speaker.say('history.noRivals', { name }),
  };
}

/** From their second game on. */
export async function summariseRivalry(
  { service, call }: ChatSource,
  { speaker }: Audience,
  { view }: ChatGame,
): Promise<RichText> {
  const [first, second] = view.players.map(({ id }) => id);
  if (!view.ranked || view.players.length !== 2 || first === undefined || second === undefined) return [];
  const rival = await readRival(service.store(call.app), first, second);
  if (gamesWith(rival) < 2) return [];
  const { won, lost, drawn } = rival;
  return speaker.say('history.score', {
    first: seatName(view, 0, speaker),
    second: seatName(view, 1, speaker),
    won,
    lost,
    drawn,
  });
}
