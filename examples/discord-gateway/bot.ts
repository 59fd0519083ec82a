import { ButtonStyle, Client, ComponentType, Events, MessageFlags, Partials, Routes, type User } from 'discord.js';
import { createClient, type Schema } from 'parlor/client';
import { ADMIN_PERMISSION, slashCommands } from '../discord/commands.js';

type Message = Schema<'ChatMessage'>;

const { DISCORD_TOKEN, DISCORD_API_ROOT = 'https://discord.com/api', PARLOR_URL, PARLOR_API_KEY } = process.env;
if (!DISCORD_TOKEN) throw new Error("Set DISCORD_TOKEN to your bot's token.");

const client = new Client({
  intents: ['Guilds', 'GuildMessages', 'DirectMessages', 'MessageContent'],
  partials: [Partials.Channel], // Without it no private message arrives.
  rest: { api: DISCORD_API_ROOT },
});
const parlor = createClient({ baseUrl: PARLOR_URL, apiKey: PARLOR_API_KEY });
const TRAITS = { format: 'discord', commandsOnly: false } as const;
const BUSY: Message = { text: 'The games are busy just now. Try again in a moment.', audience: 'room' };

const person = (user?: User | null) => (user && !user.bot ? { id: user.id, name: user.displayName } : undefined);
const chat = (channel: string, input: Schema<'ChatInput'>) =>
  parlor.chat(`discord:${channel}`, { ...input, ...TRAITS, botId: client.user!.id }).catch(console.error);

/** A player may be from elsewhere. */
const isDiscordId = (id: string) => /^\d+$/.test(id);
const payload = ({ text, png, buttons = [], mentions = [] }: Omit<Message, 'audience'>) => ({
  content: [...mentions.filter(isDiscordId).map((id) => `<@${id}>`), text].join('\n').slice(0, 2000),
  components: buttons.map((row) => ({
    type: ComponentType.ActionRow,
    components: row.map(
      ({ label, data }) =>
        ({ type: ComponentType.Button, style: ButtonStyle.Secondary, label, customId: data }) as const,
    ),
  })),
  files: png ? [{ attachment: Buffer.from(png, 'base64'), name: 'board.png' }] : [],
  allowedMentions: { parse: [], users: mentions.filter(isDiscordId) },
});

/** Only an interaction can be answered in secret, so here what is for one user goes to their private chat. */
async function send(channelId: string, message: Message) {
  const channel = await (message.audience === 'room'
    ? client.channels.fetch(channelId)
    : client.users.createDM(message.audience));
  if (channel?.isSendable()) await channel.send(payload(message));
}

client.on(Events.MessageCreate, async (message) => {
  const { id, author, member, channelId, content: text, mentions, guild } = message;
  if (author.bot || message.system || !text) return;
  const isAdmin = member?.permissionsIn(channelId).has(ADMIN_PERMISSION);
  const other = [...mentions.users.values(), mentions.repliedUser].find(
    (user) => person(user) && user!.id !== author.id,
  );
  const answer = await chat(channelId, {
    ...{ eventId: id, text, direct: !guild, opponent: person(other), reactions: true },
    user: { ...person(author)!, locale: guild?.preferredLocale, isAdmin },
    replyToBot: mentions.repliedUser?.id === client.user!.id,
  });
  const isForBot = !guild || text.startsWith('/') || mentions.users.has(client.user!.id);
  // One failure must not cost the rest: a member may take no private messages.
  if (answer?.reaction) await message.react(answer.reaction).catch(console.error);
  for (const each of answer?.messages ?? (isForBot ? [BUSY] : [])) await send(channelId, each).catch(console.error);
});

client.on(Events.InteractionCreate, async (interaction) => {
  if (!interaction.isButton() && !interaction.isChatInputCommand()) return;
  const { id, user, locale, channelId, guildId, memberPermissions } = interaction;
  const button = interaction.isButton() ? interaction.customId : undefined;
  const command = interaction.isChatInputCommand() ? interaction : undefined;
  // Discord waits only three seconds, and the computer may think for longer.
  await (interaction.isButton() ? interaction.deferUpdate() : interaction.deferReply());
  const answer = await chat(channelId, {
    ...{ eventId: id, button, direct: !guildId, reactions: false, replyToBot: false },
    user: { ...person(user)!, locale, isAdmin: memberPermissions?.has(ADMIN_PERMISSION) },
    text: command && `/${command.commandName} ${command.options.getString('text') ?? ''}`,
    opponent: person(command?.options.getUser('member')),
  });
  const [messages, toast] = answer ? [answer.messages, answer.toast] : [[], BUSY.text];

  // The original is the pressed message, or a command's "thinking…". Everybody sees it, and an edit notifies nobody.
  const isSecret = ({ audience }: Message) => audience !== 'room' && guildId !== null;
  const original = messages.find(
    (each) => !isSecret(each) && !each.mentions && (!button || button.startsWith(`${each.replaceKey}:`)),
  );
  if (original) await interaction.editReply({ ...payload(original), attachments: [] });
  // Left in place, "thinking…" would turn into the first follow-up, and show a secret to all.
  else if (command) await interaction.deleteReply();
  for (const each of messages.filter((each) => each !== original)) {
    await interaction.followUp({ ...payload(each), flags: isSecret(each) ? MessageFlags.Ephemeral : undefined });
  }
  if (toast) await interaction.followUp({ ...payload({ text: toast }), flags: MessageFlags.Ephemeral });
});

client.on(Events.Error, console.error);
client.once(Events.ClientReady, async ({ application, user }) => {
  await client.rest.put(Routes.applicationCommands(application.id), { body: await slashCommands(parlor) });
  console.log(`Ready as ${user.tag}`);
});
await client.login(DISCORD_TOKEN);

// What happens with no input: a timeout, a move made in another chat, a tournament's round, the week's winners.
for await (const { room, message } of parlor.announcements({ ...TRAITS, onError: console.error })) {
  const channel = /^discord:(\d+)$/.exec(room)?.[1];
  if (channel) await send(channel, message).catch(console.error);
}
