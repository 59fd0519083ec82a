import { once } from 'node:events';
import { SocketModeClient } from '@slack/socket-mode';
import { WebClient } from '@slack/web-api';
import { SetupFault, type Connect } from '../connector.js';
import { BAD_TOKEN, clientOptions, lackingScopes, SILENT, slackErrorOf } from './client.js';
import { SCOPES } from './scopes.js';
import { EDITS, PICTURES, SlackSender, UPLOADS } from './sending.js';
import { LOOK_UPS, SlackUpdates } from './updates.js';

const APPS = 'https://api.slack.com/apps';
const WRONG_BOT_TOKEN = `Slack does not know PARLOR_SLACK_BOT_TOKEN. At ${APPS}, choose the app, press OAuth & Permissions and copy the Bot User OAuth Token.`;
const WRONG_APP_TOKEN = `Slack does not take PARLOR_SLACK_APP_TOKEN. At ${APPS}, choose the app, press Basic Information, then Generate Token and Scopes, and add connections:write.`;
/** Slack waits three seconds, and then shows an error. It sends an event again, but never a press or a command. */
const ACK_MS = 2500;
const CLOSE_MS = 2000;

const orSetupFault =
  (line: string) =>
  (error: unknown): never => {
    const code = slackErrorOf(error);
    throw BAD_TOKEN.test(code) || code === 'missing_scope' ? new SetupFault(line) : error;
  };

export const connect: Connect = ({ token, appToken, api }, desk) => {
  const { term } = desk;
  const web = new WebClient(token, clientOptions(api));
  const sender = new SlackSender(web, desk);
  let reader: SlackUpdates | undefined;

  async function introduce(): Promise<SlackUpdates> {
    const {
      user_id = '',
      user = 'Parlor',
      team_id = '',
      url,
      response_metadata,
    } = await web.auth.test().catch(orSetupFault(WRONG_BOT_TOKEN));
    term.tell(
      'info',
      `The Slack bot is @${user}. To add it to a channel, send /invite @${user} there: ${url ?? 'https://app.slack.com/'}`,
    );
    const lacking = SCOPES.filter((scope) => response_metadata?.scopes?.includes(scope) === false);
    if (lacking.length > 0) term.tell('warn', lackingScopes(lacking.join(', ')));
    return new SlackUpdates(web, desk, sender, { botId: user_id, ladder: `slack:${team_id}` });
  }

  return {
    async listen() {
      const updates = (reader ??= await introduce());
      const socket = new SocketModeClient({
        appToken: appToken!,
        logger: SILENT,
        autoReconnectEnabled: false,
        clientOptions: clientOptions(api),
      });
      socket.on('slack_event', ({ type, body, ack }: { type: string; body: unknown; ack(): Promise<void> }) => {
        const handling = updates.take(type, body);
        const overdue = type === 'events_api' ? [] : [term.pause(ACK_MS).then(() => !term.signal.aborted)];
        Promise.race([handling, ...overdue])
          .then((isHandled) => (isHandled ? ack() : undefined))
          // With the socket gone, the envelope comes again and is known for a repeat.
          .catch(() => undefined);
      });
      const closed = new Promise((resolve) => socket.once('disconnected', resolve));
      const stopping = new AbortController();
      const ended = once(term.signal, 'abort', stopping).catch(() => undefined);
      try {
        if (term.signal.aborted) return;
        await Promise.race([socket.start().catch(orSetupFault(WRONG_APP_TOKEN)), ended]);
        term.isListening = true;
        await Promise.race([closed, ended]);
      } finally {
        stopping.abort();
        if (term.signal.aborted)
          await Promise.race([socket.disconnect(), once(AbortSignal.timeout(CLOSE_MS), 'abort')]);
      }
    },
    traits: () => ({ pictures: sender.canUpload() }),
    ownLimits: [LOOK_UPS, PICTURES, UPLOADS, EDITS],
    expect: (letter) => sender.expect(letter),
    route: (envelope) => sender.route(envelope),
    send: (letter) => sender.send(letter),
    hitchOf: (error) => sender.hitchOf(error),
  };
};
