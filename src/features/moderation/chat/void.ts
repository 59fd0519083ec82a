import type { GameView } from '../../../contract/index.js';
import { changeAndSay, withoutKey } from '../../../core/chat/commands/change.js';
import { askWhichGame, labelOf } from '../../../core/chat/commands/own-game.js';
import { ChatRefusal } from '../../../core/chat/refusals.js';
import { commandButton } from '../../../core/chat/replies/buttons.js';
import { displayName } from '../../../core/chat/replies/names.js';
import type { Reply } from '../../../core/chat/replies/reply.js';
import { listRoomGames, memberNamed, readChatGame, type ChatRequest, type Person } from '../../../core/chat/request.js';
import { statusOf } from '../../../core/render/describe.js';
import { lines, quoted, styled } from '../../../core/render/rich-text.js';
import { voidGame, voidPlayer } from '../void.js';
import { readTerms, wordsAbout } from './terms.js';

const GAMES_TO_CHOOSE_FROM = 5;

const counts = ({ result, ranked, daily, voidedInRoom }: GameView): boolean =>
  result !== null && result.reason !== 'aborted' && ranked && !daily && !voidedInRoom;

/** `/void @bob all` or `/void @bob 7d`, with a reason after either. `null` if the words ask for neither. */
async function voidMany(request: ChatRequest, member: Person, words: readonly string[]): Promise<Reply | null> {
  const { service, room, audience } = request;
  const isAll = audience.vocabulary.keyword(words[0] ?? '') === 'all';
  const { seconds, reason } = readTerms(request, words.slice(Number(isAll)));
  if (!isAll && seconds === undefined) return null;
  const since = seconds && service.now() - seconds * 1000;
  const { voided } = await voidPlayer(service, withoutKey(request).call, member.id, { room: room.room, since, reason });
  if (voided === 0) throw new ChatRefusal('not-found', 'refusal.nothing-to-void');
  const text = audience.speaker.say('admin.voidedAll', { name: styled(displayName(member), 'bold'), count: voided });
  return changeAndSay(request, { code: 'void', text, named: [member.id] }, (call) => service.receipts.keep(call));
}

/** The last game of the member named, or else one that the admin picks. */
export async function voidCommand(request: ChatRequest, rest: string): Promise<Reply> {
  const { service, room, audience } = request;
  const member = memberNamed(request, rest);
  const many = member && (await voidMany(request, member, wordsAbout(member, rest)));
  if (many) return many;
  const recent = /^g_\w+$/.test(rest)
    ? [(await readChatGame(request, rest)).view]
    : await listRoomGames(request, { status: 'finished', playerId: member?.id, limit: 4 * GAMES_TO_CHOOSE_FROM });
  const candidates = recent.filter((game) => game.room === room.room && counts(game));
  // A game between two rooms is on neither's leaderboards.
  const games = (await Promise.all(candidates.map(({ id }) => readChatGame(request, id))))
    .flatMap(({ view, source }) => (source.hasLadder ? view : []))
    .slice(0, GAMES_TO_CHOOSE_FROM);
  const [game] = games;
  if (!game) throw new ChatRefusal('not-found', 'refusal.nothing-to-void');
  if (!member && game.id !== rest) {
    return askWhichGame(
      request,
      'admin.whichToVoid',
      games.map((each, index) => commandButton(`${index + 1}. ${labelOf(audience, each)}`, `void ${each.id}`)),
    );
  }
  const text = lines(
    audience.speaker.say('admin.voided', { game: quoted(labelOf(audience, game), 200) }),
    statusOf(game, audience.speaker),
  );
  const named = game.players.flatMap(({ id }) => id ?? []);
  return changeAndSay(request, { code: 'void', text, named }, (call) =>
    voidGame(service, call, game.id, room.room, member?.id),
  );
}
