import { readFileSync } from 'node:fs';
import { parse } from 'yaml';
import { packageFile } from '../../../src/package-files.js';
import { WebSocketServer } from 'ws';
import {
  bodyOf,
  chatOf,
  demand,
  isPng,
  listen,
  type Member,
  newLog,
  parsed,
  rawApp,
  withoutEntities,
} from './common.js';
import { specOf } from './spec.js';

const [BOT_TOKEN, APP_TOKEN] = ['xoxb-test', 'xapp-test'];
export const BOT_ID = 'U0BOT';
const SLACKS_OWN = ['/join', '/me', '/remove', '/leave', '/invite', '/open', '/who', '/topic', '/search', '/status'];
const EMOJI = { '+1': '👍', fire: '🔥', trophy: '🏆' };
const SCOPES = {
  chat: 'chat:write',
  files: 'files:write',
  reactions: 'reactions:write',
  users: 'users:read',
  conversations: 'im:write',
};

/** What a reader sees of mrkdwn. Bold needs a space or ASCII punctuation on either side, or its asterisks show. */
function slackText(mrkdwn: string): string {
  const bare = mrkdwn
    .replace(/```[^]*?```/g, (block) => block.replaceAll('*', ''))
    .replace(/(?<=^|[\s(])\*([^*\n]+)\*(?=$|[\s.,:;!?)])/g, '$1');
  demand(!bare.includes('*'), `the asterisks would show in ${mrkdwn}`);
  const unlinked = bare.replace(/<(@\w+|https?:[^<>\s]+)>/g, '$1');
  demand(!/[<>]/.test(unlinked), `a bracket is not escaped in ${mrkdwn}`);
  demand(!/(^|\s)\/[a-z]+\b/.test(unlinked), `a slash command would not reach the bot from a thread: ${mrkdwn}`);
  return withoutEntities(unlinked);
}

/** The one that the docs give. */
export const MANIFEST = parse(/```yaml\n([^`]+)/.exec(readFileSync(packageFile('docs/bots.md'), 'utf8'))![1]);
// The spec is older than Socket Mode and the present way to upload, so those methods are checked below alone.
const checkSpec = specOf('slack', { isForm: true });
/** For the whole workspace. */
const A_MINUTE = {
  'chat.update': 50,
  'reactions.add': 50,
  'chat.postEphemeral': 100,
  'users.info': 100,
  'files.getUploadURLExternal': 100,
};

