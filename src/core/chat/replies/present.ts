import type { Schema } from '../../../contract/index.js';
import type { MoveInput, Seat } from '../../../games/module.js';
import { moveName, offeredName, sceneOf, seatName } from '../../render/describe.js';
import { joined, lines, styled, type RichText } from '../../render/rich-text.js';
import { SceneWording } from '../../render/scene-wording.js';
import { compactParts } from '../../render/text-parts.js';
import { gridsOf, type ChatGame } from '../chat-game.js';
import { toastText, unaddressed } from '../platforms/audience.js';
import { gamesAtHand, type ChatRequest } from '../request.js';
import { audienceOnTurn, playersToNotify } from './attention.js';
import { boardMessage, ROOM, textMessage, type BoardOptions } from './board-message.js';
import { secretsButton } from './buttons.js';
import { gameSummary } from './game-summary.js';
import { displayName } from './names.js';
import { privateView, privateViews } from './private-views.js';
import type { ChangeReply, RefusalReply, Reply, TextReply } from './reply.js';

type Message = Schema<'ChatMessage'>;
type Presented = Pick<Schema<'ChatAnswer'>, 'messages'> & Partial<Pick<Schema<'ChatAnswer'>, 'toast' | 'reaction'>>;

/** By the points that a move scored, the most first. Telegram allows few emoji as reactions, and these are among them. */
const REACTIONS = [
  [10, '🏆'],
  [3, '🔥'],
  [-Infinity, '👍'],
] as const;

/** A user whose id is `room` could not be told from the room. */
const canWhisper = ({ user }: ChatRequest): boolean => user.id !== ROOM;
const isPrivate = (request: ChatRequest): boolean => request.audience.direct && canWhisper(request);
const whisper = (request: ChatRequest, text: RichText): Message[] =>
  canWhisper(request) ? [textMessage(unaddressed(request.audience), text, undefined, request.user.id)] : [];

/** In a private chat a player's board shows their own secrets. */
function board(
  request: ChatRequest,
  game: ChatGame,
  options: BoardOptions,
  audience = request.audience,
): Promise<Message> {
  const viewer = isPrivate(request) && game.hasSecrets ? game.seatOf(request.user.id) : undefined;
  return boardMessage(request, audience, game, { ...options, viewer });
}

/** The board goes with it, since a hint can raise the version and so outdate the buttons. */
async function presentHint(request: ChatRequest, game: ChatGame, hint: MoveInput): Promise<Presented> {
  const { audience, user, isPress } = request;
  const { speaker } = audience;
  const move = hint.move ? offeredName(game.type, hint.move, speaker) : moveName(game.type, hint, speaker);
  const text = speaker.say('chat.hint', { move: styled(move, 'bold') });
  const isSecret = game.hasSecrets && !isPrivate(request);
  const note = lines(
    isSecret ? !isPress && speaker.say('chat.secretHint', { name: displayName(user) }) : text,
    game.view.ranked && game.view.assisted && speaker.say('chat.assisted'),
  );
  const message = await board(request, game, { note, movesBefore: game.view.moves.length });
  return {
    toast: isPress ? toastText(audience, text) : null,
    messages: [message, ...(isSecret && !isPress ? whisper(request, text) : [])],
  };
}

/** What the sender's view has and the spectator's lacks. */
function secretsText({ audience: { speaker }, user }: ChatRequest, game: ChatGame): RichText {
  const own = game.viewOf(game.seatOf(user.id));
  const known = new Set(game.scene.parts.map((part) => JSON.stringify(part)));
  const parts = sceneOf(own).parts.filter((part) => !known.has(JSON.stringify(part)));
  const [only] = parts;
  if (parts.length === 1 && only?.kind === 'tiles' && only.label === undefined) {
    const letters = only.rows.flat().map(({ text }) => text ?? '');
    return speaker.say('chat.letters', {
      letters: styled(SceneWording.of(own, speaker).capitals(letters.join(' ')), 'bold'),
    });
  }
  const scene = { parts: parts.map((part) => ({ ...part, seat: undefined })) } as typeof own.scene;
  return compactParts({ ...own, scene }, speaker);
}

