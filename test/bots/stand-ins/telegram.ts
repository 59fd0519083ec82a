import {
  bodyOf,
  chatOf,
  demand,
  isPng,
  listen,
  type Member,
  newLog,
  parsed,
  rawApp,
  withoutEntities,
} from './common.js';
import { specOf } from './spec.js';

const TOKEN = '123:test';
const ME = { id: 999, is_bot: true, first_name: 'Parlor', username: 'ParlorBot' };
/** Of the few emoji that Telegram takes as reactions. */
const REACTIONS = ['👍', '👎', '❤', '🔥', '🎉', '🏆'];
const MENTION = /<a href="tg:\/\/user\?id=(\d+)">([^<>]+)<\/a>/g;

/** A post that a channel's discussion group was sent. Every comment under it is a reply to it. */
export const CHANNEL_POST = {
  message_id: 77,
  from: { id: 777000, is_bot: false, first_name: 'Telegram' },
  sender_chat: { id: -1009, type: 'channel' },
  is_automatic_forward: true,
};

/** What a reader sees of Telegram HTML. */
export function telegramText(html: string): string {
  const bare = html.replace(/<(b|pre)>([^<>]*)<\/\1>/g, '$2').replace(MENTION, '$2');
  demand(!/[<>]|&(?!amp;|lt;|gt;)/.test(bare), "can't parse entities");
  return withoutEntities(bare);
}

export const telegramUser = ({ id, name, locale }: Member) => ({
  id: Number(id),
  is_bot: false,
  first_name: name,
  language_code: locale,
});

const checkSpec = specOf('telegram', { isForm: true });
const STRUCTURED = ['reply_markup', 'reply_parameters', 'media'];

