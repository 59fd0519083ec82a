import {
  WebAPIHTTPError,
  WebAPIPlatformError,
  WebAPIRateLimitedError,
  type KnownBlock,
  type WebClient,
} from '@slack/web-api';
import { LRUCache } from 'lru-cache';
import { ROOM } from '../../../core/chat/replies/board-message.js';
import { placeOf, REQUEST_MS, type Connector, type Envelope, type Hitch, type Letter } from '../connector.js';
import type { Desk } from '../desk.js';
import { mentionsIn } from '../letters.js';
import { BAD_TOKEN, lackingScopes, perMinute, slackErrorOf } from './client.js';
import { SCOPES } from './scopes.js';

const USER_ID = /^[A-Z\d]+$/;
const MOST_MENTIONS = 100;
const REACTION_NAMES: Record<string, string> = { '👍': '+1', '🔥': 'fire', '🏆': 'trophy' };
export const UPLOADS = perMinute('files.upload', 100);
/** Counted as they are queued. Past this, new boards are drawn in text, so that none waits for the workspace's uploads. */
export const PICTURES = perMinute('pictures', 50);
export const EDITS = perMinute('chat.update', 50);
/** Slack refuses a picture until it has processed the upload. If it never does, the rest is sent without it. */
const TRIES_WITH_PICTURE = 4;
const GONE = /^(channel_not_found|not_in_channel|is_archived|user_not_in_channel|user_not_found|restricted_action)/;
const PASSING = /^(internal_error|fatal_error|service_unavailable|request_timeout|rate_?limited)$/;

class PictureNotReady extends Error {}

const section = (text: string): KnownBlock => ({ type: 'section', text: { type: 'mrkdwn', text, verbatim: true } });

function contentOf(letter: Letter, fileId?: string): { text: string; blocks: KnownBlock[] } {
  const called = mentionsIn(letter, USER_ID, MOST_MENTIONS)
    .map((id) => `<@${id}>`)
    .join(' ');
  const blocks: KnownBlock[] = [
    ...[called, letter.text].filter(Boolean).map(section),
    ...(fileId ? [{ type: 'image', slack_file: { id: fileId }, alt_text: 'The board' } as const] : []),
    ...(letter.buttons ?? []).map((row) => ({
      type: 'actions' as const,
      elements: row.map(({ label, data }) => ({
        type: 'button' as const,
        text: { type: 'plain_text' as const, text: label },
        action_id: data,
      })),
    })),
  ];
  return { text: `${called} ${letter.text}`.trim(), blocks };
}

const isSecret = ({ audience, cause }: Envelope): boolean => audience !== ROOM && !cause?.direct;

export class SlackSender {
  /** By letter, so that a retry uploads nothing again. */
  private readonly uploads = new LRUCache<string, { fileId?: string; refusals: number }>({ max: 1000 });
  private readonly privateChannels = new LRUCache<string, string>({ max: 20_000 });

  constructor(
    private readonly web: WebClient,
    private readonly desk: Desk,
  ) {}

  canUpload(): boolean {
    return this.desk.term.pace.waitMs([PICTURES]) === 0;
  }

  expect({ png }: Letter): void {
    if (png !== undefined) this.desk.term.pace.count([PICTURES]);
  }

  route(envelope: Envelope): ReturnType<Connector['route']> {
    const { chat } = placeOf(envelope.room);
    if (envelope.isReaction) return { lane: chat, limits: [perMinute('reactions.add', 50)] };
    // In a DM a secret is an ordinary message.
    if (isSecret(envelope) && !chat.startsWith('D'))
      return { lane: `${chat} ${envelope.audience}`, limits: [perMinute('chat.postEphemeral', 100)] };
    return { lane: chat, limits: [{ name: `slack ${chat}`, count: 1, ms: 1000 }] };
  }

  /** The user's DM with the bot, if it can be opened. */
  async privateChannelOf(userId: string): Promise<string | undefined> {
    if (!this.privateChannels.has(userId)) {
      const opened = await this.web.conversations.open({ users: userId }).catch(() => undefined);
      this.privateChannels.set(userId, opened?.channel?.id);
    }
    return this.privateChannels.get(userId);
  }

