import type { ChatGame } from '../chat-game.js';
import { featureReply, type ChatCommand } from '../hooks.js';
import type { Control } from '../reading/button-data.js';
import { ChatRefusal } from '../refusals.js';
import { gameButton } from '../replies/buttons.js';
import type { Reply } from '../replies/reply.js';
import type { ChatRequest } from '../request.js';
import { abortAny, rematchLatest, resign } from './endings.js';
import { help, listGamesToPlay, rules } from './help.js';
import { sendLink } from './link.js';
import { hint, moveInOwnGame } from './moves.js';
import { requireNoWords } from './no-words.js';
import { accept, decline, gameToDecline, isOfferedTo, offer } from './offers.js';
import { joinAny } from './open-seats.js';
import { askWhichGame, gamesMeant, labelOf } from './own-game.js';
import { settings } from './settings.js';
import { lookUpWord, showBoard } from './show.js';

/** A link into a private Telegram chat arrives as `/start daily_ru`. Anybody can make one, so it only ever shows things. */
function helpOrDeepLink(request: ChatRequest, rest: string): Reply | Promise<Reply> {
  const [, name = '', argument = ''] = /^([a-z]+)(?:_([a-z-]+))?$/i.exec(rest) ?? [];
  const command = request.audience.vocabulary.command(name);
  if (command?.opensByLink && request.isByLink) return command.run(request, argument);
  return help(request, rest);
}

/** Does it in the sender's game or, where they have several, asks which with a button for each. */
function inOwnGame(
  request: ChatRequest,
  control: Control,
  command: (game: ChatGame) => Promise<Reply>,
): Reply | Promise<Reply> {
  const games = gamesMeant(request, (game) => control !== 'hint' || game.awaitsMoveOf(request.user.id));
  if (games.length === 1) return command(games[0]!);
  const buttons = games.map((game) => gameButton(game, labelOf(request.audience, game.view), control));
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
  const cancelled = await featureReply(request, (hooks) => hooks.cancel?.(request));
  if (cancelled) return cancelled;
  throw new ChatRefusal('not-found', 'refusal.no-offer');
}

const offering =
  (kind: 'undo' | 'draw') =>
  (request: ChatRequest, rest: string): Reply | Promise<Reply> => {
    const keyword = request.audience.vocabulary.keyword(rest);
    if (keyword === 'no') return decline(request, gamesMeant(request, ({ view }) => view.offer)[0]!);
    if (keyword !== 'yes') requireNoWords(request, kind, rest);
    return inOwnGame(request, kind, (game) => offer(request, game, kind));
  };

/** The commands that belong to no feature. Each game adds one that starts it, and one for each of its actions. */
export const CORE_COMMANDS: readonly ChatCommand[] = [
  { name: 'move', group: 'game', takesText: true, run: moveInOwnGame },
  { name: 'join', group: 'game', takesMember: true, run: joinAny },
  { name: 'accept', group: 'game', run: acceptAny },
  { name: 'decline', group: 'game', run: declineAny },
  { name: 'board', group: 'game', takesMember: true, opensByLink: true, run: showBoard },
  { name: 'hint', group: 'game', run: (request) => inOwnGame(request, 'hint', (game) => hint(request, game)) },
  { name: 'undo', group: 'game', takesText: 'after-prefix', run: offering('undo') },
  { name: 'draw', group: 'game', takesText: 'after-prefix', run: offering('draw') },
  {
    name: 'letters',
    group: 'game',
    run: (request) => ({ kind: 'secrets', game: gamesMeant(request, (game) => game.hasSecrets)[0]! }),
  },
  { name: 'resign', group: 'game', run: (request) => inOwnGame(request, 'resign', (game) => resign(request, game)) },
  { name: 'rematch', group: 'game', run: rematchLatest },
  { name: 'abort', group: 'game', takesMember: true, run: abortAny },
  { name: 'word', group: 'info', takesText: true, run: lookUpWord },
  { name: 'rules', group: 'info', takesText: true, run: rules },
  { name: 'play', group: 'info', opensByLink: true, run: sendLink },
  { name: 'games', group: 'start', run: listGamesToPlay },
  { name: 'help', group: 'info', takesText: true, run: helpOrDeepLink },
  { name: 'settings', group: 'admin', takesText: true, run: settings },
];
