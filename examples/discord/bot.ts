import { InteractionResponseFlags, InteractionResponseType, verifyKeyMiddleware } from 'discord-interactions';
import express from 'express';
import { createClient, type Schema } from 'parlor/client';
import { discord } from './api.js';

type User = { id: string; username: string; global_name?: string | null };
type Interaction = Record<'id' | 'application_id' | 'token' | 'channel_id' | 'locale', string> & {
  member?: { user: User; nick?: string | null; permissions: string };
  user?: User;
  context?: number;
  data: { name?: string; custom_id?: string; options?: Option[]; resolved?: { users?: Record<string, User> } };
};
type Option = { type: number; value: string };

const { DISCORD_PUBLIC_KEY = '', PARLOR_URL, PARLOR_API_KEY, HOST = '127.0.0.1', PORT = '8080' } = process.env;
const parlor = createClient({ baseUrl: PARLOR_URL, apiKey: PARLOR_API_KEY });
const [STRING_OPTION, BOT_DM, MANAGE_MESSAGES] = [3, 1, 1n << 13n];

const person = (user: User, nick?: string | null) => ({ id: user.id, name: nick ?? user.global_name ?? user.username });

function form({ text, png, buttons = [] }: Partial<Schema<'ChatMessage'>>, secret = false): FormData {
  const components = buttons.map((row) => ({
    type: 1,
    components: row.map(({ label, data }) => ({ type: 2, style: 2, label, custom_id: data })),
  }));
  const flags = secret ? InteractionResponseFlags.EPHEMERAL : undefined;
  const attachments = png ? [{ id: 0, filename: 'board.png' }] : [];
  const payload = { content: text, components, attachments, flags, allowed_mentions: { parse: [] } };
  const body = new FormData();
  body.set('payload_json', JSON.stringify(payload));
  if (png) body.set('files[0]', new Blob([Buffer.from(png, 'base64')], { type: 'image/png' }), 'board.png');
  return body;
}

async function answer({ id, channel_id, locale, context, member, user, data }: Interaction, webhook: string) {
  const [button, direct] = [data.custom_id, context === BOT_DM];
  const words = (data.options ?? []).filter(({ type }) => type === STRING_OPTION).map(({ value }) => value);
  const [opponent] = Object.values(data.resolved?.users ?? {});
  const isAdmin = (BigInt(member?.permissions ?? 0) & MANAGE_MESSAGES) !== 0n;
  const { toast, messages } = await parlor.chat(`discord:${channel_id}`, {
    eventId: id,
    user: { ...person(member?.user ?? user!, member?.nick), locale, isAdmin },
    ...(button ? { button } : { text: [`/${data.name}`, ...words].join(' ') }),
    opponent: opponent && person(opponent),
    format: 'discord',
    direct,
  });

  // The original is the pressed message, or a command's "thinking…", which everybody sees.
  const isSecret = ({ audience }: Schema<'ChatMessage'>) => audience !== 'room' && !direct;
  const original = messages.find((each) => !isSecret(each) && (!button || button.startsWith(`${each.replaceKey}:`)));
  if (original) await discord('PATCH', `${webhook}/messages/@original`, form(original));
  else if (!button) await discord('DELETE', `${webhook}/messages/@original`);
  for (const each of messages) if (each !== original) await discord('POST', webhook, form(each, isSecret(each)));
  if (toast) await discord('POST', webhook, form({ text: toast }, true));
}

const app = express().post('/interactions', verifyKeyMiddleware(DISCORD_PUBLIC_KEY), (request, response) => {
  const interaction = request.body as Interaction;
  const webhook = `/webhooks/${interaction.application_id}/${interaction.token}`;
  const { DEFERRED_UPDATE_MESSAGE, DEFERRED_CHANNEL_MESSAGE_WITH_SOURCE } = InteractionResponseType;
  // Discord waits only three seconds, and the computer may think for longer, so the answer follows by webhook.
  response.json({ type: interaction.data.custom_id ? DEFERRED_UPDATE_MESSAGE : DEFERRED_CHANNEL_MESSAGE_WITH_SOURCE });
  answer(interaction, webhook)
    .catch((error) => {
      console.error(error);
      return discord(
        'POST',
        webhook,
        form({ text: 'Something went wrong. /board shows where the game stands.' }, true),
      );
    })
    .catch(console.error);
});
app.listen(Number(PORT), HOST, (error) => {
  if (error) throw error;
  console.log(`Ready at http://${HOST}:${PORT}/interactions`);
});

// What happens with no input, such as a player running out of time.
for await (const { room, messages = [] } of parlor.events({ format: 'discord', onError: console.error })) {
  const channel = room?.match(/^discord:(\d+)$/)?.[1];
  if (!channel) continue;
  for (const each of messages) await discord('POST', `/channels/${channel}/messages`, form(each)).catch(console.error);
}
