import { once } from 'node:events';
import { DiscordAPIError, REST, type RESTOptions } from '@discordjs/rest';
import { CloseCodes, WebSocketManager, WebSocketShardEvents, type SessionInfo } from '@discordjs/ws';
import {
  GatewayCloseCodes,
  GatewayDispatchEvents,
  GatewayIntentBits,
  PermissionFlagsBits,
  Routes,
  type GatewayDispatchPayload,
} from 'discord-api-types/v10';
import { REQUEST_MS, SetupFault, type Connect } from '../connector.js';
import { Progress } from '../progress.js';
import { slashCommands } from './commands.js';
import { DiscordSender, routeOnDiscord } from './sending.js';
import { DiscordUpdates } from './updates.js';

/** What the next listener needs to resume, since a token is reset after 1,000 new sessions in a day. */
interface Session {
  /** By shard. A `sequence` is that of the last event that was handled. */
  shards: Record<number, SessionInfo>;
  botId?: string;
  applicationId?: string;
  /** False if the session was opened without the Message Content intent. */
  readsMessages: boolean;
}

const { Guilds, GuildMessages, DirectMessages, MessageContent } = GatewayIntentBits;
const { ViewChannel, SendMessages, SendMessagesInThreads, AttachFiles, AddReactions, ReadMessageHistory } =
  PermissionFlagsBits;
const PERMISSIONS =
  ViewChannel | SendMessages | SendMessagesInThreads | AttachFiles | AddReactions | ReadMessageHistory;
const PORTAL = 'https://discord.com/developers/applications';
const WRONG_TOKEN = `Discord does not know PARLOR_DISCORD_TOKEN. At ${PORTAL}, choose the application, press Bot, then Reset Token, and copy the new one.`;
const NO_INTENT = `The bot lacks the Message Content intent, so only commands, mentions and buttons work. At ${PORTAL}, choose the application, press Bot, turn on Message Content Intent, and restart Parlor.`;
const CLOSE_MS = 2000;

export const connect: Connect = ({ token, api }, desk) => {
  const { term } = desk;
  // The courier does the waiting and the retrying, so that a throttled channel holds up no other.
  const rest = new REST({
    api: api.replace(/\/v\d+$/, ''),
    // The library's own undici cannot send a file through the newer one that Slack's library installs for the process.
    makeRequest: fetch as unknown as RESTOptions['makeRequest'],
    timeout: REQUEST_MS,
    retries: 0,
    rejectOnRateLimit: (limit) => limit.route !== '/gateway/bot',
    hashSweepInterval: 0,
    handlerSweepInterval: 0,
  }).setToken(token);
  const updates = new DiscordUpdates(rest, desk);
  const sender = new DiscordSender(rest, desk);
  const progress = new Map<number, Progress>();
  let isIntentRefused = false;
  const session = (): Session => (term.session ??= { shards: {}, readsMessages: true }) as Session;

  function introduce(): void {
    const { applicationId = '', readsMessages } = session();
    term.isListening = true;
    term.tell(
      'info',
      `Add the Discord bot to a server: https://discord.com/oauth2/authorize?client_id=${applicationId}&scope=bot+applications.commands&permissions=${PERMISSIONS}`,
    );
    if (!readsMessages) term.tell('warn', NO_INTENT);
  }

  async function registerCommands(): Promise<void> {
    const body = slashCommands(
      desk.chat,
      term.service.messages.locales.map(({ locale }) => locale),
    );
    await rest.put(Routes.applicationCommands(session().applicationId!), { body });
  }

  function dispatch(event: GatewayDispatchPayload, shardId: number): void {
    if (event.t === GatewayDispatchEvents.Ready) {
      Object.assign(session(), {
        botId: event.d.user.id,
        applicationId: event.d.application.id,
        readsMessages: !isIntentRefused,
      });
      progress.set(shardId, new Progress());
    }
    const [own, stored] = [progress.get(shardId)!, session().shards[shardId]];
    void own.track(event.s ?? 0, updates.take(event, session().botId!)).then(() => {
      if (stored) stored.sequence = own.handled;
    });
  }

  /** Resolves with the code that closed the gateway for good, or when the term ends. */
  async function runGateway(): Promise<number | undefined> {
    // With no session to resume, the intent may have been granted since.
    if (Object.keys(session().shards).length === 0) session().readsMessages = !isIntentRefused;
    const live = new Map(Object.values(session().shards).map((info) => [info.shardId, { ...info }]));
    for (const [shardId, { sequence }] of live) progress.set(shardId, new Progress(sequence));
    let [isOver, isRegistered] = [false, false];
    const gateway = new WebSocketManager({
      token,
      rest: rest.setToken(token),
      intents: Guilds | GuildMessages | DirectMessages | (isIntentRefused ? 0 : MessageContent),
      // A shard that is between two connections cannot be stopped, so it is left waiting here.
      retrieveSessionInfo: (shardId) => (isOver ? new Promise(() => undefined) : (live.get(shardId) ?? null)),
      updateSessionInfo(shardId, info) {
        if (isOver) return;
        if (info) live.set(shardId, info);
        else live.delete(shardId);
        const { [shardId]: stored, ...others } = session().shards;
        if (info?.sessionId !== stored?.sessionId)
          session().shards = info ? { ...others, [shardId]: { ...info } } : others;
      },
    });
    const onReady = (): void => {
      introduce();
      if (!isRegistered)
        registerCommands().catch((error: unknown) => term.report('The commands could not be registered', error));
      isRegistered = true;
    };
    gateway.on(WebSocketShardEvents.Dispatch, ({ data, shardId }) => {
      if (isOver) return;
      dispatch(data, shardId);
      if (data.t === GatewayDispatchEvents.Ready || data.t === GatewayDispatchEvents.Resumed) onReady();
    });
    gateway.on(WebSocketShardEvents.Error, () => undefined);
    const closed = new Promise<number>((resolve) =>
      gateway.on(WebSocketShardEvents.Closed, ({ code }) => {
        term.isListening = false;
        const isFatal =
          code === GatewayCloseCodes.AuthenticationFailed ||
          (code >= GatewayCloseCodes.InvalidShard && code <= GatewayCloseCodes.DisallowedIntents);
        if (isFatal) resolve(code);
      }),
    );
    try {
      if (term.signal.aborted) return undefined;
      return await Promise.race([
        closed,
        gateway.connect().then(() => closed),
        once(term.signal, 'abort').then(() => undefined),
      ]);
    } finally {
      isOver = true;
      // Any code but a normal close leaves the session open to be resumed.
      const closing = Promise.resolve(gateway.destroy({ code: CloseCodes.Resuming })).catch(() => undefined);
      await Promise.race([closing, once(AbortSignal.timeout(CLOSE_MS), 'abort')]);
    }
  }

  return {
    async listen() {
      const code = await runGateway().catch((error: unknown) => {
        if (error instanceof DiscordAPIError && error.status === 401) return GatewayCloseCodes.AuthenticationFailed;
        throw error;
      });
      if (code === undefined) return;
      session().shards = {};
      if (code === GatewayCloseCodes.AuthenticationFailed) throw new SetupFault(WRONG_TOKEN);
      if (code !== GatewayCloseCodes.DisallowedIntents || isIntentRefused)
        throw new SetupFault(`Discord closed its gateway with the code ${code}.`);
      isIntentRefused = true;
      term.tell('warn', NO_INTENT);
    },
    traits: () => ({ commandsOnly: !session().readsMessages }),
    route: routeOnDiscord,
    send: (letter) => sender.send(letter),
    hitchOf: (error) => sender.hitchOf(error),
  };
};
