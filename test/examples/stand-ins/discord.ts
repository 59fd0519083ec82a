import { generateKeyPairSync, sign } from 'node:crypto';
import { readFileSync } from 'node:fs';
import express from 'express';
import { WebSocketServer } from 'ws';
import { packageFile } from '../../../src/package-files.js';
import { bodyOf, chatOf, demand, isPng, listen, type Member, newLog, parsed, rawApp } from './common.js';

const [TOKEN, APP, GUILD, ADMIN_ROLE] = ['a-test-token', '1', '2', '3'];
export const BOT = { id: '999', username: 'Parlor', discriminator: '0', bot: true };
const PERMISSIONS = {
  react: 6n,
  view: 10n,
  send: 11n,
  manageMessages: 13n,
  attach: 15n,
  history: 16n,
  sendInThreads: 38n,
};
const INTENTS = { guildMessages: 1 << 9, directMessages: 1 << 12, messageContent: 1 << 15 };
const MANAGE_MESSAGES = String(1n << PERMISSIONS.manageMessages);
const [TEXT, DM, THREAD] = [0, 1, 11];
const EPHEMERAL = 64;

const userOf = ({ id, name }: Member) => ({ id, username: `user${id}`, discriminator: '0', global_name: name });

/** The bot is granted what the invitation link in `readme` asks for. With an `endpoint` it has no gateway connection. */
export async function discordStandIn(readme: string, endpoint?: string) {
  const granted = BigInt(/permissions=(\d+)/.exec(readFileSync(packageFile(readme), 'utf8'))![1]);
  const { publicKey, privateKey } = generateKeyPairSync('ed25519');
  const log = newLog();
  const [interactions, channels] = [new Map<string, any>(), new Map<string, any>()];
  const commands: any[] = [];
  /** Statuses with which the next requests are turned away. */
  const hitches: number[] = [];
  let gateway: { intents: number; dispatch(name: string, data): void };

  function checked(request) {
    const { fields, files } = bodyOf(request);
    const {
      content,
      components = [],
      attachments = [],
      flags = 0,
      allowed_mentions,
    } = parsed(fields.payload_json ?? fields);
    const buttons = components
      .flatMap((row) => row.components)
      .map(({ label, custom_id }) => ({ label, data: custom_id }));
    demand(content && content.length <= 2000, 'content is empty or too long');
    demand(components.length <= 5 && components.every((row) => row.components.length <= 5), 'too many buttons');
    demand(
      buttons.every(({ label, data }) => label.length <= 80 && data.length <= 100),
      'a button is too long',
    );
    demand(new Set(buttons.map(({ data }) => data)).size === buttons.length, 'custom_id is duplicated');
    demand(
      attachments.every(({ id }) => isPng(files[`files[${id}]`])),
      'an attachment is missing',
    );
    demand(
      (allowed_mentions?.users ?? []).every((id) => /^\d+$/.test(id)),
      'a mention is not a snowflake',
    );
    const named = [...content.matchAll(/<@(\d+)>|@(everyone|here)/g)].map(([, id, all]) => id ?? all);
    const notified = named.filter(
      (id) => allowed_mentions?.parse?.length !== 0 || allowed_mentions.users?.includes(id),
    );
    return {
      text: content,
      buttons,
      hasPicture: attachments.length > 0,
      notified,
      isEphemeral: (flags & EPHEMERAL) !== 0,
    };
  }
  // Whoever could see the original still can, whatever flags the edit has.
  const edit = (original, { isEphemeral, ...content }) => log.edit(original, { ...content, isThinking: false } as any);
  const asMessage = ({ id, room }) => ({ id, channel_id: room.split(':')[1], author: BOT, content: '', type: 0 });

  function requireBot(request, ...needs: (keyof typeof PERMISSIONS)[]) {
    demand(request.get('Authorization') === `Bot ${TOKEN}`, 'unauthorized');
    if (channels.get(request.params.channel)?.type === DM) return;
    for (const need of needs) demand((granted >> PERMISSIONS[need]) & 1n, `Missing Permissions: ${need}`);
  }
  function openDM(user) {
    const id = `9${user.id}`;
    if (!channels.has(id)) channels.set(id, { id, type: DM, recipients: [user] });
    return channels.get(id);
  }
  function acknowledge(interaction, type: number) {
    demand(type === (interaction.original ? 6 : 5), `the reply of type ${type} was not expected`);
    interaction.original ??= log.post(interaction.room, { text: '', isThinking: true });
  }

  const api = express.Router();
  const route = (method: string, path: string, handle) =>
    api[method](path, async (request, response) => {
      // Discord may block such a request, and does not always.
      if (!/^DiscordBot \(\S+, \S+\)/.test(request.get('User-Agent'))) log.faults.push('User-Agent is not DiscordBot');
      const hitch = hitches.shift();
      if (hitch)
        return response
          .status(hitch)
          .set(hitch === 429 ? { 'Retry-After': '1' } : {})
          .json({ retry_after: 1 });
      try {
        const interaction = interactions.get(request.params.token);
        await interaction?.answered;
        const result = handle(request, interaction);
        if (result) response.json(result);
        else response.status(204).end();
      } catch (error: any) {
        log.faults.push(`${request.method} ${request.path}: ${error.message}`);
        response.status(400).json({ message: error.message });
      }
    });

  route('post', '/interactions/:id/:token/callback', (request, interaction) =>
    acknowledge(interaction, bodyOf(request).fields.type),
  );
  route('patch', '/webhooks/:app/:token/messages/:original', (request, { original }) =>
    asMessage(edit(original, checked(request))),
  );
  route('delete', '/webhooks/:app/:token/messages/:original', (_, { original }) => void (original.isThinking = false));
  route('post', '/webhooks/:app/:token', (request, { room, userId, original }) => {
    const content = checked(request);
    // The first follow-up to "thinking…" takes its place, and so its visibility.
    if (original.isThinking) return asMessage(edit(original, content));
    return asMessage(log.post(room, { ...content, onlyFor: content.isEphemeral ? userId : undefined }));
  });
  route('get', '/channels/:channel', (request) => {
    requireBot(request, 'view');
    return channels.get(request.params.channel);
  });
  route('post', '/channels/:channel/messages', (request) => {
    const [{ id, type }, content] = [channels.get(request.params.channel), checked(request)];
    requireBot(
      request,
      'view',
      type === THREAD ? 'sendInThreads' : 'send',
      ...(content.hasPicture ? ['attach' as const] : []),
    );
    return asMessage(log.post(`discord:${id}`, content));
  });
  route('put', '/channels/:channel/messages/:message/reactions/:emoji/:me', (request) => {
    requireBot(request, 'react', 'history');
    log.reactions.set(request.params.message, request.params.emoji);
  });
  route('post', '/users/:me/channels', (request) => {
    requireBot(request);
    return openDM({ id: bodyOf(request).fields.recipient_id });
  });
  route('put', '/applications/:app/commands', (request) => {
    requireBot(request);
    const given = bodyOf(request).fields;
    demand(
      given.length <= 100 && new Set(given.map(({ name }) => name)).size === given.length,
      'too many, or one twice',
    );
    for (const { name, description, description_localizations = {} } of [
      ...given,
      ...given.flatMap(({ options }) => options),
    ]) {
      const descriptions = [description, ...Object.values(description_localizations)];
      demand(/^[a-z\d_-]{1,32}$/.test(name) && descriptions.every((each) => each && each.length <= 100), `bad ${name}`);
    }
    commands.splice(0, Infinity, ...given);
    return [];
  });
  route('get', '/gateway/bot', () => ({
    url: url.replace('http', 'ws'),
    shards: 1,
    session_start_limit: { total: 1000, remaining: 1000, reset_after: 1000, max_concurrency: 1 },
  }));

  const { url, server, close } = await listen(rawApp().use('/v10', api));
  new WebSocketServer({ server }).on('connection', (socket) => {
    let sequence = 0;
    const send = (packet) => socket.send(JSON.stringify(packet));
    const dispatch = (t: string, d) => send({ op: 0, s: ++sequence, t, d });
    send({ op: 10, d: { heartbeat_interval: 600_000 } });
    socket
      .on('error', () => {})
      .on('message', (data) => {
        const { op, d } = JSON.parse(String(data));
        if (op === 1) send({ op: 11 });
        if (op !== 2 || d.token !== TOKEN) return;
        gateway = { intents: d.intents, dispatch };
        const session = { session_id: 's', resume_gateway_url: url.replace('http', 'ws') };
        dispatch('READY', {
          ...session,
          user: BOT,
          application: { id: APP },
          guilds: [{ id: GUILD, unavailable: true }],
        });
        const roles = [
          { id: GUILD, permissions: '0' },
          { id: ADMIN_ROLE, permissions: MANAGE_MESSAGES },
        ];
        dispatch('GUILD_CREATE', {
          id: GUILD,
          preferred_locale: 'en-US',
          roles,
          channels: [{ id: '4', type: TEXT, permission_overwrites: [] }],
        });
      });
  });

  /** Signs a request and sends it to the endpoint. */
  async function call(interaction, key = privateKey) {
    const [body, timestamp] = [JSON.stringify(interaction), String(Math.floor(Date.now() / 1000))];
    const signature = sign(null, Buffer.from(timestamp + body), key).toString('hex');
    const headers = { 'X-Signature-Ed25519': signature, 'X-Signature-Timestamp': timestamp };
    const response = await fetch(endpoint!, { method: 'POST', headers, body });
    return { status: response.status, ...(response.ok && ((await response.json()) as any)) };
  }

  function chat({ owner = undefined as Member | undefined, thread = false } = {}) {
    const place = thread ? { type: THREAD, parent_id: '4' } : { type: TEXT, permission_overwrites: [] };
    const channel = owner ? openDM(userOf(owner)) : { id: log.newId(), guild_id: GUILD, ...place };
    const room = `discord:${channel.id}`;
    channels.set(channel.id, channel);
    if (!owner) gateway?.dispatch(thread ? 'THREAD_CREATE' : 'CHANNEL_CREATE', channel);
    const where = { channel_id: channel.id, ...(!owner && { guild_id: GUILD }) };
    const membership = ({ isAdmin }: Member) => ({
      roles: isAdmin ? [ADMIN_ROLE] : [],
      permissions: isAdmin ? MANAGE_MESSAGES : '0',
    });

    function interact(member: Member, type: number, data, pressed?) {
      const [id, user] = [log.newId(), userOf(member)];
      const state: any = { room, userId: member.id, original: pressed };
      const interaction = {
        ...{
          id,
          type,
          data,
          channel,
          ...where,
          token: `t${id}`,
          application_id: APP,
          locale: member.locale ?? 'en-US',
        },
        ...{
          context: owner ? 1 : 0,
          entitlements: [],
          authorizing_integration_owners: {},
          message: pressed && asMessage(pressed),
        },
        ...(owner ? { user } : { member: { user, ...membership(member) } }),
      };
      interactions.set(interaction.token, state);
      if (!endpoint) return gateway.dispatch('INTERACTION_CREATE', interaction);
      return (state.answered = call(interaction).then((reply) => acknowledge(state, reply.type)));
    }

    return chatOf(log, room, {
      command(member, name, text, opponent) {
        const command = commands.find((each) => each.name === name);
        demand(command, `/${name} is not registered`);
        const option = (type: number, value: string) => {
          const registered = command.options.find((each) => each.type === type);
          demand(registered, `/${name} takes no option of type ${type}`);
          return { type, name: registered.name, value };
        };
        const options = [...(text ? [option(3, text)] : []), ...(opponent ? [option(6, opponent.id)] : [])];
        const resolved = opponent && { users: { [opponent.id]: userOf(opponent) } };
        return interact(member, 2, { id: '5', type: 1, name, options, resolved });
      },
      press: (member, pressed, custom_id) => interact(member, 3, { component_type: 2, custom_id }, pressed),
      type(member, text, { replyToBot = undefined as any, mentions = [] as Member[] } = {}) {
        demand(!endpoint, 'an interactions endpoint gets no plain messages');
        demand(gateway.intents & (owner ? INTENTS.directMessages : INTENTS.guildMessages), 'the intent is missing');
        const [id, namesBot] = [log.newId(), text.includes(`<@${BOT.id}>`)];
        gateway.dispatch('MESSAGE_CREATE', {
          ...{
            id,
            ...where,
            channel_type: channel.type,
            author: userOf(member),
            ...(!owner && { member: membership(member) }),
          },
          ...{ type: replyToBot ? 19 : 0, referenced_message: replyToBot && asMessage(replyToBot) },
          content: owner || namesBot || gateway.intents & INTENTS.messageContent ? text : '',
          mentions: [...(namesBot ? [BOT] : []), ...mentions.map(userOf)],
        });
        return id;
      },
    });
  }

  const variables = {
    DISCORD_TOKEN: TOKEN,
    DISCORD_APP_ID: APP,
    DISCORD_PUBLIC_KEY: Buffer.from(publicKey.export({ format: 'jwk' }).x!, 'base64url').toString('hex'),
    // discord.js adds the version itself.
    DISCORD_API_ROOT: endpoint ? `${url}/v10` : url,
    ...(endpoint && { PORT: new URL(endpoint).port }),
  };
  return { ...log, close, chat, call, commands, hitches, variables };
}
