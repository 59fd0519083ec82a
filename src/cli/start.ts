import { once } from 'node:events';
import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { type Logger, pino } from 'pino';
import { createChat } from '../core/chat/index.js';
import { appsOf } from '../core/http/access.js';
import { createApp } from '../core/http/app.js';
import { eventReader } from '../core/http/read-events.js';
import { createHttpServer, drain } from '../core/http/server.js';
import { startWebhooks } from '../core/http/webhooks.js';
import { randomText } from '../core/service/games/new-game.js';
import { startService, type Service } from '../core/service/index.js';
import { SYSTEM_CLOCK, type Clock } from '../core/store/clock.js';
import { loadContent } from './content.js';
import { SettingError } from './environment.js';
import { FEATURES } from './features.js';
import { openStore } from './open-store.js';
import type { Settings } from './settings.js';

export interface Parlor {
  url: string;
  service: Service;
  /** Finishes the requests under way, answers those that wait, and lets go of everything. */
  stop(): Promise<void>;
}

export interface Surroundings {
  /** Silent by default. */
  log?: Logger;
  /** The machine's by default. */
  clock?: Clock;
  /** Random by default. */
  newSeed?: () => string;
}

const BACKLOG = 4096;

async function listen(server: Server, { port, host }: Settings): Promise<string> {
  try {
    await once(server.listen({ port, host, backlog: BACKLOG }), 'listening');
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === 'EADDRINUSE') throw new SettingError('PORT', `${port} is in use. Choose another`);
    if (code === 'EACCES') throw new SettingError('PORT', `${port} is not open to this user. Choose one above 1023`);
    throw new SettingError('HOST', `${host} is not an address of this machine (${code})`);
  }
  const { address, family, port: bound } = server.address() as AddressInfo;
  const reachable = { '0.0.0.0': '127.0.0.1', '::': '::1' }[address] ?? address;
  return `http://${family === 'IPv6' ? `[${reachable}]` : reachable}:${bound}`;
}

/** The one place where the parts are joined. */
export async function startParlor(settings: Settings, surroundings: Surroundings = {}): Promise<Parlor> {
  const { log = pino({ enabled: false }), clock = SYSTEM_CLOCK, newSeed = randomText } = surroundings;
  const content = await loadContent(settings);
  for (const warning of content.dictionaries.warnings) log.warn(warning);
  const apps = appsOf(settings.apiKeys);
  const driver = await openStore({ ...settings, clock }, apps, log);
  const service = startService({ ...settings, ...content, features: FEATURES, driver, log, apps, clock, newSeed });
  const chat = createChat(service);
  if (settings.webhooks) startWebhooks(service, eventReader(service, chat), settings.webhooks, log);

  let stopping: Promise<void> | undefined;
  const app = createApp(service, chat, { ...settings, isDraining: () => stopping !== undefined }, log);
  const server = createHttpServer(app);
  const shutDown = async (): Promise<void> => {
    service.beginDrain();
    await drain(server, settings.drainMs);
    await service.close();
    await driver.close();
  };
  const stop = (): Promise<void> => (stopping ??= shutDown());

  try {
    const url = await listen(server, settings);
    for (const loop of settings.loops) service.background.runLoop(loop({ service, chat, url }));
    return { url, service, stop };
  } catch (error) {
    await stop();
    throw error;
  }
}
