import type { WebClient } from '@slack/web-api';
import { LRUCache } from 'lru-cache';
import type { Schema } from '../../../contract/index.js';
import type { Desk, Update } from '../desk.js';
import { perMinute } from './client.js';
import type { SlackSender } from './sending.js';

interface Place {
  ts?: string;
  thread_ts?: string;
  parent_user_id?: string;
}

interface SlackEvent extends Place {
  type: string;
  subtype?: string;
  channel: string;
  channel_type?: string;
  user?: string;
  bot_id?: string;
  text?: string;
}

interface Press {
  user: { id: string; name?: string };
  channel?: { id: string };
  message?: Place;
  container?: { is_ephemeral?: boolean; thread_ts?: string };
  actions?: { action_id: string; action_ts?: string }[];
  trigger_id: string;
}

type SlashCommand = Record<'channel_id' | 'user_id' | 'user_name' | 'text' | 'trigger_id' | 'response_url', string>;

export const LOOK_UPS = perMinute('users.info', 100);
const PERSON_KEPT_MS = 600_000;
const ENTITIES: Record<string, string> = { '&amp;': '&', '&lt;': '<', '&gt;': '>' };

/** Puts Socket Mode's envelopes into Parlor's words. */
export class SlackUpdates {
  /** Slack's events name nobody, and look-ups are limited. A bot has no `person`. */
  private readonly people = new LRUCache<string, { person?: Schema<'ChatUser'>; at: number }>({ max: 50_000 });

  constructor(
    private readonly web: WebClient,
    private readonly desk: Desk,
    private readonly sender: SlackSender,
    private readonly bot: { botId: string; ladder: string },
  ) {}

  /** Gives whether the envelope may be acknowledged. */
  async take(type: string, body: unknown): Promise<boolean> {
    const { desk } = this;
    if (type === 'slash_commands')
      return desk.inTurn((body as SlashCommand).channel_id, () => this.answerCommand(body as SlashCommand));
    if (type === 'interactive')
      return desk.inTurn((body as Press).channel?.id ?? '', () => this.answerPress(body as Press));
    const { event } = body as { event?: SlackEvent };
    return !event || desk.inTurn(event.channel, () => this.answerEvent(event));
  }

  private async answerEvent(event: SlackEvent): Promise<void> {
    const { type, subtype, channel, channel_type, user, text, ts = '', bot_id } = event;
    const { botId } = this.bot;
    if (user === botId && (type === 'member_joined_channel' || subtype === 'channel_join'))
      return this.desk.greet(`slack:${channel}`, this.bot);
    const isTyped = ['message', 'app_mention'].includes(type) && [undefined, 'thread_broadcast'].includes(subtype);
    if (!isTyped || !user || !text || bot_id || user === botId) return;
    const direct = channel_type ? channel_type === 'im' : channel.startsWith('D');
    const input = { eventId: ts, text, direct, reactions: true, replyToBot: event.parent_user_id === botId };
    await this.answer(this.roomOf(channel, event), { id: user }, input, { messageId: ts });
  }

  private async answerPress({ user, channel, message, container, actions, trigger_id }: Press): Promise<void> {
    if (!channel || !actions?.[0]) return;
    const isEphemeral = container?.is_ephemeral ?? false;
    // An ephemeral message can be in a DM between two people, and the bot's ordinary ones cannot.
    const direct =
      channel.id.startsWith('D') && (!isEphemeral || (await this.sender.privateChannelOf(user.id)) === channel.id);
    const input = { eventId: trigger_id, button: actions[0].action_id, direct };
    await this.answer(this.roomOf(channel.id, message ?? container), user, input, {
      messageId: isEphemeral ? undefined : message?.ts,
      isEphemeral,
    });
  }

  private async answerCommand({
    channel_id,
    user_id,
    user_name,
    text,
    trigger_id,
    response_url,
  }: SlashCommand): Promise<void> {
    // A slash command can be sent in a DM between two people, whose id starts with D too.
    const direct = channel_id.startsWith('D') && (await this.sender.privateChannelOf(user_id)) === channel_id;
    const input = { eventId: trigger_id, text: `/${text.trim().replace(/^[/!]/, '') || 'help'}`, direct };
    await this.answer(`slack:${channel_id}`, { id: user_id, name: user_name }, input, { replyPath: response_url });
  }

  /** A thread is a room of its own, unless it hangs from one of the bot's messages: then it holds replies to the bot. */
  private roomOf(channel: string, { ts, thread_ts, parent_user_id }: Place = {}): string {
    const isOwnRoom = thread_ts && thread_ts !== ts && parent_user_id !== this.bot.botId;
    return `slack:${channel}${isOwnRoom ? `:${thread_ts}` : ''}`;
  }

  private async answer(
    room: string,
    sender: Press['user'],
    input: Omit<Update['input'], 'user'>,
    cause: Update['cause'],
  ): Promise<void> {
    const { botId, ladder } = this.bot;
    const otherId = [...(input.text ?? '').matchAll(/<@(\w+)/g)]
      .map(([, id]) => id!)
      .find((id) => id !== botId && id !== sender.id);
    const [user, other] = await Promise.all([
      this.personOf(sender),
      otherId === undefined ? undefined : this.personOf({ id: otherId }),
    ]);
    if (!user) return;
    const text = input.text?.replace(/&(amp|lt|gt);/g, (entity) => ENTITIES[entity]!);
    const opponent = other && { id: other.id, name: other.name };
    const whole = {
      reactions: false,
      replyToBot: false,
      ...input,
      text,
      user,
      opponent,
      botId,
      ladder: input.direct ? undefined : ladder,
    };
    await this.desk.answer({ room, input: whole, cause });
  }

  /** Somebody who cannot be looked up just now can still play. */
  private async personOf({ id, name }: Press['user']): Promise<Schema<'ChatUser'> | undefined> {
    const { pace, service } = this.desk.term;
    const isKnown = service.now() - (this.people.get(id)?.at ?? 0) < PERSON_KEPT_MS;
    if (!isKnown && pace.waitMs([LOOK_UPS]) === 0) {
      const { user } = await pace
        .spend([LOOK_UPS], () => this.web.users.info({ user: id, include_locale: true }))
        .catch(() => ({ user: undefined }));
      const person = {
        id,
        name: user?.profile?.display_name || user?.real_name || user?.name,
        locale: user?.locale,
        isAdmin: user?.is_admin,
      };
      if (user) this.people.set(id, { person: user.is_bot ? undefined : person, at: service.now() });
    }
    const known = this.people.get(id);
    return known ? known.person : { id, name };
  }
}