/** More than a few letters need the whole private board. */
async function presentPrivateView(request: ChatRequest, game: ChatGame, seat: Seat): Promise<Presented> {
  const { audience, isPress } = request;
  const told = audience.speaker.say('chat.sentPrivately');
  const secrets = secretsText(request, game);
  const own = await privateView(request, audience, game, seat);
  if (isPress)
    return {
      toast: toastText(audience, secrets.length > 0 && gridsOf(game.view).length === 0 ? secrets : told),
      messages: [own],
    };
  return { messages: audience.direct ? [own] : [textMessage(audience, told, [[secretsButton(audience, game)]]), own] };
}

function presentSecrets(request: ChatRequest, game: ChatGame): Presented | Promise<Presented> {
  const { audience, isPress, user } = request;
  const seat = game.seatOf(user.id);
  if (seat !== undefined && canWhisper(request) && !game.hasRacks && game.hasSecretsOf(seat))
    return presentPrivateView(request, game, seat);
  const secrets = game.hasSecrets ? secretsText(request, game) : [];
  const text = secrets.length > 0 ? secrets : audience.speaker.say('chat.noLetters');
  if (isPress) return { toast: toastText(audience, text), messages: [] };
  if (secrets.length === 0) return { messages: [textMessage(audience, text)] };
  if (isPrivate(request)) return { messages: whisper(request, text) };
  // A bot often may not write to a member first, so the room is given the button as well.
  const buttons = [[secretsButton(audience, game)]];
  return {
    messages: [textMessage(audience, audience.speaker.say('chat.secretLetters'), buttons), ...whisper(request, text)],
  };
}

/** A good word in a race. */
async function presentScore(request: ChatRequest, { game }: ChangeReply): Promise<Presented> {
  const { audience, user, canReact } = request;
  const seat = game.seatOf(user.id);
  const own = game.knownTo(user.id);
  const move = own.moves.findLast((each) => each.seat === seat);
  const { points = 0 } = (move ?? {}) as { points?: number };
  const [, reaction] = REACTIONS.find(([least]) => points >= least)!;
  if (own.status === 'finished') {
    return { reaction, messages: [await board(request, game, { note: await gameSummary(request, audience, game) })] };
  }
  if (canReact || !move) return { reaction, messages: [] };
  const name = !audience.direct && joined([seatName(own, seat!, audience.speaker), ':']);
  return {
    reaction,
    messages: [textMessage(audience, joined([reaction, name, moveName(game.type, move, audience.speaker)], ' '))],
  };
}

function noteOn(
  { user }: ChatRequest,
  { speaker }: ChatRequest['audience'],
  { code, game: { view } }: ChangeReply,
): RichText | null {
  const name = displayName(user);
  if (code === 'undone')
    return lines(speaker.say('chat.undone'), view.ranked && view.assisted && speaker.say('chat.assisted'));
  if (code === 'resigned' && !view.result) return speaker.say('chat.droppedOut', { name });
  if (code !== 'declined') return null;
  return view.result ? speaker.say('chat.challengeDeclined', { name }) : speaker.say('chat.declined');
}

async function presentChange(request: ChatRequest, reply: ChangeReply): Promise<Presented> {
  const { code, game, hint, movesBefore } = reply;
  if (hint) return presentHint(request, game, hint);
  if (code === 'moved' && game.isRace) return presentScore(request, reply);
  if (code === 'resigned' && game.isOpenToAll && !game.view.result) {
    return { messages: [textMessage(request.audience, noteOn(request, request.audience, reply)!)] };
  }
  const audience = audienceOnTurn(request.audience, game, request.room);
  const note = lines(reply.note ?? noteOn(request, audience, reply), await gameSummary(request, audience, game));
  const mentions = audience.direct
    ? []
    : playersToNotify(game, { room: request.room.room, actorId: request.user.id, hasJustStarted: code === 'started' });
  const shown = await board(request, game, { note, movesBefore, mentions }, audience);
  const aside = ['started', 'moved', 'resigned'].includes(code) ? await privateViews(request, audience, game) : [];
  return { toast: code === 'moved' ? secretMoveToast(request, game) : null, messages: [shown, ...aside] };
}

