import type { Schema } from '../../contract/index.js';
import type { GameModule } from '../../games/module.js';
import { Refusal } from '../../games/refusal.js';
import { durationText } from '../../core/render/describe.js';
import { styled } from '../../core/render/rich-text.js';
import type { StartArguments } from '../../core/chat/reading/arguments.js';
import { gameButtonData } from '../../core/chat/reading/button-data.js';
import { ChatRefusal, rewording } from '../../core/chat/refusals.js';
import { button } from '../../core/chat/replies/buttons.js';
import { nameOf } from '../../core/chat/replies/names.js';
import type { Reply } from '../../core/chat/replies/reply.js';
import { type ChatRequest, readGame } from '../../core/chat/request.js';
import { changeAndSay, withoutKey } from '../../core/chat/commands/change.js';
import { hostingOf } from '../../core/chat/commands/hosting.js';
import { optionsFor, refusingOptions } from '../../core/chat/commands/options.js';
import { requireFree } from '../../core/chat/commands/own-game.js';

type Seek = Schema<'Seek'>;

/** Looks for an opponent in all of the app's rooms. */
export async function seekAnyone(request: ChatRequest, module: GameModule, wanted: StartArguments): Promise<Reply> {
  const { service, call, room, reader, user, isRepeat } = request;
  const { speaker } = reader;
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
  const { seek, replayed } = await service.seeks
    .create({ ...call, cache: undefined }, body, hostingOf(request, clock))
    .catch(refusingOptions(request, module))
    .catch(rewording('limit-reached', 'refusal.open-seats'));
  if (seek.gameId)
    return { kind: 'change', code: 'started', game: await readGame(withoutKey(request), seek.gameId), replayed };
  const minutes = Math.max(1, Math.round((Date.parse(seek.expiresAt) - service.now()) / 60_000));
  const values = {
    name: styled(nameOf(user), 'bold'),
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
  return (await service.seeks.waitingOf(call, user.id)).findLast((seek) => seek.room === room.room);
}

export function cancelSeek(request: ChatRequest, { id, playerId, room, status }: Seek): Promise<Reply> {
  const { service, reader, user } = request;
  if (playerId !== user.id || room !== request.room.room) throw new Refusal('not-a-player', "The seek is another's.");
  if (status !== 'waiting') throw new ChatRefusal('game-over', 'refusal.seek-over');
  const said = { code: 'aborted', text: reader.speaker.say('seek.cancelled') };
  return changeAndSay(request, said, async (call) => {
    if ((await service.seeks.cancel(call, id)).status === 'matched')
      throw new ChatRefusal('game-over', 'refusal.seek-over');
  });
}
