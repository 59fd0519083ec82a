import { setTimeout as sleep } from 'node:timers/promises';
import type { types, webApi } from '@slack/bolt';
import type { Schema } from 'parlor/client';

const TRIES_WITH_PICTURE = 5;
const plain = (text: string) => ({ type: 'plain_text', text }) as const;
const section = (text: string) => ({ type: 'section', text: { type: 'mrkdwn', text, verbatim: true } }) as const;

async function picture(slack: webApi.WebClient, png: string): Promise<types.ImageBlock> {
  const { files } = await slack.filesUploadV2({ file: Buffer.from(png, 'base64'), filename: 'board.png' });
  return { type: 'image', slack_file: { id: files[0]!.files![0]!.id! }, alt_text: 'The board' };
}

/** Sends the message to a room (`slack:CHANNEL` or `slack:CHANNEL:THREAD`), or edits the one at `ts` into it. */
export async function deliver(slack: webApi.WebClient, room: string, message: Schema<'ChatMessage'>, ts?: string) {
  const { png, buttons = [], audience, mentions = [] } = message;
  const [, channel = '', thread_ts] = room.split(':');
  // A player may be from elsewhere, with an id that is not Slack's.
  const called = mentions.flatMap((id) => (/^[A-Z\d]+$/.test(id) ? `<@${id}>` : [])).join(' ');
  let blocks: types.KnownBlock[] = [
    ...[called, message.text].filter(Boolean).map(section),
    ...(png ? [await picture(slack, png)] : []),
    ...buttons.map((row) => ({
      type: 'actions' as const,
      elements: row.map(({ label, data }) => ({ type: 'button' as const, text: plain(label), action_id: data })),
    })),
  ];
  const isSecret = audience !== 'room' && !channel.startsWith('D');
  for (let tries = 1; ; tries++) {
    const content = { channel, blocks, text: `${called} ${message.text}`.trim() };
    try {
      if (isSecret) return await slack.chat.postEphemeral({ ...content, thread_ts, user: audience });
      // An edit notifies nobody.
      if (ts && !called) return await slack.chat.update({ ...content, ts });
      return await slack.chat.postMessage({ ...content, thread_ts, unfurl_links: false });
    } catch (error) {
      // Slack refuses a picture until it has processed the upload. If it never does, the rest is sent without it.
      if (!png || !String(error).includes('invalid_blocks') || tries > TRIES_WITH_PICTURE) throw error;
      if (tries === TRIES_WITH_PICTURE) blocks = blocks.filter(({ type }) => type !== 'image');
      await sleep(125 * 2 ** tries);
    }
  }
}