/** The board does not show a secret move, so its player is told that the press was taken. */
function secretMoveToast({ audience, user, isPress }: ChatRequest, game: ChatGame): string | null {
  const seat = game.seatOf(user.id);
  const index = game.view.moves.findLastIndex((move) => move.seat === seat);
  if (!isPress || !game.view.moves[index]?.hidden) return null;
  const move = moveName(game.type, game.viewOf(seat).moves[index]!, audience.speaker);
  return toastText(audience, audience.speaker.say('chat.secretMove', { move }));
}

function presentRefusal(request: ChatRequest, { text, buttons, isQuiet }: RefusalReply): Presented {
  const { audience, user, isPress } = request;
  if (isPress) return { toast: toastText(audience, text), messages: [] };
  // A registered command must get some answer, and its platform can show one to the sender alone.
  if (isQuiet) return { messages: audience.bot.commandsOnly && request.isCommand ? whisper(request, text) : [] };
  return {
    messages: [
      textMessage(audience, audience.direct ? text : joined([styled(displayName(user), 'bold'), text], ': '), buttons),
    ],
  };
}

async function presentText(
  request: ChatRequest,
  { text, buttons, toast, whisper: aside, isCommandList, game, showsOwnBoard }: TextReply,
): Promise<Presented> {
  const viewer = showsOwnBoard && canWhisper(request) ? game?.seatOf(request.user.id) : undefined;
  const audience = isCommandList ? unaddressed(request.audience) : request.audience;
  const messages = [
    ...(text.length > 0 ? [textMessage(audience, text, buttons)] : []),
    ...(aside ? whisper(request, aside) : []),
    ...(viewer === undefined
      ? []
      : [await boardMessage(request, { ...request.audience, direct: true }, game!, { viewer })]),
  ];
  return { toast: toast && toastText(unaddressed(audience), toast), messages };
}

async function messagesOf(request: ChatRequest, reply: Reply): Promise<Presented> {
  switch (reply.kind) {
    case 'refusal':
      return presentRefusal(request, reply);
    case 'text':
      return presentText(request, reply);
    case 'message':
      return { messages: [await reply.draw()] };
    case 'secrets':
      return presentSecrets(request, reply.game);
    case 'board':
      return { messages: [await board(request, reply.game, { note: reply.note, keypad: reply.keypad })] };
    case 'change':
      return presentChange(request, reply);
  }
}

export async function present(request: ChatRequest, reply: Reply): Promise<Omit<Schema<'ChatAnswer'>, 'replayed'>> {
  const { toast = null, reaction, messages } = await messagesOf(request, reply);
  const refusedIn =
    reply.kind === 'refusal' && !request.isPress && !reply.isQuiet ? gamesAtHand(request)[0] : undefined;
  const game = 'game' in reply ? reply.game : refusedIn;
  // The answer to each word of a race would carry all the others.
  const isWord = reply.kind === 'refusal' || (reply.kind === 'change' && reply.code === 'moved');
  const isBrief = isWord && game?.isRace && game.view.status === 'active';
  const leftOut = isBrief && {
    players: [],
    toMove: [],
    left: undefined,
    moves: [],
    state: {},
    series: { ...game.view.series, wins: [] },
  };
  const code = 'code' in reply ? reply.code : 'letters';
  return { code, toast, reaction, game: game ? { ...game.view, ...leftOut, scene: undefined } : null, messages };
}
