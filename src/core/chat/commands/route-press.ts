import { Refusal } from '../../../games/refusal.js';
import { plain } from '../../render/rich-text.js';
import type { ChatGame } from '../chat-game.js';
import { featureReply } from '../hooks.js';
import { isControl, readPress, type GamePress } from '../reading/button-data.js';
import { lostOnTime } from '../reading/intent.js';
import { readBareCommand } from '../reading/text.js';
import { ChatRefusal, noSuchButton } from '../refusals.js';
import { gameButton, OF_OWN_VIEW, sceneButtonsOf } from '../replies/buttons.js';
import { lateMoveReply } from '../replies/refusal-reply.js';
import type { Reply } from '../replies/reply.js';
import { readChatGame, type ChatRequest } from '../request.js';
import { abort, rematch, resign } from './endings.js';
import { hint, move, play } from './moves.js';
import { accept, decline, offer } from './offers.js';
import { begin, join } from './open-seats.js';
import { routeText } from './route-text.js';
import { start } from './start.js';

/** One of the scene's own buttons, by its place among them. With `ask`, its warning comes first. */
function pressSceneButton(request: ChatRequest, game: ChatGame, { name, argument }: GamePress): Reply | Promise<Reply> {
  const { speaker, direct } = request.audience;
  const isOfOwnView =
    argument.endsWith(OF_OWN_VIEW) || (direct && game.hasSecrets && game.rooms.includes(request.room.room));
  const shown = game.viewOf(isOfOwnView ? game.seatOf(request.user.id) : undefined);
  const pressed = sceneButtonsOf(game, shown).flat()[parseInt(argument)];
  if (!pressed) throw noSuchButton();
  if (name === 'pick' || !pressed.warning) return play(request, game, pressed.input);
  const buttons = [[gameButton(game, `✅ ${plain(speaker.label(game.type, pressed.label))}`, 'pick', argument)]];
  return { kind: 'text', code: 'confirm', text: speaker.label(game.type, pressed.warning), buttons, game };
}

/** The presser plays the game, and the button is of its present position. */
function pressInPosition(request: ChatRequest, game: ChatGame, press: GamePress): Reply | Promise<Reply> {
  const { name, argument } = press;
  switch (name) {
    case 'move':
      return move(request, game, argument);
    case 'ask':
    case 'pick':
      return pressSceneButton(request, game, press);
    case 'view':
      if (!/^[a-z][1-9]\d?$/.test(argument)) throw noSuchButton();
      return { kind: 'board', code: 'board', game, keypad: { corner: argument } };
    case 'menu':
      return { kind: 'board', code: 'board', game, keypad: 'controls' };
    case 'undo':
    case 'draw':
      return offer(request, game, name);
    case 'accept':
    case 'decline':
    case 'begin':
    case 'hint':
    case 'resign':
    case 'abort':
      return { accept, decline, begin, hint, resign, abort }[name](request, game);
    default:
      if (isControl(name) || !game.module?.actions.includes(name)) throw noSuchButton();
      return play(request, game, { action: name });
  }
}

async function pressInGame(request: ChatRequest, press: GamePress): Promise<Reply> {
  const { room, user, isAdmin } = request;
  const game = await readChatGame(request, press.id);
  const { direct } = request.audience;
  const isSeated = game.seatOf(user.id) !== undefined;
  if (game.view.daily && isSeated && !direct) throw new ChatRefusal('forbidden', 'refusal.daily-in-private');
  const isPrivateMove = direct && isSeated && (game.takesPrivateMoves || game.view.daily);
  if (!isPrivateMove && !game.rooms.includes(room.room)) throw new Refusal('not-found', 'The game is in another room.');
  const { name } = press;
  // These buttons are about the game and not a position in it, and come from people who hold no seat.
  if (name === 'join') return join(request, game.view);
  if (name === 'board') return { kind: 'board', code: 'board', game };
  if (name === 'abort' && isAdmin) return abort(request, game);

  if (game.seatOf(user.id) === undefined && !game.invites(user.id) && !game.isOpenToAll) {
    throw new Refusal('not-a-player', 'The presser holds no seat.');
  }
  if (name === 'rematch') return rematch(request, game);
  if (lostOnTime(game, user.id)) return lateMoveReply(request, game);
  if (game.view.status === 'finished') throw new Refusal('game-over', 'The game is over.');
  if (name === 'letters') return { kind: 'secrets', game };
  if (!game.source.isCurrent(press.version))
    throw new Refusal('version-conflict', 'The button is from another position.');
  return pressInPosition(request, game, press);
}

/** A press is routed by the game that its button names. Button data can be forged, so nothing in it is trusted. */
export async function routePress(pressed: ChatRequest, data: string): Promise<Reply> {
  const request = { ...pressed, opponent: undefined };
  const press = readPress(data);
  if (press?.kind === 'game') {
    const reply = await featureReply(request, (hooks) =>
      hooks.buttons?.[/^([a-z])_/.exec(press.id)?.[1] ?? '']?.(request, press),
    );
    return reply ?? pressInGame(request, press);
  }
  if (press?.kind === 'new') return start(request, press.type, '');
  const command = press && readBareCommand(request.audience.vocabulary, press.text);
  if (!command) throw noSuchButton();
  return routeText(request, command);
}