  async send(letter: Letter): Promise<unknown> {
    const { chat: channel } = placeOf(letter.room);
    const { cause } = letter;
    if (letter.isReaction)
      return this.web.reactions.add({ channel, timestamp: cause!.messageId!, name: REACTION_NAMES[letter.text]! });
    // A player from elsewhere cannot be reached here.
    if (isSecret(letter) && !USER_ID.test(letter.audience)) return;
    const upload = await this.upload(letter);
    const fileId = upload && upload.refusals < TRIES_WITH_PICTURE ? upload.fileId : undefined;
    try {
      return await this.post(letter, contentOf(letter, fileId));
    } catch (error) {
      if (fileId && slackErrorOf(error) === 'invalid_blocks') {
        upload!.refusals++;
        throw new PictureNotReady();
      }
      if (!cause?.replyPath || !GONE.test(slackErrorOf(error))) throw error;
      return this.askForInvitation(cause.replyPath);
    }
  }

  hitchOf(error: unknown): Hitch {
    if (error instanceof WebAPIRateLimitedError) return { kind: 'later', ms: error.retryAfter * 1000 };
    if (error instanceof PictureNotReady) return { kind: 'later', ms: 500 };
    if (error instanceof WebAPIHTTPError && [400, 404, 413].includes(error.statusCode)) return { kind: 'refused' };
    const code = slackErrorOf(error);
    if (code === '' || PASSING.test(code) || BAD_TOKEN.test(code)) return { kind: 'later' };
    this.tellOfScope(error);
    return { kind: GONE.test(code) ? 'gone' : 'refused' };
  }

  private tellOfScope(error: unknown): void {
    if (error instanceof WebAPIPlatformError && error.data.error === 'missing_scope')
      this.desk.term.tell('warn', lackingScopes((error.data as { needed?: string }).needed ?? SCOPES.join(', ')));
  }

  private async upload({ id, png }: Letter): Promise<{ fileId?: string; refusals: number } | undefined> {
    if (png === undefined || this.uploads.has(id)) return this.uploads.get(id);
    const { pace } = this.desk.term;
    const waitMs = pace.waitMs([UPLOADS]);
    if (waitMs > 0) throw new WebAPIRateLimitedError(waitMs / 1000);
    try {
      const { files } = await pace.spend([UPLOADS], () =>
        this.web.filesUploadV2({ file: Buffer.from(png, 'base64'), filename: 'board.png' }),
      );
      this.uploads.set(id, { fileId: files[0]?.files?.[0]?.id, refusals: 0 });
    } catch (error) {
      if (this.hitchOf(error).kind === 'later') throw error;
      this.uploads.set(id, { refusals: 0 });
    }
    return this.uploads.get(id);
  }

  private async post(letter: Letter, content: ReturnType<typeof contentOf>): Promise<unknown> {
    const { chat } = this.web;
    const { pace } = this.desk.term;
    const { chat: channel, thread: thread_ts } = placeOf(letter.room);
    if (isSecret(letter)) {
      const own = (letter.toOwnChat || channel.startsWith('D')) && (await this.privateChannelOf(letter.audience));
      if (!own || (own !== channel && !letter.toOwnChat))
        return chat.postEphemeral({ ...content, channel, thread_ts, user: letter.audience });
      return chat.postMessage({
        ...content,
        channel: own,
        thread_ts: own === channel ? thread_ts : undefined,
        unfurl_links: false,
      });
    }
    const ts = letter.isEdit ? letter.cause?.messageId : undefined;
    // The workspace's edits are few, so past their limit a board is posted anew and waits for no other channel.
    if (ts && pace.waitMs([EDITS]) === 0) return pace.spend([EDITS], () => chat.update({ ...content, channel, ts }));
    return chat.postMessage({ ...content, channel, thread_ts, unfurl_links: false });
  }

  /** A slash command reaches the bot from channels that it cannot write in. */
  private async askForInvitation(url: string): Promise<void> {
    const text = this.desk.term.service.messages.speakerFor('en').text('bot.inviteMe');
    const request = { method: 'POST', headers: { 'Content-Type': 'application/json' }, body: JSON.stringify({ text }) };
    await fetch(url, { ...request, signal: AbortSignal.timeout(REQUEST_MS) }).then(
      (response) => response.body?.cancel(),
      () => undefined,
    );
  }
}
