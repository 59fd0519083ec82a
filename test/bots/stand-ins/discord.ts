import express from 'express';
import { WebSocketServer } from 'ws';
import { bodyOf, chatOf, demand, isPng, listen, type Member, newLog, parsed, rawApp } from './common.js';
import { specOf } from './spec.js';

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
const [TEXT, DM, GROUP_DM, THREAD] = [0, 1, 3, 11];
/** What the link in the log asks for. */
export const GRANTED = 274878008384n;
const checkSpec = specOf('discord');
const SPEC_NAMES = { channel: '{channel_id}', app: '{application_id}', me: '@me', original: '@original' };

/** A route as the spec writes it. */
const inSpec = (path: string) =>
  path
    .replace('/interactions/:id/:token', '/interactions/{interaction_id}/{interaction_token}')
    .replace('/webhooks/:app/:token', '/webhooks/{webhook_id}/{webhook_token}')
    .replace(/:(\w+)/g, (_, name) => SPEC_NAMES[name]);
const EPHEMERAL = 64;

const userOf = ({ id, name }: Member) => ({ id, username: `user${id}`, discriminator: '0', global_name: name });

export async function discordStandIn({ now = Date.now, allowsContent = true } = {}) {
  const log = newLog(now);
  const nonces = new Map<string, object>();
  const opened = { identified: 0, resumed: 0 };
  const roles = [
    { id: GUILD, permissions: '0' },
    { id: ADMIN_ROLE, permissions: MANAGE_MESSAGES },
  ];
  const guild = { id: GUILD, preferred_locale: 'en-US', roles, channels: [] };
  const [interactions, channels] = [new Map<string, any>(), new Map<string, any>()];
  const commands: any[] = [];
  /** Its events are kept, for whoever resumes it. */
  let gateway: { id: string; intents: number; events: string[]; socket: any } | undefined;

  function dispatch(t: string, d) {
    gateway?.events.push(JSON.stringify({ op: 0, s: gateway.events.length + 1, t, d }));
    gateway?.socket.send(gateway.events.at(-1));
  }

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
  const asMessage = ({ id, room, onlyFor }: any) => ({
    id,
    flags: onlyFor ? EPHEMERAL : 0,
    channel_id: room.split(':')[1],
    author: BOT,
    content: '',
    type: 0,
  });

  const refusal = (status: number, code: number) => Object.assign(new Error('Refused'), { status, code });

  /** Five messages in five seconds for a channel, four reactions a second, and 50 requests a second but for interactions. */
  function secondsToWait(method: string, { channel, token, emoji }) {
    if (token) return 0;
    const own: any[] =
      method === 'get' || !channel ? [] : [emoji ? [`reactions ${channel}`, 1, 250] : [channel, 5, 5000]];
    return log.admit(['all', 50, 1000], ...own);
  }

  function requireBot(request, ...needs: (keyof typeof PERMISSIONS)[]) {
    if (request.get('Authorization') !== `Bot ${TOKEN}`) throw refusal(401, 0);
    if (channels.get(request.params.channel)?.type === GROUP_DM) throw refusal(403, 50001);
    if (channels.get(request.params.channel)?.type === DM) return;
    for (const need of needs) demand((GRANTED >> PERMISSIONS[need]) & 1n, `Missing Permissions: ${need}`);
  }
  function openDM(user) {
    const id = `9${user.id}`;
    if (!channels.has(id)) channels.set(id, { id, type: DM, recipients: [user] });
    return channels.get(id);
  }
  function acknowledge(interaction, type: number) {
    if (interaction.isAcknowledged) throw refusal(400, 40060);
    if (Date.now() - interaction.at > 3000) throw refusal(404, 10062);
    interaction.isAcknowledged = true;
    demand(type === (interaction.original ? 6 : 5), `the reply of type ${type} was not expected`);
    interaction.original ??= log.post(interaction.room, { text: '', isThinking: true });
  }

  const api = express.Router();
  const route = (method: string, path: string, handle) =>
    api[method](path, async (request, response) => {
      // Discord may block such a request, and does not always.
      if (!/^DiscordBot \(\S+, \S+\)/.test(request.get('User-Agent'))) log.faults.push('User-Agent is not DiscordBot');
      const interaction = interactions.get(request.params.token);
      const chat = request.params.channel ?? interaction?.room.split(':')[1];
      const trouble: any =
        log.traffic.trouble?.({ method: `${method} ${path}`, chat }) || secondsToWait(method, request.params);
      if (trouble === 'down') return response.sendStatus(502);
      if (typeof trouble === 'object')
        return response.status(trouble.status).json({ message: 'Refused', code: trouble.code });
      if (trouble) return response.status(429).set('Retry-After', String(trouble)).json({ retry_after: trouble });
      try {
        const { fields } = bodyOf(request);
        checkSpec(`${method} ${inSpec(path)}`, parsed(fields.payload_json ?? fields));
        if (path.startsWith('/webhooks') && !interaction?.isAcknowledged) throw refusal(404, 10015);
        const result = handle(request, interaction);
        if (result) response.json(result);
        else response.status(204).end();
      } catch (error: any) {
        if (!error.status) log.faults.push(`${request.method} ${request.path}: ${error.message}`);
        response.status(error.status ?? 400).json({ message: error.message, code: error.code ?? 50035 });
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
    const { fields } = bodyOf(request);
    const { nonce, enforce_nonce } = parsed(fields.payload_json ?? fields);
    if (!enforce_nonce || !nonces.has(nonce)) nonces.set(nonce, asMessage(log.post(`discord:${id}`, content)));
    return nonces.get(nonce);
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
  route('get', '/guilds/:guild', () => guild);
  route('get', '/gateway/bot', (request) => {
    requireBot(request);
    const session_start_limit = {
      total: 1000,
      remaining: 1000 - opened.identified,
      reset_after: 1000,
      max_concurrency: 1,
    };
    return { url: url.replace('http', 'ws'), shards: 1, session_start_limit };
  });

  const { url, server, close } = await listen(rawApp().use('/v10', api));
  new WebSocketServer({ server }).on('connection', (socket) => {
    const send = (packet) => socket.send(JSON.stringify(packet));
    send({ op: 10, d: { heartbeat_interval: 600_000 } });
    socket.on('error', () => {});
    socket.on('close', (code) => {
      if (gateway?.socket === socket && [1000, 1001].includes(code)) gateway = undefined;
    });
    socket.on('message', (data) => {
      const { op, d } = JSON.parse(String(data));
      if (op === 1) return send({ op: 11 });
      if (d.token !== TOKEN) return socket.close(4004);
      if (op === 6) {
        if (!gateway || gateway.id !== d.session_id) return send({ op: 9, d: false });
        opened.resumed++;
        gateway.socket = socket;
        for (const event of gateway.events.slice(d.seq)) socket.send(event);
        return dispatch('RESUMED', {});
      }
      if (!allowsContent && d.intents & INTENTS.messageContent) return socket.close(4014);
      gateway = { id: `s${++opened.identified}`, intents: d.intents, events: [], socket };
      const session = { session_id: gateway.id, resume_gateway_url: url.replace('http', 'ws') };
      dispatch('READY', {
        ...session,
        user: BOT,
        application: { id: APP },
        guilds: [{ id: GUILD, unavailable: true }],
      });
      dispatch('GUILD_CREATE', guild);
    });
  });

  /** A `shared` chat is a group DM. */
  function chat({ owner = undefined as Member | undefined, thread = false, shared = false } = {}) {
    const place = thread ? { type: THREAD, parent_id: '4' } : { type: TEXT, permission_overwrites: [] };
    const channel = owner
      ? openDM(userOf(owner))
      : { id: log.newId(), ...(shared ? { type: GROUP_DM } : { guild_id: GUILD, ...place }) };
    const inGuild = !owner && !shared;
    const room = `discord:${channel.id}`;
    channels.set(channel.id, channel);
    const where = { channel_id: channel.id, ...(inGuild && { guild_id: GUILD }) };
    const membership = ({ isAdmin }: Member) => ({
      roles: isAdmin ? [ADMIN_ROLE] : [],
      permissions: isAdmin ? MANAGE_MESSAGES : '0',
    });

    function interact(member: Member, type: number, data, pressed?) {
      const [id, user] = [log.newId(), userOf(member)];
      const state: any = { room, userId: member.id, original: pressed, at: Date.now() };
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
          context: owner ? 1 : shared ? 2 : 0,
          entitlements: [],
          authorizing_integration_owners: {},
          message: pressed && asMessage(pressed),
        },
        ...(!inGuild ? { user } : { member: { user, ...membership(member) } }),
      };
      interactions.set(interaction.token, state);
      dispatch('INTERACTION_CREATE', interaction);
    }

    const addBot = () =>
      dispatch('GUILD_CREATE', {
        ...guild,
        id: log.newId(),
        joined_at: new Date(now()).toISOString(),
        system_channel_id: channel.id,
      });
    const view = chatOf(log, room, {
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
        demand(gateway!.intents & (owner ? INTENTS.directMessages : INTENTS.guildMessages), 'the intent is missing');
        const [id, namesBot] = [log.newId(), text.includes(`<@${BOT.id}>`)];
        dispatch('MESSAGE_CREATE', {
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
    return { ...view, id: channel.id, addBot };
  }

  return { ...log, close, chat, commands, opened, variables: { PARLOR_DISCORD_TOKEN: TOKEN, PARLOR_DISCORD_API: url } };
}
