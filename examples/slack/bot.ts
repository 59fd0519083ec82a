import { App, type BlockButtonAction } from '@slack/bolt';
import { createClient, type Schema } from 'parlor/client';
import { deliver } from './deliver.js';

type Input = Pick<Schema<'ChatInput'>, 'eventId' | 'text' | 'button' | 'replyToBot'>;
type Place = { ts?: string; thread_ts?: string; parent_user_id?: string };

const { SLACK_BOT_TOKEN: token, SLACK_APP_TOKEN: appToken, SLACK_API_URL, PARLOR_URL, PARLOR_API_KEY } = process.env;
if (!token || !appToken) throw new Error('Set SLACK_BOT_TOKEN (xoxb-…) and SLACK_APP_TOKEN (xapp-…).');

const app = new App({ token, appToken, socketMode: true, clientOptions: { slackApiUrl: SLACK_API_URL } });
const parlor = createClient({ baseUrl: PARLOR_URL, apiKey: PARLOR_API_KEY });
const { user_id: botId } = await app.client.auth.test();
const REACTIONS: Record<string, string> = { '👍': '+1', '🔥': 'fire', '🏆': 'trophy' };
const BUSY = 'The games are busy just now. Try again in a moment.';

// Slack's events name nobody, and it limits look-ups, so each is kept for some minutes.
const people = new Map<string, Schema<'ChatUser'> | undefined>();
setInterval(() => people.clear(), 600_000);
async function person(id: string) {
  if (!people.has(id)) {
    const { user = {} } = await app.client.users.info({ user: id, include_locale: true });
    const name = user.profile?.display_name || user.real_name;
    people.set(id, user.is_bot ? undefined : { id, name, locale: user.locale, isAdmin: user.is_admin });
  }
  return people.get(id);
}

/** A thread is a room of its own, unless it hangs from one of the bot's messages: then it holds replies to the bot. */
function roomOf(channel: string, { ts, thread_ts, parent_user_id }: Place = {}) {
  return `slack:${channel}${thread_ts && thread_ts !== ts && parent_user_id !== botId ? `:${thread_ts}` : ''}`;
}

/** `ts` is the message that was typed or pressed. */
async function answer(room: string, userId: string, input: Input, ts?: string) {
  const [channel, { text = '', button }] = [room.split(':')[1]!, input];
  const otherId = [...text.matchAll(/<@(\w+)/g)].map(([, id]) => id).find((id) => id !== botId && id !== userId);
  const [user, other] = [await person(userId), otherId ? await person(otherId) : undefined];
  if (!user) return;
  const [direct, reactions] = [channel.startsWith('D'), Boolean(ts && text)];
  const opponent = other && { id: other.id, name: other.name };
  const reply = await parlor
    .chat(room, { replyToBot: false, ...input, user, opponent, direct, reactions, botId, format: 'slack' })
    .catch(console.error);

  const isForBot = button || direct || /^[!/]/.test(text) || text.startsWith(`<@${botId}`);
  const toast = reply
    ? reply.toast?.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;')
    : isForBot && BUSY;
  if (toast) await deliver(app.client, room, { text: toast, audience: userId }).catch(console.error);
  const name = reactions && REACTIONS[reply?.reaction ?? ''];
  if (name) await app.client.reactions.add({ channel, timestamp: ts!, name }).catch(console.error);
  for (const message of reply?.messages ?? []) {
    await deliver(app.client, room, message, button?.startsWith(`${message.replaceKey}:`) ? ts : undefined);
  }
}

app.message(async ({ message }) => {
  if ((message.subtype && message.subtype !== 'thread_broadcast') || !message.text) return;
  const { channel, user, text, ts } = message;
  const replyToBot = (message as Place).parent_user_id === botId;
  await answer(roomOf(channel, message), user, { eventId: ts, text, replyToBot }, ts);
});

// Slack waits only three seconds for `ack`, and the computer may think for longer.
app.action<BlockButtonAction>(/./, async ({ ack, action, body: { channel, user, message, trigger_id } }) => {
  await ack();
  await answer(roomOf(channel!.id, message), user.id, { eventId: trigger_id, button: action.action_id }, message?.ts);
});

app.command('/parlor', async ({ ack, respond, command: { channel_id, user_id, text, trigger_id } }) => {
  await ack();
  await answer(roomOf(channel_id), user_id, { eventId: trigger_id, text: `/${text.trim() || 'help'}` }).catch(
    (error) => {
      if (!/not_in_channel|channel_not_found/.test(String(error))) throw error;
      return respond(`I cannot write here. Add me with /invite <@${botId}>, and then send !board.`);
    },
  );
});

await app.start();
console.log('Ready');

// What happens with no input: a timeout, a move made in another chat, a tournament's round, the week's winners.
for await (const { room, message } of parlor.announcements({ format: 'slack', onError: console.error })) {
  if (room.startsWith('slack:')) await deliver(app.client, room, message).catch(console.error);
}
