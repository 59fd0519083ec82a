import type { Schema } from '../../contract/index.js';
import type { Listener } from '../../core/chat/announcing/listener.js';
import { changeAndSay, withoutKey } from '../../core/chat/commands/change.js';
import { hostingOf } from '../../core/chat/commands/hosting.js';
import { optionsFor, refusingOptions } from '../../core/chat/commands/options.js';
import { requireFree } from '../../core/chat/commands/own-game.js';
import type { Audience } from '../../core/chat/platforms/audience.js';
import type { StartArguments } from '../../core/chat/reading/arguments.js';
import { gameButtonData, newGameData } from '../../core/chat/reading/button-data.js';
import { ChatRefusal, rewording } from '../../core/chat/refusals.js';
import { textMessage } from '../../core/chat/replies/board-message.js';
import { button } from '../../core/chat/replies/buttons.js';
import { displayName } from '../../core/chat/replies/names.js';
import type { Reply } from '../../core/chat/replies/reply.js';
import { readChatGame, type ChatRequest } from '../../core/chat/request.js';
import { durationText } from '../../core/render/describe.js';
import { styled } from '../../core/render/rich-text.js';
import type { GameModule } from '../../games/module.js';
import { Refusal } from '../../games/refusal.js';
import { cancelSeek, createSeek, waitingSeeksOf } from './service.js';

type Seek = Schema<'Seek'>;

/** Looks for an opponent in all of the app's rooms. */
export async function seekAnyone(request: ChatRequest, module: GameModule, wanted: StartArguments): Promise<Reply> {
  const { service, call, room, audience, user, isRepeat } = request;
  const { speaker } = audience;
  const { options, clock = room.clock, seats = 2, ranked } = wanted;
  if (!module.turn || module.seats.max < 2 || seats !== 2)
    throw new ChatRefusal('invalid-request', 'refusal.not-a-duel');
  if (!ranked) throw new ChatRefusal('invalid-request', 'refusal.bad-options');
  if (!isRepeat) requireFree(request);
  const body = {
    type: module.type as Schema<'GameType'>,
    options: optionsFor(request, module, options).asked,
    clock: clock ?? undefined,
    player: user,
    room: room.room,
    anyRoom: true,
  };
  const { seek, replayed } = await createSeek(service, { ...call, cache: undefined }, body, hostingOf(request, clock))
    .catch(refusingOptions(request, module))
    .catch(rewording('limit-reached', 'refusal.open-seats'));
  if (seek.gameId)
    return { kind: 'change', code: 'started', game: await readChatGame(withoutKey(request), seek.gameId), replayed };
  const minutes = Math.max(1, Math.round((Date.parse(seek.expiresAt) - service.now()) / 60_000));
  const values = {
    name: styled(displayName(user), 'bold'),
    game: speaker.gameName(seek.type),
    duration: durationText(minutes * 60, speaker),
  };
  const cancel = button(`✖️ ${speaker.text('button.cancel')}`, gameButtonData({ id: seek.id, version: 0 }, 'abort'));
  return {
    kind: 'text',
    code: 'waiting',
    text: speaker.say('seek.waiting', values),
    buttons: [[cancel]],
    change: { replayed },
  };
}

export async function ownSeek({ service, call, room, user }: ChatRequest): Promise<Seek | undefined> {
  return (await waitingSeeksOf(service, call, user.id)).findLast((seek) => seek.room === room.room);
}

export function giveUpSeek(request: ChatRequest, { id, playerId, room, status }: Seek): Promise<Reply> {
  const { service, audience, user } = request;
  if (playerId !== user.id || room !== request.room.room) throw new Refusal('not-a-player', "The seek is another's.");
  if (status !== 'waiting') throw new ChatRefusal('game-over', 'refusal.seek-over');
  const said = { code: 'aborted', text: audience.speaker.say('seek.cancelled') };
  return changeAndSay(request, said, async (call) => {
    if ((await cancelSeek(service, call, id)).status === 'matched')
      throw new ChatRefusal('game-over', 'refusal.seek-over');
  });
}

export function seekMessages(
  _listener: Listener,
  audience: Audience,
  { type, seek }: Schema<'Event'>,
): Schema<'ChatMessage'>[] {
  if (!seek) return [];
  const { speaker, vocabulary } = audience;
  const text = speaker.say(type, { game: speaker.gameName(seek.type) });
  if (type !== 'seek.expired') return [textMessage(audience, text)];
  const hasComputer = vocabulary.catalog.modules.some((module) => module.type === seek.type && module.choose);
  const buttons = hasComputer ? [[button(`🤖 ${speaker.text('button.computer')}`, newGameData(seek.type))]] : [];
  return [{ ...textMessage(audience, text, buttons), mentions: [seek.playerId] }];
}
