// Stand-ins for Telegram's Bot API and Discord's REST API. Each refuses what the platform's documentation refuses.
import { generateKeyPairSync, sign } from 'node:crypto';
import { once } from 'node:events';
import express from 'express';

const PNG = '89504e47';

async function listen(app) {
  const server = app.listen(0, '127.0.0.1');
  await once(server, 'listening');
  const close = () => {
    server.closeAllConnections();
    server.close();
  };
  return { url: `http://127.0.0.1:${server.address().port}`, close };
}

/** JSON, or multipart fields with the files apart. */
function bodyOf(request): { fields: any; files: Record<string, Buffer> } {
  const boundary = /boundary=(.+)/.exec(request.get('Content-Type') ?? '')?.[1];
  if (!boundary) return { fields: request.body?.length ? JSON.parse(request.body) : {}, files: {} };
  const [fields, files] = [{}, {}];
  for (const part of request.body.toString('latin1').split(`--${boundary}`).slice(1, -1)) {
    const split = part.indexOf('\r\n\r\n');
    const [head, content] = [part.slice(0, split), Buffer.from(part.slice(split + 4, -2), 'latin1')];
    const name = /; ?name="([^"]+)"/.exec(head)![1];
    if (head.includes('filename=')) files[name] = content;
    else fields[name] = content.toString();
  }
  return { fields, files };
}

function demand(condition, fault: string) {
  if (!condition) throw new Error(fault);
}

const parsed = (value) => (typeof value === 'string' ? JSON.parse(value) : value);

/** What a reader sees of Telegram HTML. */
export function telegramText(html: string): string {
  const bare = html.replace(/<(b|pre)>([^<>]*)<\/\1>/g, '$2');
  demand(!/[<>]|&(?!amp;|lt;|gt;)/.test(bare), "can't parse entities");
  return bare.replaceAll('&lt;', '<').replaceAll('&gt;', '>').replaceAll('&amp;', '&');
}

export async function telegramStandIn(token: string, admins: number[]) {
  const me = { id: 999, is_bot: true, first_name: 'Parlor', username: 'ParlorBot' };
  const [messages, toasts, faults]: any[][] = [[], [], []];
  const updates = new Map();
  let wake = () => {};

  function checked(fields, files, text, photo?) {
    const keyboard = parsed(fields.reply_markup)?.inline_keyboard ?? [];
    const seen = telegramText(text);
    demand(seen.length > 0 && seen.length <= (photo ? 1024 : 4096), 'text is empty or too long');
    demand(keyboard.flat().length <= 100 && keyboard.every((row) => row.length <= 8), 'too many buttons');
    demand(
      keyboard.flat().every((button) => button.text && Buffer.byteLength(button.callback_data) <= 64),
      'BUTTON_DATA_INVALID',
    );
    if (photo) demand(files[photo.replace('attach://', '')]?.toString('hex', 0, 4) === PNG, 'IMAGE_PROCESS_FAILED');
    return { text: seen, buttons: keyboard.flat(), hasPhoto: Boolean(photo) };
  }
  function post(fields, content) {
    demand(fields.parse_mode === 'HTML', 'the tags would show');
    const topic = fields.message_thread_id && Number(fields.message_thread_id);
    messages.push({ id: messages.length + 1, chat: Number(fields.chat_id), topic, edits: 0, ...content });
    return { message_id: messages.length };
  }

  const methods = {
    getMe: () => me,
    deleteWebhook: () => true,
    // An update stays until a later offset confirms it.
    async getUpdates({ offset }) {
      for (const id of updates.keys()) if (id < offset) updates.delete(id);
      if (updates.size === 0) await new Promise<void>((resolve) => (wake = resolve));
      return [...updates.values()];
    },
    getChatMember: ({ user_id }) => ({ status: admins.includes(user_id) ? 'administrator' : 'member' }),
    sendMessage: (fields, files) => post(fields, checked(fields, files, fields.text)),
    sendPhoto: (fields, files) => post(fields, checked(fields, files, fields.caption, fields.photo)),
    editMessageMedia(fields, files) {
      const { caption, media, parse_mode } = parsed(fields.media);
      const message = messages[fields.message_id - 1];
      demand(message?.chat === Number(fields.chat_id) && parse_mode === 'HTML', 'message to edit not found');
      Object.assign(message, checked(fields, files, caption, media), { edits: message.edits + 1 });
      return true;
    },
    answerCallbackQuery({ text = '' }) {
      demand(text.length <= 200, 'MESSAGE_TOO_LONG');
      toasts.push(text);
      return true;
    },
  };
  const app = express().post(
    `/:bot/:method`,
    express.raw({ type: () => true, limit: '1mb' }),
    async (request, response) => {
      try {
        demand(request.params.bot === `bot${token}`, 'Unauthorized');
        const { fields, files } = bodyOf(request);
        response.json({ ok: true, result: await methods[request.params.method](fields, files) });
      } catch (error: any) {
        faults.push(`${request.params.method}: ${error.message}`);
        response.status(400).json({ ok: false, error_code: 400, description: error.message });
      }
    },
  );

  let lastId = 0;
  function deliver(update) {
    const numbered = { update_id: ++lastId, ...update };
    updates.set(numbered.update_id, numbered);
    wake();
    return numbered;
  }
  return { ...(await listen(app)), messages, toasts, faults, deliver };
}

