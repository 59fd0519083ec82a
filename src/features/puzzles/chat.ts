import type { ChatGame } from '../../core/chat/chat-game.js';
import { changeGames } from '../../core/chat/commands/change.js';
import { hostingOf } from '../../core/chat/commands/hosting.js';
import type { Audience } from '../../core/chat/platforms/audience.js';
import { badArgument, takeGame } from '../../core/chat/reading/arguments.js';
import { ChatRefusal } from '../../core/chat/refusals.js';
import type { ChatSource } from '../../core/chat/replies/game-summary.js';
import type { Reply } from '../../core/chat/replies/reply.js';
import type { ChatRequest } from '../../core/chat/request.js';
import { lines, type RichText } from '../../core/render/rich-text.js';
import { playPuzzle } from './service.js';

/** Of the game named, or else of the sender's last game, or else the first that has puzzles. */
export async function puzzle(request: ChatRequest, rest: string): Promise<Reply> {
  const { service, audience, room, user, lastFinished, playing } = request;
  const { type, words } = takeGame(audience.vocabulary, rest);
  const modules = service.catalog.modules.filter(({ puzzles }) => puzzles);
  const example = `/puzzle ${audience.vocabulary.startCommand(modules.at(-1)!.type)}`;
  const wanted = type ?? (playing.find(({ view }) => view.puzzle) ?? lastFinished)?.type;
  const module = modules.find((each) => each.type === wanted) ?? (type ? undefined : modules[0]);
  if (words[0] || !module) throw badArgument(words[0] ?? rest, example);

  let isNew = true;
  const reply = await changeGames(request, 'started', async (call) => {
    const answer = await playPuzzle(service, call, module.type, { ...user, room: room.room }, hostingOf(request));
    isNew = answer.isNew;
    return answer;
  });
  if (isNew) return reply;
  if (!reply.game.rooms.includes(room.room)) throw new ChatRefusal('already-playing', 'puzzle.elsewhere');
  return { kind: 'board', code: 'board', game: reply.game };
}

export function summarisePuzzle(
  _source: ChatSource,
  { speaker, vocabulary }: Audience,
  { view, type }: ChatGame,
): RichText {
  const { rating, playerRating, gameId } = view.puzzle ?? {};
  if (!playerRating) return [];
  const change = playerRating.after - playerRating.before;
  const values = {
    puzzle: rating!,
    rating: playerRating.after,
    change: `${change < 0 ? '−' : '+'}${Math.abs(change)}`,
  };
  const next = speaker.say('puzzle.next', { command: `/puzzle ${vocabulary.startCommand(type)}` });
  return lines(gameId !== undefined && speaker.say('puzzle.own'), speaker.say('puzzle.result', values), next);
}
