import { Bot, type Context, GrammyError, InputFile } from 'grammy';
import type { Message, ReactionTypeEmoji, User } from 'grammy/types';
import { createClient, type Schema, unwrap } from 'parlor/client';

const { TELEGRAM_TOKEN, TELEGRAM_API_ROOT, PARLOR_URL, PARLOR_API_KEY } = process.env;
if (!TELEGRAM_TOKEN) throw new Error('Set TELEGRAM_TOKEN to the token that @BotFather gave you.');

const bot = new Bot(TELEGRAM_TOKEN, { client: { apiRoot: TELEGRAM_API_ROOT } });
const parlor = createClient({ baseUrl: PARLOR_URL, apiKey: PARLOR_API_KEY });
const BUSY = 'The games are busy just now. Try again in a moment.';

/** Only the message, since a network error's details hold the token. 403 is a member who has not started the bot. */
function report(error: unknown) {
  if (!(error instanceof GrammyError && error.error_code === 403)) console.error(String(error));
}
const person = (user: User) => ({ id: String(user.id), name: `${user.first_name} ${user.last_name ?? ''}`.trim() });

/** Sends the message to a room (`telegram:CHAT` or `telegram:CHAT:TOPIC`). `cause` is what was typed or pressed. */
function deliver(room: string, message: Schema<'ChatMessage'>, cause?: Message, button?: string) {
  const { png, buttons = [], audience, replaceKey } = message;
  const mentions = message.mentions?.filter((id) => /^\d+$/.test(id)) ?? []; // A player may be from elsewhere.
  const [, chat = '', topic] = room.split(':');
  const text = message.text + mentions.map((id) => ` <a href="tg://user?id=${id}">🔔</a>`).join('');
  const inline_keyboard = buttons.map((row) => row.map(({ label, data }) => ({ text: label, callback_data: data })));
  const look = { parse_mode: 'HTML', reply_markup: { inline_keyboard } } as const;
  const media = png && new InputFile(Buffer.from(png, 'base64'), 'board.png');
  const send = (to: string, where = {}) =>
    media
      ? bot.api.sendPhoto(to, media, { caption: text, ...look, ...where })
      : bot.api.sendMessage(to, text, { ...look, ...where });
  if (audience !== 'room' && audience !== chat) return send(audience);

  // An edit notifies nobody, and cannot take a picture away.
  const edited = cause && button?.startsWith(`${replaceKey}:`) && mentions.length === 0 && cause.message_id;
  if (edited && media)
    return bot.api.editMessageMedia(chat, edited, { type: 'photo', media, caption: text, parse_mode: 'HTML' }, look);
  if (edited && !cause.photo) return bot.api.editMessageText(chat, edited, text, look);
  if (topic) return send(chat, { message_thread_id: Number(topic) });
  // Only a reply shows among the comments under a channel's post.
  const reply_parameters = { message_id: cause?.message_id, allow_sending_without_reply: true };
  return send(chat, cause?.message_thread_id ? { reply_parameters } : {});
}

/** Whose message this one replies to. A topic's messages "reply" to its opening, and comments to a channel's post. */
function repliedTo({ message }: Context) {
  const replied = message?.reply_to_message;
  return replied?.forum_topic_created || replied?.sender_chat ? undefined : replied?.from;
}

bot.on(['message:text', 'callback_query:data'], async (ctx) => {
  if (!ctx.chat || ctx.from.is_bot || ctx.message?.sender_chat) return; // Channels and anonymous admins have no id.
  const room = `telegram:${ctx.chat.id}${ctx.msg?.is_topic_message ? `:${ctx.msg.message_thread_id}` : ''}`;
  const [text, button, direct] = [ctx.message?.text, ctx.callbackQuery?.data, ctx.chat.type === 'private'];
  const mayNeedAdmin = !direct && (button ? /^(do:|t_)|:abort$/.test(button) : /^[/@]/.test(text!));
  const member = mayNeedAdmin ? await ctx.getAuthor().catch(report) : undefined;
  const isAdmin = member?.status === 'creator' || member?.status === 'administrator';
  const other = ctx.entities('text_mention')[0]?.user ?? repliedTo(ctx);

  const answer = await parlor
    .chat(room, {
      eventId: String(ctx.update.update_id),
      user: { ...person(ctx.from), locale: ctx.from.language_code, isAdmin },
      opponent: other && !other.is_bot && other.id !== ctx.from.id ? person(other) : undefined,
      ...{ text, button, direct, format: 'telegram', botName: ctx.me.username },
      ...{ replyToBot: repliedTo(ctx)?.id === ctx.me.id, reactions: !button },
    })
    .catch(report);

  // One failure must not cost the rest: a press may be too old to answer, and a group may allow no reactions.
  const toast = answer ? (answer.toast ?? undefined) : BUSY;
  if (button) await ctx.answerCallbackQuery({ text: toast, show_alert: true }).catch(report);
  else if (!answer && (direct || text!.startsWith('/'))) await deliver(room, { text: BUSY, audience: 'room' }, ctx.msg);
  const emoji = text && (answer?.reaction as ReactionTypeEmoji['emoji'] | undefined);
  if (emoji)
    await ctx
      .react(emoji)
      .catch(() => ctx.reply(emoji, { reply_parameters: { message_id: ctx.msgId! } }).catch(report));
  for (const message of answer?.messages ?? []) await deliver(room, message, ctx.msg, button).catch(report);
});

// A group gets a new id when it becomes a supergroup. The key makes an update that comes twice move it once.
bot.on('message:migrate_from_chat_id', async (ctx) => {
  const room = `telegram:${ctx.msg.migrate_from_chat_id}`;
  const params = { path: { room }, header: { 'Idempotency-Key': `move-${room}` } };
  await unwrap(parlor.POST('/v1/rooms/{room}/move', { params, body: { to: `telegram:${ctx.chat.id}` } }));
});

async function registerCommands(locale?: 'ru' | 'zh') {
  const { commands } = await unwrap(parlor.GET('/v1/chat/commands', { params: { query: { locale } } }));
  const menu = (...kinds: string[]) =>
    commands
      .filter(({ name, kind }) => /^\w{1,32}$/.test(name) && kinds.includes(kind))
      .map(({ name, description }) => ({ command: name, description }));
  const scope = { type: 'all_chat_administrators' } as const;
  await bot.api.setMyCommands(menu('game', 'player'), { language_code: locale });
  await bot.api.setMyCommands(menu('game', 'player', 'admin'), { language_code: locale, scope });
}

for (const locale of [undefined, 'ru', 'zh'] as const) await registerCommands(locale).catch(report);
bot.catch(({ error }) => report(error));
void bot.start({ onStart: ({ username }) => console.log(`Ready as @${username}`) });

// What happens with no input: a timeout, a move made in another chat, a tournament's round, the week's winners.
for await (const { room, message } of parlor.announcements({ format: 'telegram', onError: report })) {
  if (room.startsWith('telegram:')) await deliver(room, message).catch(report);
}