export async function discordStandIn(token: string) {
  const { publicKey, privateKey } = generateKeyPairSync('ed25519');
  const [messages, faults, commands]: any[][] = [[], [], []];
  /** By token: the channel, and the message that `@original` names. */
  const interactions = new Map<string, any>();
  let limitNext = false;

  function checked(request) {
    const { fields, files } = bodyOf(request);
    const { content, components = [], attachments = [], flags = 0, allowed_mentions } = parsed(fields.payload_json);
    const buttons = components.flatMap((row) => row.components);
    demand(content && content.length <= 2000, 'content is empty or too long');
    demand(components.length <= 5 && components.every((row) => row.components.length <= 5), 'too many buttons');
    demand(
      buttons.every(({ label, custom_id }) => label.length <= 80 && custom_id.length <= 100),
      'a button is too long',
    );
    demand(new Set(buttons.map((button) => button.custom_id)).size === buttons.length, 'custom_id is duplicated');
    demand(
      attachments.every(({ id }) => files[`files[${id}]`]?.toString('hex', 0, 4) === PNG),
      'an attachment is missing',
    );
    const pings = allowed_mentions?.parse?.length !== 0 && /@(everyone|here)|<@/.test(content);
    return { content, buttons, hasPicture: attachments.length > 0, ephemeral: (flags & 64) !== 0, pings };
  }
  const post = (channel, content) => messages[messages.push({ channel, edits: 0, ...content }) - 1];
  // Whoever could see the original still can, whatever flags the edit has.
  const edit = (message, { ephemeral, ...content }) =>
    Object.assign(message, content, { thinking: false, edits: message.edits + 1 });
  const requireBot = (request) => demand(request.get('Authorization') === `Bot ${token}`, 'unauthorized');

  const route = (handle) => async (request, response) => {
    if (limitNext) {
      limitNext = false;
      return response.status(429).set('Retry-After', '1').json({ retry_after: 1 });
    }
    try {
      handle(request, await interactions.get(request.params.token));
      response.json({});
    } catch (error: any) {
      faults.push(`${request.method} ${request.path}: ${error.message}`);
      response.status(400).json({ message: error.message });
    }
  };
  const ORIGINAL = '/webhooks/:app/:token/messages/@original';
  const app = express().use(express.raw({ type: () => true, limit: '1mb' }));
  app.patch(
    ORIGINAL,
    route((request, { original }) => edit(original, checked(request))),
  );
  app.delete(
    ORIGINAL,
    route((_, { original }) => Object.assign(original, { thinking: false, deleted: true })),
  );
  app.post(
    '/webhooks/:app/:token',
    // The first follow-up to "thinking…" takes its place.
    route((request, { channel, original }) =>
      original.thinking ? edit(original, checked(request)) : post(channel, checked(request)),
    ),
  );
  app.post(
    '/channels/:channel/messages',
    route((request) => {
      requireBot(request);
      post(request.params.channel, checked(request));
    }),
  );
  app.put(
    '/applications/:app/commands',
    route((request) => {
      requireBot(request);
      const given = bodyOf(request).fields;
      for (const { name, description } of [...given, ...given.flatMap(({ options }) => options)]) {
        demand(/^[a-z_-]{1,32}$/.test(name) && description.length > 0 && description.length <= 100, `bad ${name}`);
      }
      commands.push(...given);
    }),
  );

  /** Signs an interaction and sends it to the bot, which has three seconds. */
  async function interact(url, interaction, { pressed = undefined as any, key = privateKey } = {}) {
    const [body, timestamp] = [JSON.stringify(interaction), String(Math.floor(Date.now() / 1000))];
    const signature = sign(null, Buffer.from(timestamp + body), key).toString('hex');
    const headers = { 'X-Signature-Ed25519': signature, 'X-Signature-Timestamp': timestamp };
    const answered = fetch(url, { method: 'POST', headers, body, signal: AbortSignal.timeout(3000) }).then(
      async (response) => {
        const { type }: any = response.ok ? await response.json() : {};
        const channel = interaction.channel_id;
        const original = type === 5 ? post(channel, { thinking: true, ephemeral: false, content: '' }) : pressed;
        return { status: response.status, type, channel, original };
      },
    );
    interactions.set(interaction.token, answered);
    return answered;
  }
  return {
    ...(await listen(app)),
    publicKey: Buffer.from(publicKey.export({ format: 'jwk' }).x!, 'base64url').toString('hex'),
    limitOnce: () => (limitNext = true),
    messages,
    faults,
    commands,
    interact,
  };
}
