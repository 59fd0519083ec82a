import { DiscordAPIError, RateLimitError, type RequestData, type REST } from '@discordjs/rest';
import { ButtonStyle, ComponentType, MessageFlags, RESTJSONErrorCodes, Routes } from 'discord-api-types/v10';
import { LRUCache } from 'lru-cache';
import { PLATFORMS } from '../../../core/chat/platforms/platforms.js';
import { ROOM } from '../../../core/chat/replies/board-message.js';
import { placeOf, type Connector, type Envelope, type Hitch, type Letter } from '../connector.js';
import type { Desk } from '../desk.js';
import { mentionsIn } from '../letters.js';

const SNOWFLAKE = /^\d+$/;
/** `<@id> ` at its longest. */
const MENTION_LENGTH = 24;
const {
  UnknownWebhook,
  InvalidWebhookToken,
  UnknownMessage,
  UnknownChannel,
  UnknownUser,
  CannotSendMessagesToThisUser,
  MissingPermissions,
} = RESTJSONErrorCodes;

const hasCode = (error: unknown, ...codes: number[]): boolean =>
  error instanceof DiscordAPIError && codes.includes(error.code as number);
const goesToOwnChat = ({ audience, cause }: Envelope): boolean => audience !== ROOM && !cause?.direct;

/** Answers to interactions have limits of their own, which the library follows by Discord's headers. */
export function routeOnDiscord(envelope: Envelope): ReturnType<Connector['route']> {
  const { chat } = placeOf(envelope.room);
  if (envelope.cause?.replyPath) return { lane: `${chat} interactions`, limits: [] };
  const lane = goesToOwnChat(envelope) ? `user ${envelope.audience}` : chat;
  // Of 50 a second, some are left for look-ups.
  const overall = { name: 'discord', count: envelope.isReaction ? 25 : 40, ms: 1000 };
  const own = envelope.isReaction
    ? { name: `discord reactions ${lane}`, count: 1, ms: 250 }
    : { name: `discord ${lane}`, count: 5, ms: 5000 };
  return { lane, limits: [overall, own] };
}

function requestOf(letter: Letter, more: object = {}): RequestData {
  const { text, png, buttons = [] } = letter;
  const users = mentionsIn(letter, SNOWFLAKE, (PLATFORMS.discord.textLimit - text.length) / MENTION_LENGTH);
  const body = {
    content: [users.map((id) => `<@${id}>`).join(' '), text].filter(Boolean).join('\n'),
    components: buttons.map((row) => ({
      type: ComponentType.ActionRow,
      components: row.map(({ label, data }) => ({
        type: ComponentType.Button,
        style: ButtonStyle.Secondary,
        label,
        custom_id: data,
      })),
    })),
    attachments: png ? [{ id: '0', filename: 'board.png' }] : [],
    allowed_mentions: { parse: [], users },
    ...more,
  };
  return {
    body,
    files: png ? [{ name: 'board.png', contentType: 'image/png', data: Buffer.from(png, 'base64') }] : [],
  };
}

export class DiscordSender {
  /** By user. */
  private readonly privateChannels = new LRUCache<string, string>({ max: 20_000 });

  constructor(
    private readonly rest: REST,
    private readonly desk: Desk,
  ) {}

  async send(letter: Letter): Promise<unknown> {
    const { rest } = this;
    const { id, room, audience, text, cause } = letter;
    const { chat } = placeOf(room);
    if (letter.isReaction)
      return rest.put(Routes.channelMessageOwnReaction(chat, cause!.messageId!, encodeURIComponent(text)));
    if (cause?.replyPath) {
      try {
        return await this.answerInteraction(letter, cause.replyPath as `/${string}`);
      } catch (error) {
        // An interaction can be answered for 15 minutes. After that the letter goes as any other.
        if (!hasCode(error, UnknownWebhook, InvalidWebhookToken)) throw error;
      }
    }
    // A room or a player from elsewhere has no channel here.
    if (!SNOWFLAKE.test(goesToOwnChat(letter) ? audience : chat)) return;
    const channel = goesToOwnChat(letter) ? await this.privateChannelOf(audience) : chat;
    // With the nonce, Discord itself drops a letter that is sent again after a crash.
    return rest.post(Routes.channelMessages(channel), requestOf(letter, { nonce: id, enforce_nonce: true }));
  }

  hitchOf(error: unknown): Hitch {
    if (error instanceof RateLimitError)
      return { kind: 'later', ms: Math.max(error.retryAfter, error.timeToReset, 100) };
    if (!(error instanceof DiscordAPIError) || error.status === 401) return { kind: 'later' };
    if (error.code === MissingPermissions) {
      this.desk.term.tell(
        'warn',
        'The bot lacks a permission in a channel. Press Edit Channel, then Permissions, and allow it to Send Messages, Attach Files and Add Reactions.',
      );
      return { kind: 'refused' };
    }
    return {
      kind:
        error.status === 403 || hasCode(error, UnknownChannel, UnknownUser, CannotSendMessagesToThisUser)
          ? 'gone'
          : 'refused',
    };
  }

  private async answerInteraction(letter: Letter, webhook: `/${string}`): Promise<unknown> {
    const original = `${webhook}/messages/@original` as const;
    if (letter.isEdit) return this.rest.patch(original, { ...requestOf(letter), auth: false });
    // Left in place, "thinking…" would turn into the first follow-up, and show a secret to all.
    if (letter.endsPlaceholder) {
      await this.rest.delete(original, { auth: false }).catch((error: unknown) => {
        if (!hasCode(error, UnknownMessage)) throw error;
      });
    }
    const flags = goesToOwnChat(letter) ? MessageFlags.Ephemeral : undefined;
    return this.rest.post(webhook, { ...requestOf(letter, { flags }), auth: false });
  }

  private async privateChannelOf(userId: string): Promise<string> {
    if (!this.privateChannels.has(userId)) {
      const { id } = (await this.rest.post(Routes.userChannels(), { body: { recipient_id: userId } })) as {
        id: string;
      };
      this.privateChannels.set(userId, id);
    }
    return this.privateChannels.get(userId)!;
  }
}
