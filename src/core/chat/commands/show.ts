import type { Schema } from '../../../contract/index.js';
import { repeatable } from '../../../games/words/crude.js';
import { languageOf, seatName } from '../../render/describe.js';
import { wordRefusalText } from '../../render/refusals.js';
import { joined, lines, quoted, styled } from '../../render/rich-text.js';
import { compactParts } from '../../render/text-parts.js';
import { deniedWordsOf } from '../../service/rooms/settings.js';
import type { ChatGame } from '../chat-game.js';
import { wordsOf } from '../reading/arguments.js';
import { ChatRefusal } from '../refusals.js';
import { badgeOf } from '../replies/badges.js';
import type { Reply } from '../replies/reply.js';
import { gamesAtHand, listRoomGames, readChatGame, type ChatRequest } from '../request.js';
import { unfinishedGames } from './endings.js';

/** The game of the member named, or the sender's, or else whatever the room is playing or played last. */
export async function showBoard(request: ChatRequest): Promise<Reply> {
  const { opponent, waiting } = request;
  const found =
    (opponent ? (await unfinishedGames(request, opponent.id))[0] : (gamesAtHand(request)[0] ?? waiting[0])) ??
    (await listRoomGames(request, { status: 'active', limit: 1 }))[0] ??
    (await listRoomGames(request, { limit: 1 }))[0];
  if (!found) throw new ChatRefusal('not-found', 'refusal.nothing-to-show');
  return { kind: 'board', code: 'board', game: await readChatGame(request, found.id) };
}

/** Every word of every seat, which a board has no room for. */
export function usedWords({ audience: { speaker } }: ChatRequest, game: ChatGame): Reply {
  const { view, scene } = game;
  const letters = { ...scene, parts: scene.parts.filter(({ kind, seat }) => kind === 'tiles' && seat === undefined) };
  const lists = scene.parts.flatMap((part) => {
    if (part.kind !== 'list' || part.seat === undefined) return [];
    const words = part.items.map(({ text = '' }) => speaker.label(game.type, text));
    return [
      joined([
        `${badgeOf(undefined, part.seat)} `,
        seatName(view, part.seat, speaker),
        ': ',
        words.length > 0 ? joined(words, ', ') : '—',
      ]),
    ];
  });
  const heading = styled(compactParts({ ...view, scene: letters as Schema<'Scene'> }, speaker), 'bold');
  return { kind: 'text', code: 'words', text: lines(heading, ...lists), game };
}

export async function lookUpWord(request: ChatRequest, rest: string): Promise<Reply> {
  const { service, audience, room } = request;
  const { speaker, vocabulary } = audience;
  const { languages } = service.catalog;
  if (rest === '') throw new ChatRefusal('invalid-request', 'refusal.missing-argument', { example: '/word parlor' });
  const [first = '', ...others] = wordsOf(rest);
  const named = others.length > 0 ? languages.find((each) => each === vocabulary.value('', first)) : undefined;
  const preferred = [...gamesAtHand(request).map(({ view }) => languageOf(view)), room.language, speaker.locale];
  const tried = named
    ? [named]
    : [...preferred.filter((each): each is string => languages.includes(each!)), ...languages];
  // The word's own letters say which dictionary it belongs to.
  const found = tried.map((language) => service.reference.lookUpWord(language, named ? others.join(' ') : rest));
  const verdict = found.find(({ reason }) => reason !== 'wrong-alphabet') ?? found[0]!;
  if ((await deniedWordsOf(request.call.cache ?? service.store(request.call.app), room.room)).includes(verdict.word))
    return { kind: 'text', code: 'word', text: speaker.say('refusal.word-denied') };
  const word = repeatable(verdict.word, service.dictionaries);
  const text = verdict.accepted
    ? speaker.say('word.accepted', { word: quoted(word) })
    : wordRefusalText(word, verdict, speaker);
  return { kind: 'text', code: 'word', text };
}