export async function telegramStandIn({ now = Date.now, privacy = false } = {}) {
  const log = newLog(now);
  const opened: string[] = [];
  let poll: object;
  const [updates, presses, menus] = [new Map(), new Map(), new Map()];
  const [admins, chats, withoutReactions] = [new Set(), new Set(), new Set()];
  let wake = () => {};

  function checked(fields, files, html, photo?) {
    const keyboard = parsed(fields.reply_markup)?.inline_keyboard ?? [];
    demand(fields.parse_mode === 'HTML' || !/[<&]/.test(html), 'the tags would show');
    const text = telegramText(html);
    demand(text.length > 0 && text.length <= (photo ? 1024 : 4096), 'text is empty or too long');
    demand(keyboard.flat().length <= 100 && keyboard.every((row) => row.length <= 8), 'too many buttons');
    const buttons = keyboard.flat().map((button) => ({ label: button.text, data: button.callback_data }));
    demand(
      buttons.every(({ label, data }) => label && Buffer.byteLength(data) <= 64),
      'BUTTON_DATA_INVALID',
    );
    if (photo) demand(isPng(files[photo.replace('attach://', '')]), 'IMAGE_PROCESS_FAILED');
    return { text, buttons, hasPicture: Boolean(photo), notified: [...html.matchAll(MENTION)].map(([, id]) => id) };
  }
  const refusal = (status: number, description: string, parameters?: object) =>
    Object.assign(new Error(description), { status, parameters });

  /** One message a second in a chat, 20 a minute in a group and 30 a second in all. Edits and reactions count. */
  function requireAdmitted(method: string, chatId?: string | number) {
    const chat = chatId?.toString();
    const inGroup = chat?.startsWith('-') ? [[`group ${chat}`, 20, 60_000] as [string, number, number]] : [];
    const trouble: any =
      log.traffic.trouble?.({ method, chat }) ||
      (/^(send|edit|setMessage)/.test(method) && log.admit(['all', 30, 1000], [chat!, 1, 1000], ...inGroup));
    if (trouble === 'down') throw refusal(502, 'Bad Gateway');
    if (typeof trouble === 'object') throw refusal(trouble.status, trouble.description, trouble.parameters);
    if (trouble) throw refusal(429, 'Too Many Requests', { retry_after: trouble });
  }
  function post({ chat_id, message_thread_id, reply_parameters }, content) {
    if (!chats.has(Number(chat_id))) throw refusal(403, "Forbidden: bot can't initiate conversation with a user");
    const room = ['telegram', chat_id, message_thread_id].filter(Boolean).join(':');
    return { message_id: Number(log.post(room, { ...content, replyTo: parsed(reply_parameters)?.message_id }).id) };
  }
  function toEdit({ chat_id, message_id }) {
    const message = log.messages.find(
      ({ id, room }) => id === String(message_id) && room.split(':')[1] === String(chat_id),
    );
    demand(message, 'message to edit not found');
    return message!;
  }

  const methods = {
    getMe: () => ({ ...ME, can_read_all_group_messages: !privacy }),
    deleteWebhook: () => true,
    // An update stays until a later offset confirms it.
    async getUpdates({ offset, timeout }) {
      const own = (poll = {});
      wake();
      for (const id of updates.keys()) if (id < offset) updates.delete(id);
      if (updates.size === 0 && timeout) await new Promise<void>((resolve) => (wake = resolve));
      if (poll !== own) throw refusal(409, 'Conflict: terminated by other getUpdates request');
      return [...updates.values()].slice(0, 100);
    },
    getChatMember: ({ user_id }) => ({ status: admins.has(user_id) ? 'administrator' : 'member' }),
    setMyCommands({ commands, scope, language_code = '' }) {
      demand(commands.length <= 100 && /^([a-z]{2})?$/.test(language_code), 'bad list of commands');
      for (const { command, description } of commands) {
        demand(/^[a-z0-9_]{1,32}$/.test(command) && description && description.length <= 256, 'BOT_COMMAND_INVALID');
      }
      menus.set(
        `${scope?.type ?? 'default'}:${language_code}`,
        Object.fromEntries(commands.map((each) => [each.command, each.description])),
      );
    },
    sendMessage: (fields, files) => post(fields, checked(fields, files, fields.text)),
    sendPhoto: (fields, files) => post(fields, checked(fields, files, fields.caption, fields.photo)),
    editMessageMedia(fields, files) {
      const { caption, media, parse_mode } = parsed(fields.media);
      log.edit(toEdit(fields), checked({ ...fields, parse_mode }, files, caption, media) as any);
    },
    editMessageText(fields, files) {
      demand(!toEdit(fields).hasPicture, 'there is no text in the message to edit');
      log.edit(toEdit(fields), checked(fields, files, fields.text) as any);
    },
    setMessageReaction({ chat_id, message_id, reaction: [{ emoji }] }) {
      demand(REACTIONS.includes(emoji), 'REACTION_INVALID');
      if (withoutReactions.has(chat_id)) throw refusal(400, 'Bad Request: REACTION_INVALID');
      log.reactions.set(String(message_id), emoji);
    },
    answerCallbackQuery({ callback_query_id, text = '', url }) {
      if (url) opened.push(url);
      demand(text.length <= 200, 'MESSAGE_TOO_LONG');
      const { room, onlyFor } = presses.get(callback_query_id);
      if (text) log.post(room, { text, onlyFor });
    },
  };
  const app = rawApp().post('/:bot/:method', async (request, response) => {
    try {
      if (request.params.bot !== `bot${TOKEN}`) throw refusal(401, 'Unauthorized');
      const { fields, files } = bodyOf(request);
      const structured = STRUCTURED.filter((name) => name in fields).map((name) => [name, parsed(fields[name])]);
      checkSpec(request.params.method, { ...fields, ...Object.fromEntries(structured) });
      requireAdmitted(request.params.method, fields.chat_id);
      response.json({ ok: true, result: (await methods[request.params.method](fields, files)) ?? true });
    } catch (error: any) {
      // One with a status is the chat's doing, and no fault of the bot's.
      if (!error.status) log.faults.push(`${request.params.method}: ${error.message}`);
      const error_code = error.status ?? 400;
      response
        .status(error_code)
        .json({ ok: false, error_code, description: error.message, parameters: error.parameters });
    }
  });

  function deliver(update) {
    const numbered = { update_id: Number(log.newId()), ...update };
    updates.set(numbered.update_id, numbered);
    wake();
    return numbered;
  }

  /** In privacy mode, and with another bot the last to speak, only a command that names this bot or a reply to it. */
  const passesPrivacy = ({ text, reply_to_message }) =>
    /^\/\w+@ParlorBot\b/.test(text) || reply_to_message?.from === ME;

  function chat({ owner = undefined as Member | undefined, topic = 0, privacy = false, reactions = true } = {}) {
    const id = owner ? Number(owner.id) : -Number(log.newId());
    const where = {
      date: 1,
      chat: { id, type: owner ? 'private' : 'supergroup' },
      ...(topic && { is_topic_message: true, message_thread_id: topic }),
    };
    const room = `telegram:${id}${topic ? `:${topic}` : ''}`;
    chats.add(id);
    if (!reactions) withoutReactions.add(id);
    const from = (member: Member) => {
      if (member.isAdmin) admins.add(Number(member.id));
      return telegramUser(member);
    };
    function type(member: Member, text: string, { replyToBot = undefined, ...more } = {}) {
      const reply = replyToBot && { reply_to_message: { from: ME } };
      const message = {
        message_id: Number(log.newId()),
        ...where,
        from: from(member),
        text,
        ...(reply as any),
        ...more,
      };
      if (!privacy || passesPrivacy(message)) deliver({ message });
      return String(message.message_id);
    }
    const view = chatOf(log, room, {
      type,
      command: (member, name, text = '', opponent) =>
        type(
          member,
          `/${name}@ParlorBot ${text}`.trim(),
          opponent && ({ reply_to_message: { from: from(opponent) } } as any),
        ),
      press(member, pressed, data) {
        const message = { message_id: Number(pressed.id), ...where, ...(pressed.hasPicture && { photo: [{}] }) };
        const queryId = log.newId();
        presses.set(queryId, { room, onlyFor: member.id });
        deliver({ callback_query: { id: queryId, from: from(member), data, message } });
      },
    });
    return {
      ...view,
      id,
      addBot(member: Member) {
        const [old_chat_member, new_chat_member] = ['left', 'member'].map((status) => ({ status, user: ME }));
        deliver({ my_chat_member: { ...where, from: from(member), old_chat_member, new_chat_member } });
        deliver({ message: { message_id: 1, ...where, from: from(member), new_chat_members: [ME] } });
      },
      update: (member: Member, fields) =>
        deliver({ message: { message_id: 1, ...where, from: from(member), ...fields } }),
    };
  }

  const { url, close } = await listen(app);
  return {
    ...log,
    close,
    chat,
    deliver,
    menus,
    opened,
    updates,
    variables: { PARLOR_TELEGRAM_TOKEN: TOKEN, PARLOR_TELEGRAM_API: url },
  };
}
