import type { Schema } from '../contract/index.js';
import type { Refusal } from '../games/refusal.js';
import type { MoveInput } from '../games/module.js';
import { moveName, sceneOf } from '../render/describe.js';
import { refusalText } from '../render/refusals.js';
import { joined, lines, plain, type RichText, shortened, styled } from '../render/rich-text.js';
import { spacedLetters } from '../render/text-board.js';
import { gameButton } from './buttons.js';
import { ChatRefusal } from './chat-refusal.js';
import { boardMessage, ROOM, textMessage } from './compose.js';
import { nameOf } from './look-ups.js';
import { TOAST_LIMIT } from './platforms.js';
import { type Deed, hidesLetters, type Outcome, seatOf, type Visit } from './visit.js';

type Game = Schema<'Game'>;
type Message = Schema<'ChatMessage'>;
export type Presented = Omit<Schema<'ChatAnswer'>, 'replayed'>;

const toastOf = (text: RichText): string => shortened(plain(text), TOAST_LIMIT);

/** A user whose id is `room` could not be told from the room. */
const canWhisper = ({ user }: Visit): boolean => user.id !== ROOM;
const whisper = (visit: Visit, text: RichText): Message[] =>
  canWhisper(visit) ? [textMessage(visit, text, undefined, visit.user.id)] : [];

/** Everything that goes to the room is made from this, never from the view that a command answered with. */
const publicView = ({ service, call }: Visit, game: Game): Game | Promise<Game> =>
  game.viewer === null ? game : service.games.read(call, game.id);

const ownView = ({ service, call, user }: Visit, game: Game): Promise<Game> =>
  service.games.read(call, game.id, { playerId: user.id });

/** In a private chat a player's board shows their own letters. */
async function board(visit: Visit, game: Game, note?: RichText | null): Promise<Message> {
  const isPrivate =
    visit.direct && canWhisper(visit) && hidesLetters(game) && seatOf(game, visit.user.id) !== undefined;
  return boardMessage(visit.service.pictures, visit, isPrivate ? await ownView(visit, game) : game, note);
}

function noteOn({ speaker, user }: Visit, deed: Deed, game: Game): RichText | null {
  if (deed === 'undone')
    return lines(speaker.say('chat.undone'), game.ranked && game.assisted && speaker.say('chat.assisted'));
  if (deed !== 'declined') return null;
  return game.result ? speaker.say('chat.challengeDeclined', { name: nameOf(user) }) : speaker.say('chat.declined');
}

/** The board goes with it, since a hint can raise the version and so outdate the buttons. */
async function presentHint(visit: Visit, game: Game, hint: MoveInput): Promise<Presented> {
  const { speaker, user, isPress, direct } = visit;
  const text = speaker.say('chat.hint', { move: styled(moveName(hint, speaker), 'bold') });
  const isSecret = hidesLetters(game) && !(direct && canWhisper(visit));
  const note = lines(
    isSecret ? !isPress && speaker.say('chat.secretHint', { name: nameOf(user) }) : text,
    game.ranked && game.assisted && speaker.say('chat.assisted'),
  );
  const messages = [await board(visit, game, note), ...(isSecret && !isPress ? whisper(visit, text) : [])];
  return { code: 'hint', toast: isPress ? toastOf(text) : null, game, messages };
}

async function presentLetters(visit: Visit, game: Game): Promise<Presented> {
  const { speaker, isPress, direct } = visit;
  const own = await ownView(visit, game);
  const scene = sceneOf(own);
  const hand = scene.kind === 'tiles' ? scene.hands[own.viewer!] : null;
  const text = hand
    ? speaker.say('chat.letters', { letters: styled(spacedLetters(hand), 'bold') })
    : speaker.say('chat.noLetters');
  const answer = { code: 'letters', toast: null, game };
  if (isPress) return { ...answer, toast: toastOf(text), messages: [] };
  if (!hand) return { ...answer, messages: [textMessage(visit, text)] };
  if (direct && canWhisper(visit)) return { ...answer, messages: whisper(visit, text) };
  // A bot often may not write to a member first, so the room is given the button as well.
  const button = gameButton(game, plain(speaker.say('button.letters')), 'letters');
  return {
    ...answer,
    messages: [textMessage(visit, speaker.say('chat.secretLetters'), [[button]]), ...whisper(visit, text)],
  };
}

export function refusalOutcome({ speaker, own }: Visit, refusal: Refusal): Outcome & { kind: 'refusal' } {
  const { code, facts } = refusal;
  // Which letters a word lacks would tell the room which of the others are in the hand.
  const told = own && !hidesLetters(own) ? facts : { ...facts, missing: [] };
  const reason =
    refusal instanceof ChatRefusal ? speaker.say(refusal.key, refusal.values) : refusalText(code, told, speaker);
  const advice = code === 'unreadable-move' && own && speaker.game(own.type).howToMove;
  return { kind: 'refusal', code, text: joined([reason, advice], ' ') };
}

export async function present(visit: Visit, outcome: Outcome): Promise<Presented> {
  const { isPress, direct, user, own } = visit;
  switch (outcome.kind) {
    case 'refusal': {
      const { code, text } = outcome;
      if (isPress) return { code, toast: toastOf(text), game: null, messages: [] };
      const message = textMessage(visit, direct ? text : joined([styled(nameOf(user), 'bold'), text], ': '));
      return { code, toast: null, game: own && (await publicView(visit, own)), messages: [message] };
    }
    case 'text': {
      const { code, text, buttons, game } = outcome;
      const messages = [textMessage(visit, text, buttons)];
      return { code, toast: null, game: game ? await publicView(visit, game) : null, messages };
    }
    case 'letters':
      return presentLetters(visit, await publicView(visit, outcome.game));
    case 'board': {
      const game = await publicView(visit, outcome.game);
      return { code: 'board', toast: null, game, messages: [await board(visit, game)] };
    }
    case 'deed': {
      const { code, hint } = outcome;
      const game = await publicView(visit, outcome.game);
      if (hint) return presentHint(visit, game, hint);
      return { code, toast: null, game, messages: [await board(visit, game, noteOn(visit, code, game))] };
    }
  }
}