/** The bot has the scopes, events and slash commands of its `manifest`, and connects in Socket Mode. */
export async function slackStandIn({ now = Date.now, manifest = MANIFEST } = {}) {
  const slashCommands = manifest.features.slash_commands.map(({ command }) => command);
  demand(!slashCommands.some((command) => SLACKS_OWN.includes(command)), "a slash command is Slack's own");
  const scopes = manifest.oauth_config.scopes.bot;
  const log = newLog(now);
  const [people, files, threads] = [new Map<string, Member>(), new Map<string, any>(), new Map<string, string>()];
  const [unacknowledged, uninvited] = [new Map<string, any>(), new Set<string>()];
  let socket;

  /** The chat's doing, and no fault of the bot's. */
  const refusal = (code: string) => Object.assign(new Error(code), { isExpected: true });

  function checked({ channel, blocks: given, text: fallback }) {
    if (uninvited.has(channel)) throw refusal('not_in_channel');
    const blocks = parsed(given);
    const ofType = (type: string) => blocks.filter((block) => block.type === type);
    const texts = ofType('section').map(({ text }) => text.text);
    demand(fallback && blocks.length <= 50 && texts.every((text) => text && text.length <= 3000), 'invalid_blocks');
    const rows = ofType('actions').map(({ elements }) => elements);
    demand(
      rows.every((row) => row.length <= 25 && new Set(row.map((each) => each.action_id)).size === row.length),
      'invalid_blocks',
    );
    const buttons = rows.flat().map(({ text, action_id }) => ({ label: text.text, data: action_id }));
    demand(
      buttons.every(({ label, data }) => label && label.length <= 75 && data.length <= 255),
      'invalid_blocks',
    );
    for (const { slack_file, alt_text } of ofType('image')) {
      const file = files.get(slack_file.id);
      demand(alt_text && file?.isComplete, 'invalid_blocks');
      // An upload is processed in the background. Here the first one is still not ready when it is first used.
      if (file.isSlow) {
        file.isSlow = false;
        throw refusal('invalid_blocks');
      }
    }
    const notified = [...texts.join().matchAll(/<@(\w+)>/g)].map(([, id]) => id);
    return { text: texts.map(slackText).join('\n'), buttons, hasPicture: ofType('image').length > 0, notified };
  }
  const roomOf = ({ channel, thread_ts }) => ['slack', channel, thread_ts].filter(Boolean).join(':');

  const methods = {
    'auth.test': () => ({ user_id: BOT_ID, bot_id: 'B0BOT', team_id: 'T1' }),
    'apps.connections.open': () => ({ url: url.replace('http', 'ws') }),
    'conversations.open': ({ users }) => ({ channel: { id: `D${users}` } }),
    'users.info'({ user, include_locale }) {
      const { name, locale = 'en-US', isAdmin } = people.get(user)!;
      return {
        user: {
          id: user,
          real_name: name,
          profile: { display_name: '' },
          is_admin: isAdmin,
          ...(include_locale && { locale }),
        },
      };
    },
    'chat.postMessage': (fields) => ({ ts: log.post(roomOf(fields), checked(fields)).id }),
    'chat.postEphemeral': (fields) => void log.post(roomOf(fields), { ...checked(fields), onlyFor: fields.user }),
    'chat.update'(fields) {
      const message = log.messages.find(
        ({ id, room, onlyFor }) => id === fields.ts && room.split(':')[1] === fields.channel && !onlyFor,
      );
      demand(message, 'message_not_found');
      log.edit(message!, checked(fields) as any);
    },
    'reactions.add'({ timestamp, name }) {
      demand(name in EMOJI, 'invalid_name');
      log.reactions.set(timestamp, EMOJI[name]);
    },
    'files.getUploadURLExternal'() {
      const id = `F${log.newId()}`;
      files.set(id, { isSlow: files.size === 0 });
      return { file_id: id, upload_url: `${url}/upload/${id}` };
    },
    'files.completeUploadExternal'(fields) {
      const [{ id }] = parsed(fields.files);
      demand(isPng(files.get(id).content), 'file_not_found');
      files.get(id).isComplete = true;
      return { files: [{ id }] };
    },
  };
  const app = rawApp()
    .post('/upload/:id', (request, response) => {
      files.get(request.params.id).content = Object.values(bodyOf(request).files)[0] ?? request.body;
      response.send('OK');
    })
    .post('/respond/:channel/:user', (request, response) => {
      log.post(`slack:${request.params.channel}`, { text: bodyOf(request).fields.text, onlyFor: request.params.user });
      response.send('ok');
    })
    .post('/api/:method', (request, response) => {
      const { method } = request.params;
      try {
        const token = method.startsWith('apps.') ? APP_TOKEN : BOT_TOKEN;
        const { token: given, ...fields } = bodyOf(request).fields;
        if (request.get('Authorization') !== `Bearer ${token}` && given !== token) throw refusal('invalid_auth');
        checkSpec(method, fields);
        const limit: any =
          method === 'chat.postMessage' ? [fields.channel, 1, 1000] : [method, A_MINUTE[method] ?? Infinity, 60_000];
        const trouble: any = log.traffic.trouble?.({ method, chat: fields.channel }) || log.admit(limit);
        if (trouble === 'down') return void response.sendStatus(503);
        if (typeof trouble === 'object') throw refusal(trouble.error);
        if (trouble)
          return void response
            .status(429)
            .set('Retry-After', String(trouble))
            .json({ ok: false, error: 'ratelimited' });
        response.set('X-OAuth-Scopes', scopes.join());
        const scope = SCOPES[method.split('.')[0]];
        demand(!scope || scopes.includes(scope), 'missing_scope');
        response.json({ ok: true, ...methods[method](fields) });
      } catch (error: any) {
        if (!error.isExpected) log.faults.push(`${method}: ${error.message}`);
        response.json({ ok: false, error: error.message });
      }
    });

  const { url, server, close } = await listen(app);
  new WebSocketServer({ server }).on('connection', (connection) => {
    socket = connection
      .on('error', () => {})
      .on('message', (data) => unacknowledged.delete(JSON.parse(String(data)).envelope_id));
    socket.send(JSON.stringify({ type: 'hello' }));
    // Slack sends an event again until it is acknowledged, but not a press or a command.
    for (const envelope of unacknowledged.values())
      if (envelope.type === 'events_api') socket.send(JSON.stringify(envelope));
  });
  function deliver(type: string, payload) {
    const envelope_id = log.newId();
    unacknowledged.set(envelope_id, { type, envelope_id, payload });
    socket?.send(JSON.stringify({ type, envelope_id, payload }));
  }

  function chat({ owner = undefined as Member | undefined, thread = false, invited = true, shared = false } = {}) {
    // A `shared` chat is a DM between two people.
    const channel = owner ? `D${owner.id}` : `${shared ? 'D' : 'C'}${log.newId()}`;
    const inThread = thread ? { thread_ts: log.newId(), parent_user_id: 'U0SOMEBODY' } : undefined;
    if (!invited) uninvited.add(channel);
    const known = (member: Member) => people.set(member.id, member) && member.id;

    function type(member: Member, text: string, { replyToBot = undefined as any, mentions = [] as Member[] } = {}) {
      const [ts, user] = [log.newId(), known(member)];
      mentions.forEach(known);
      const [, command, rest] = /^(\/\S+)\s*(.*)$/.exec(text) ?? [];
      if (command) {
        demand(slashCommands.includes(command) && !thread, `${command} does not reach the bot from here`);
        const response_url = `${url}/respond/${channel}/${user}`;
        deliver('slash_commands', {
          command,
          text: rest,
          channel_id: channel,
          user_id: user,
          team_id: 'T1',
          trigger_id: ts,
          response_url,
        });
        return ts;
      }
      const kind = owner ? 'im' : 'channels';
      demand(
        manifest.settings.event_subscriptions.bot_events.includes(`message.${kind}`) &&
          scopes.includes(`${kind}:history`),
        'not subscribed',
      );
      if (replyToBot) threads.set(replyToBot.id, replyToBot.id);
      const place = replyToBot ? { thread_ts: replyToBot.id, parent_user_id: BOT_ID } : inThread;
      deliver('events_api', {
        type: 'event_callback',
        team_id: 'T1',
        event: { type: 'message', channel, user, text, ts, ...place },
      });
      return ts;
    }
    const addBot = () => deliver('events_api', { event: { type: 'member_joined_channel', channel, user: BOT_ID } });
    const view = chatOf(log, roomOf({ channel, thread_ts: inThread?.thread_ts }), {
      type,
      command: (member, name, text = '', opponent) =>
        type(member, `!${name} ${text} ${opponent ? `<@${opponent.id}>` : ''}`.trim(), {
          mentions: opponent ? [opponent] : [],
        }),
      press: (member, { id: ts }, action_id) =>
        deliver('interactive', {
          ...{
            type: 'block_actions',
            team: { id: 'T1' },
            user: { id: known(member) },
            channel: { id: channel },
            trigger_id: log.newId(),
          },
          // A message that has replies is marked as the head of its thread.
          message: { ts, thread_ts: threads.get(ts), ...inThread },
          actions: [{ type: 'button', block_id: 'b', action_id }],
        }),
    });
    return { ...view, id: channel, addBot };
  }

  const variables = {
    PARLOR_SLACK_BOT_TOKEN: BOT_TOKEN,
    PARLOR_SLACK_APP_TOKEN: APP_TOKEN,
    PARLOR_SLACK_API: `${url}/api/`,
  };
  return {
    ...log,
    close,
    chat,
    unacknowledged,
    refresh: () => socket.send(JSON.stringify({ type: 'disconnect', reason: 'refresh_requested' })),
    variables,
  };
}
