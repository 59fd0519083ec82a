import { Bot, type Context, InputFile } from 'grammy';
import type { User } from 'grammy/types';
import { createClient, type Schema, unwrap } from 'parlor/client';

const { TELEGRAM_TOKEN, TELEGRAM_API_ROOT, PARLOR_URL, PARLOR_API_KEY } = process.env;
if (!TELEGRAM_TOKEN) throw new Error('Set TELEGRAM_TOKEN to the token that @BotFather gave you.');

const bot = new Bot(TELEGRAM_TOKEN, { client: { apiRoot: TELEGRAM_API_ROOT } });
const parlor = createClient({ baseUrl: PARLOR_URL, apiKey: PARLOR_API_KEY });

// Only the message, since a network error's details hold the URL, and so the token.
const report = (error: unknown) => console.error(String(error));
const person = (user: User) => ({ id: String(user.id), name: `${user.first_name} ${user.last_name ?? ''}`.trim() });

/** Sends the message to a room (`telegram:CHAT` or `telegram:CHAT:TOPIC`), or edits an earlier one into it. */
async function deliver(room: string, { text, png, buttons = [], audience }: Schema<'ChatMessage'>, editId?: number) {
  const [, chat = '', topic] = audience === 'room' ? room.split(':') : ['', audience];
  const inline_keyboard = buttons.map((row) => row.map(({ label, data }) => ({ text: label, callback_data: data })));
  const reply_markup = { inline_keyboard };
  const extra = { parse_mode: 'HTML', reply_markup, message_thread_id: topic ? Number(topic) : undefined } as const;
  if (!png) return bot.api.sendMessage(chat, text, extra);
  const media = new InputFile(Buffer.from(png, 'base64'), 'board.png');
  if (!editId) return bot.api.sendPhoto(chat, media, { caption: text, ...extra });
  return bot.api.editMessageMedia(chat, editId, { type: 'photo', media, caption: text, parse_mode: 'HTML' }, extra);
}

/** Whom a command challenges: a member whom it mentions by name, or whose message it replies to. */
function opponentOf(ctx: Context) {
  const replied = ctx.message?.reply_to_message;
  const user = ctx.entities('text_mention')[0]?.user ?? (replied?.forum_topic_created ? undefined : replied?.from);
  return user && !user.is_bot && user.id !== ctx.from?.id ? person(user) : undefined;
}

bot.on(['message:text', 'callback_query:data'], async (ctx) => {
  if (!ctx.chat || ctx.from.is_bot) return; // Anonymous admins and channels all share one bot's id.
  const room = `telegram:${ctx.chat.id}${ctx.msg?.is_topic_message ? `:${ctx.msg.message_thread_id}` : ''}`;
  const [text, button, direct] = [ctx.message?.text, ctx.callbackQuery?.data, ctx.chat.type === 'private'];
  const mayAbort = !direct && (text?.startsWith('/') || button?.endsWith(':abort'));
  const member = mayAbort ? await ctx.getAuthor().catch(() => undefined) : undefined;
  const isAdmin = member?.status === 'creator' || member?.status === 'administrator';

  const answer = await parlor.chat(room, {
    eventId: String(ctx.update.update_id),
    user: { ...person(ctx.from), locale: ctx.from.language_code, isAdmin },
    opponent: opponentOf(ctx),
    format: 'telegram',
    botName: ctx.me.username,
    text,
    button,
    direct,
  });

  // One failure must not cost the rest: a press may be too old to answer, and a member may have blocked the bot.
  if (button) await ctx.answerCallbackQuery({ text: answer.toast ?? undefined, show_alert: true }).catch(report);
  for (const message of answer.messages) {
    const replacesPressed = message.replaceKey && button?.startsWith(message.replaceKey);
    await deliver(room, message, replacesPressed ? ctx.msgId : undefined).catch(report);
  }
});

// A group gets a new id when it becomes a supergroup. It keeps its leaderboards.
bot.on('message:migrate_from_chat_id', async (ctx) => {
  const params = { path: { room: `telegram:${ctx.chat.id}` } };
  await unwrap(
    parlor.PUT('/v1/rooms/{room}', { params, body: { ladder: `telegram:${ctx.msg.migrate_from_chat_id}` } }),
  );
});

bot.catch(({ error }) => report(error));
void bot.start({ onStart: ({ username }) => console.log(`@${username} is ready.`) });

// What happens with no input, such as a player running out of time.
for await (const { room, messages = [] } of parlor.events({ format: 'telegram', onError: report })) {
  if (room?.startsWith('telegram:')) for (const message of messages) await deliver(room, message).catch(report);
}
