import type { Api } from 'grammy';
import type {
  CallbackQuery,
  Chat as TelegramChat,
  Message,
  Update as TelegramUpdate,
  User,
  UserFromGetMe,
} from 'grammy/types';
import { LRUCache } from 'lru-cache';
import type { Schema } from '../../../contract/index.js';
import type { Desk } from '../desk.js';

const ADMIN_KEPT_MS = 30_000;
const PRESENT = ['member', 'administrator', 'restricted'];

const personOf = (user: User): { id: string; name: string } => ({
  id: String(user.id),
  name: `${user.first_name} ${user.last_name ?? ''}`.trim(),
});

/** A topic's messages "reply" to its opening, and comments to a channel's post. Neither is meant as a reply. */
function repliedTo({ reply_to_message: replied }: Message): User | undefined {
  return replied?.forum_topic_created || replied?.sender_chat ? undefined : replied?.from;
}

/** Puts Telegram's updates into Parlor's words. */
export class TelegramUpdates {
  /** Telegram gives no id for an `@username`, so those who have spoken are remembered. */
  private readonly usernames = new LRUCache<string, User>({ max: 50_000 });
  private readonly admins = new LRUCache<string, boolean>({ max: 10_000, ttl: ADMIN_KEPT_MS });

  constructor(
    private readonly api: Api,
    private readonly desk: Desk,
    private readonly me: UserFromGetMe,
  ) {}

  /** Gives whether the update may be confirmed. */
  take({ update_id, message, callback_query: press, my_chat_member: change }: TelegramUpdate): Promise<boolean> {
    const { desk, me } = this;
    const chat = (message ?? press?.message ?? change)?.chat;
    if (!chat || chat.type === 'channel') return Promise.resolve(true);
    const [from, to] = [message?.migrate_from_chat_id ?? chat.id, message?.migrate_to_chat_id ?? chat.id];

    // A move takes its turn in the new chat, ahead of what is said there.
    return desk.inTurn(String(to), async () => {
      if (from !== to) return desk.courier.move(`telegram:${from}`, `telegram:${to}`);
      const isAdded = change
        ? PRESENT.includes(change.new_chat_member.status) && !PRESENT.includes(change.old_chat_member.status)
        : message?.new_chat_members?.some(({ id }) => id === me.id);
      if (isAdded && chat.type !== 'private')
        return desk.greet(`telegram:${chat.id}`, { botName: me.username }, (change ?? message)!.from?.language_code);
      if (press?.data) return this.answerPress(String(update_id), press);
      // Channels and anonymous admins have no id of their own.
      if (message?.text && message.from && !message.from.is_bot && !message.sender_chat)
        return this.answerText(String(update_id), message);
    });
  }

  private async answerText(eventId: string, message: Message): Promise<void> {
    const { text = '', from, message_id, message_thread_id, is_topic_message } = message;
    const { room, input } = await this.arrivalOf(message, from!, /^[/／@]|@\w+$/.test(text));
    const other = this.memberNamedIn(message) ?? repliedTo(message);
    await this.desk.answer({
      room,
      input: {
        ...{ ...input, eventId, text, reactions: true, replyToBot: repliedTo(message)?.id === this.me.id },
        opponent: other && !other.is_bot && other.id !== from!.id ? personOf(other) : undefined,
      },
      // Only a reply shows among the comments under a channel's post.
      cause: {
        messageId: String(message_id),
        replyPath: message_thread_id && !is_topic_message ? String(message_id) : undefined,
      },
    });
  }

  private async answerPress(eventId: string, { id, data, from, message: pressed }: CallbackQuery): Promise<void> {
    const message = pressed as Message;
    const { room, input } = await this.arrivalOf(message, from, !/^g_\w+:\d+:(?!abort)/.test(data!));
    const messageId = String(message.message_id);
    const { toast, game, messages } = await this.desk.answer({
      room,
      input: { ...input, eventId, button: data, reactions: false, replyToBot: false },
      cause: {
        messageId,
        hasPicture: 'photo' in message,
        replyPath: message.message_thread_id && !message.is_topic_message ? messageId : undefined,
      },
      showsToast: true,
    });
    // A bot may not write first, so the press itself opens the private chat.
    const opensChat = !input.direct && game?.daily && messages.some(({ audience }) => audience === input.user.id);
    const shown = opensChat
      ? { url: `https://t.me/${this.me.username}?start=board` }
      : toast
        ? { text: toast, show_alert: true }
        : {};
    // A press can be answered only for some seconds, so a failure is final.
    this.api.answerCallbackQuery(id, shown).catch(() => undefined);
  }

  private async arrivalOf(
    { chat, is_topic_message, message_thread_id }: Message,
    from: User,
    mayNeedAdmin: boolean,
  ): Promise<{ room: string; input: Schema<'ChatInput'> }> {
    if (from.username) this.usernames.set(`${chat.id} @${from.username.toLowerCase()}`, from);
    const [group, direct] = [`telegram:${chat.id}`, chat.type === 'private'];
    const user = {
      ...personOf(from),
      locale: from.language_code,
      isAdmin: !direct && mayNeedAdmin && (await this.isAdmin(chat, from)),
    };
    return {
      room: is_topic_message ? `${group}:${message_thread_id}` : group,
      input: { user, direct, botName: this.me.username, ladder: is_topic_message && !direct ? group : undefined },
    };
  }

  private memberNamedIn({ entities = [], text = '', chat }: Message): User | undefined {
    const linked = entities.find((entity) => entity.type === 'text_mention');
    const typed = text.toLowerCase().match(/(?<=\s)@\w+/g) ?? [];
    return linked?.user ?? typed.map((name) => this.usernames.get(`${chat.id} ${name}`)).find(Boolean);
  }

  private async isAdmin(chat: TelegramChat, user: User): Promise<boolean> {
    const key = `${chat.id} ${user.id}`;
    if (!this.admins.has(key)) {
      const member = await this.api.getChatMember(chat.id, user.id).catch(() => undefined);
      if (member) this.admins.set(key, ['creator', 'administrator'].includes(member.status));
    }
    return this.admins.get(key) ?? false;
  }
}
