import { GrammyError, InputFile, type Api } from 'grammy';
import type { ReactionTypeEmoji } from 'grammy/types';
import { LRUCache } from 'lru-cache';
import { PLATFORMS } from '../../../core/chat/platforms/platforms.js';
import { ROOM } from '../../../core/chat/replies/board-message.js';
import { placeOf, type Connector, type Envelope, type Hitch, type Letter } from '../connector.js';
import { mentionsIn } from '../letters.js';

const USER_ID = /^\d+$/;
const MOST_MENTIONS = 50;
const BELL = '🔔';
const GROUP_MESSAGES_A_MINUTE = 20;
/** Reactions leave so much of a group's minute to boards. */
const KEPT_FOR_BOARDS = 8;

/** A secret goes to its user's private chat, whose id is theirs. */
function addressOf({ room, audience }: Envelope): { chat: string; thread?: string; isRoom: boolean } {
  const place = placeOf(room);
  return audience === ROOM || audience === place.chat ? { ...place, isRoom: true } : { chat: audience, isRoom: false };
}

/** A group's topics share its limits, and edits and reactions are taken to count. */
export function routeOnTelegram(envelope: Envelope): ReturnType<Connector['route']> {
  const { chat } = addressOf(envelope);
  const inGroup = GROUP_MESSAGES_A_MINUTE - (envelope.isReaction ? KEPT_FOR_BOARDS : 0);
  const limits = [
    { name: 'telegram', count: envelope.isReaction ? 20 : 30, ms: 1000 },
    { name: `telegram ${chat}`, count: 1, ms: 1000 },
    ...(chat.startsWith('-') ? [{ name: `telegram group ${chat}`, count: inGroup, ms: 60_000 }] : []),
  ];
  return { lane: chat, limits };
}

/** Chats that allow no reactions, where the emoji is a reply. */
const withoutReactions = new LRUCache<string, true>({ max: 10_000, ttl: 3_600_000 });

function react(api: Api, chat: number, messageId: number, emoji: string): Promise<unknown> {
  if (withoutReactions.has(String(chat)))
    return api.sendMessage(chat, emoji, { reply_parameters: { message_id: messageId } });
  return api.setMessageReaction(chat, messageId, [{ type: 'emoji', emoji: emoji as ReactionTypeEmoji['emoji'] }]);
}

export async function sendToTelegram(api: Api, letter: Letter): Promise<unknown> {
  const { png, buttons = [], cause } = letter;
  const { chat: address, thread, isRoom } = addressOf(letter);
  // A player from elsewhere has no chat here.
  if (!(isRoom ? /^-?\d+$/ : USER_ID).test(address)) return;
  const [chat, messageId] = [Number(address), Number(cause?.messageId)];
  if (letter.isReaction) return react(api, chat, messageId, letter.text);

  const { captionLimit, textLimit } = PLATFORMS.telegram;
  const spare = ((png ? captionLimit : textLimit) - letter.text.replace(/<[^>]+>/g, '').length) / ` ${BELL}`.length;
  const bells = mentionsIn(letter, USER_ID, Math.min(spare, MOST_MENTIONS)).map(
    (id) => ` <a href="tg://user?id=${id}">${BELL}</a>`,
  );
  const text = letter.text + bells.join('');
  const media = png === undefined ? undefined : new InputFile(Buffer.from(png, 'base64'), 'board.png');
  const reply_markup = {
    inline_keyboard: buttons.map((row) => row.map(({ label, data }) => ({ text: label, callback_data: data }))),
  };
  const parse_mode = 'HTML';

  // An edit cannot take a picture away.
  if (letter.isEdit && (media || !cause?.hasPicture)) {
    const editing = media
      ? api.editMessageMedia(chat, messageId, { type: 'photo', media, caption: text, parse_mode }, { reply_markup })
      : api.editMessageText(chat, messageId, text, { parse_mode, reply_markup });
    return editing.catch((error: unknown) => {
      if (!(error instanceof GrammyError && error.description.includes('not modified'))) throw error;
    });
  }
  const comment = isRoom && cause?.replyPath;
  const rest = {
    parse_mode,
    reply_markup: buttons.length > 0 ? reply_markup : undefined,
    message_thread_id: thread === undefined ? undefined : Number(thread),
    reply_parameters: comment ? { message_id: Number(comment), allow_sending_without_reply: true } : undefined,
  } as const;
  return media ? api.sendPhoto(chat, media, { caption: text, ...rest }) : api.sendMessage(chat, text, rest);
}

export function telegramHitch(error: unknown, { room }: Letter): Hitch {
  if (!(error instanceof GrammyError)) return { kind: 'later' };
  const { error_code: status, description, parameters } = error;
  const moved = parameters.migrate_to_chat_id;
  if (moved !== undefined) return { kind: 'moved', to: room.replace(/:[^:]+/, `:${moved}`) };
  if (description.includes('REACTION_INVALID')) {
    withoutReactions.set(placeOf(room).chat, true);
    return { kind: 'later', ms: 0 };
  }
  if (status === 429) return { kind: 'later', ms: (parameters.retry_after ?? 1) * 1000 };
  if (status === 403 || /(chat|thread) not found|TOPIC_(CLOSED|DELETED)/i.test(description)) return { kind: 'gone' };
  return { kind: status === 400 || status === 413 ? 'refused' : 'later' };
}
