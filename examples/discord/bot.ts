import { InteractionResponseFlags, InteractionResponseType, verifyKeyMiddleware } from 'discord-interactions';
import express from 'express';
import { createClient, type Schema } from 'parlor/client';
import { discord } from './api.js';
import { ADMIN_PERMISSION } from './commands.js';

type User = { id: string; username: string; global_name?: string | null; bot?: boolean };
type Interaction = Record<'id' | 'application_id' | 'token' | 'channel_id' | 'locale', string> & {
  member?: { user: User; nick?: string | null; permissions: string };
  user?: User;
  context?: number;
  data: { name?: string; custom_id?: string; options?: Option[]; resolved?: { users?: Record<string, User> } };
};
type Option = { type: number; value: string };
type Message = Schema<'ChatMessage'>;

const { DISCORD_PUBLIC_KEY = '', PARLOR_URL, PARLOR_API_KEY, HOST = '127.0.0.1', PORT = '8080' } = process.env;
const parlor = createClient({ baseUrl: PARLOR_URL, apiKey: PARLOR_API_KEY });
const [STRING_OPTION, BOT_DM] = [3, 1];
const BUSY = 'The games are busy just now. Try again in a moment.';

const person = (user: User, nick?: string | null) => ({ id: user.id, name: nick ?? user.global_name ?? user.username });

function form({ text, png, buttons = [], mentions = [] }: Partial<Message>, secret = false): FormData {
  const users = mentions.filter((id) => /^\d+$/.test(id)); // A player may be from elsewhere.
  const content = [...users.map((id) => `<@${id}>`), text].join('\n').slice(0, 2000);
  const components = buttons.map((row) => ({
    type: 1,
    components: row.map(({ label, data }) => ({ type: 2, style: 2, label, custom_id: data })),
  }));
  const flags = secret ? InteractionResponseFlags.EPHEMERAL : undefined;
  const attachments = png ? [{ id: 0, filename: 'board.png' }] : [];
  const payload = { content, components, attachments, flags, allowed_mentions: { parse: [], users } };
  const body = new FormData();
  body.set('payload_json', JSON.stringify(payload));
  if (png) body.set('files[0]', new Blob([Buffer.from(png, 'base64')], { type: 'image/png' }), 'board.png');
  return body;
}

async function answer({ id, channel_id, locale, context, member, user, data }: Interaction, webhook: string) {
  const [button, direct] = [data.custom_id, context === BOT_DM];
  const words = (data.options ?? []).filter(({ type }) => type === STRING_OPTION).map(({ value }) => value);
  const opponent = Object.values(data.resolved?.users ?? {}).find(({ bot }) => !bot);
  const isAdmin = (BigInt(member?.permissions ?? 0) & ADMIN_PERMISSION) !== 0n;
  const reply = await parlor
    .chat(`discord:${channel_id}`, {
      eventId: id,
      user: { ...person(member?.user ?? user!, member?.nick), locale, isAdmin },
      ...(button ? { button } : { text: [`/${data.name}`, ...words].join(' ') }),
      opponent: opponent && person(opponent),
      ...{ direct, format: 'discord', commandsOnly: true, reactions: false },
    })
    .catch(console.error);
  const { toast, messages }: Pick<Schema<'ChatAnswer'>, 'toast' | 'messages'> = reply ?? { toast: BUSY, messages: [] };

  // The original is the pressed message, or a command's "thinking…". Everybody sees it, and an edit notifies nobody.
  const isSecret = ({ audience }: Message) => audience !== 'room' && !direct;
  const original = messages.find(
    (each) => !isSecret(each) && !each.mentions && (!button || button.startsWith(`${each.replaceKey}:`)),
  );
  if (original) await discord('PATCH', `${webhook}/messages/@original`, form(original));
  // Left in place, "thinking…" would turn into the first follow-up, and show a secret to all.
  else if (!button) await discord('DELETE', `${webhook}/messages/@original`);
  for (const each of messages) if (each !== original) await discord('POST', webhook, form(each, isSecret(each)));
  if (toast) await discord('POST', webhook, form({ text: toast }, true));
}

async function announce(channel: string, message: Message) {
  const { audience: recipient_id } = message;
  const to = recipient_id === 'room' ? channel : await discord('POST', '/users/@me/channels', { recipient_id });
  await discord('POST', `/channels/${to}/messages`, form(message));
}

const app = express().post('/interactions', verifyKeyMiddleware(DISCORD_PUBLIC_KEY), (request, response) => {
  const interaction = request.body as Interaction;
  const { DEFERRED_UPDATE_MESSAGE, DEFERRED_CHANNEL_MESSAGE_WITH_SOURCE } = InteractionResponseType;
  // Discord waits only three seconds, and the computer may think for longer, so the answer follows by webhook.
  response.json({ type: interaction.data.custom_id ? DEFERRED_UPDATE_MESSAGE : DEFERRED_CHANNEL_MESSAGE_WITH_SOURCE });
  answer(interaction, `/webhooks/${interaction.application_id}/${interaction.token}`).catch(console.error);
});
app.listen(Number(PORT), HOST, (error) => {
  if (error) throw error;
  console.log(`Ready at http://${HOST}:${PORT}/interactions`);
});

// What happens with no input: a timeout, a move made in another chat, a tournament's round, the week's winners.
for await (const { room, message } of parlor.announcements({
  format: 'discord',
  commandsOnly: true,
  onError: console.error,
})) {
  const channel = /^discord:(\d+)$/.exec(room)?.[1];
  if (channel) await announce(channel, message).catch(console.error);
}
