import type { ChatGame } from '../chat-game.js';
import type { Control } from '../reading/button-data.js';
import type { Intent } from '../reading/intent.js';
import { ChatRefusal } from '../refusals.js';
import { gameButton } from '../replies/buttons.js';
import { doubtfulMoveReply, lateMoveReply, mistypedMoveReply } from '../replies/refusal-reply.js';
import type { Reply } from '../replies/reply.js';
import type { ChatRequest } from '../request.js';
import { daily } from '../../../features/dailies/chat.js';
import { sendLink } from './link.js';
import { ban, removeFromBoards, requireAdmin, startSeason, unban, voidGame } from '../../../features/moderation/chat.js';
import { settings } from './settings.js';
import { abortAny, giveUpBySign, rematchLatest, resign } from './endings.js';
import { help, notUnderstood, rules } from './help.js';
import { results, top } from '../../../features/leaderboards/chat/top.js';
import { act, hint, moveInOwnGame } from './moves.js';
import { accept, decline, gameToDecline, isOfferedTo, offer } from './offers.js';
import { joinAny } from './open-seats.js';
import { askWhichGame, gamesMeant, labelOf } from './own-game.js';
import { lookUpWord, showBoard, usedWords } from './show.js';
import { start } from './start.js';
import { tournament } from '../../../features/tournaments/chat/command.js';
import { cancelSeek, ownSeek } from '../../../features/seeks/chat.js';

const MODERATION = { ban, unban, void: voidGame, remove: removeFromBoards, season: startSeason };

/** A link into a private Telegram chat arrives as `/start daily_ru`. Anybody can make one, so it only ever shows things. */
function helpOrDeepLink(request: ChatRequest, rest: string): Reply | Promise<Reply> {
  const [, language] = /^daily(?:_([a-z-]+))?$/i.exec(rest) ?? [];
  if (rest === 'daily' || language) return daily(request, language ?? '');
  if (rest === 'play') return sendLink(request);
  return request.reader.vocabulary.game(rest) ? rules(request, rest) : help(request);
}

/** Does it in the sender's game or, where they have several, asks which with a button for each. */
function inOwnGame(
  request: ChatRequest,
  control: Control,
  command: (game: ChatGame) => Promise<Reply>,
): Reply | Promise<Reply> {
  const games = gamesMeant(request, (game) => control !== 'hint' || game.awaitsMoveOf(request.user.id));
  if (games.length === 1) return command(games[0]!);
  const buttons = games.map((game) => gameButton(game, labelOf(request.reader, game.view), control));
  return askWhichGame(request, 'chat.whichOwnGame', buttons);
}

function acceptAny(request: ChatRequest): Promise<Reply> {
  const games = request.playing.filter((game) => !game.isOpenToAll);
  const game = games.find((each) => isOfferedTo(request, each)) ?? games[0];
  return game ? accept(request, game) : joinAny(request);
}

async function declineAny(request: ChatRequest): Promise<Reply> {
  const game = gameToDecline(request);
  if (game) return decline(request, game);
  const seek = await ownSeek(request);
  if (seek) return cancelSeek(request, seek);
  throw new ChatRefusal('not-found', 'refusal.no-offer');
}

/** Text is routed by its sender. */
export async function routeText(request: ChatRequest, intent: Intent): Promise<Reply> {
  switch (intent.name) {
    case 'start':
      return start(request, intent.type, intent.rest);
    case 'move':
      return moveInOwnGame(request, intent.rest);
    case 'bare-move':
      return moveInOwnGame(request, intent.text, intent.games);
    case 'mistyped-move':
      return mistypedMoveReply(request, intent.game, intent.meant);
    case 'doubtful-move':
      return doubtfulMoveReply(request, intent.game, intent.meant);
    case 'late-move':
      return lateMoveReply(request, intent.game);
    case 'action':
      return act(request, intent.action);
    case 'hint':
      return inOwnGame(request, 'hint', (game) => hint(request, game));
    case 'resign':
      return inOwnGame(request, 'resign', (game) => resign(request, game));
    case 'give-up':
      return giveUpBySign(request, intent.game);
    case 'undo':
    case 'draw': {
      const kind = intent.name;
      if (request.reader.vocabulary.keyword(intent.rest) === 'no')
        return decline(request, gamesMeant(request, ({ view }) => view.offer)[0]!);
      return inOwnGame(request, kind, (game) => offer(request, game, kind));
    }
    case 'accept':
      return acceptAny(request);
    case 'join':
      return joinAny(request);
    case 'decline':
      return declineAny(request);
    case 'abort':
      return abortAny(request);
    case 'rematch':
      return rematchLatest(request);
    case 'board':
      return showBoard(request);
    case 'letters':
      return { kind: 'secrets', game: gamesMeant(request, (game) => game.hasSecrets)[0]! };
    case 'used-words':
      return usedWords(request, intent.game);
    case 'top':
      return top(request, intent.rest);
    case 'me':
      return results(request);
    case 'word':
      return lookUpWord(request, intent.rest);
    case 'rules':
      return rules(request, intent.rest);
    case 'daily':
      return daily(request, intent.rest);
    case 'tournament':
      return tournament(request, intent.rest);
    case 'play':
      return sendLink(request);
    case 'settings':
      return settings(request, intent.rest);
    case 'ban':
    case 'unban':
    case 'void':
    case 'remove':
    case 'season':
      requireAdmin(request);
      return MODERATION[intent.name](request, intent.rest);
    case 'help':
      return helpOrDeepLink(request, intent.rest);
    case 'not-understood':
      return notUnderstood(request, intent.meant);
  }
}
