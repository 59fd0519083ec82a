import { LRUCache } from 'lru-cache';
import type { Loop } from '../../core/feature.js';
import type { Service } from '../../core/service/index.js';
import { followFeed } from './announcements.js';
import { SetupFault, type BotSettings, type Connect, type PlatformName } from './connector.js';
import { Desk } from './desk.js';
import { Lease, LEASE_MS, RENEW_MS } from './lease.js';
import { Term, type Tell } from './term.js';

/** A platform's library is loaded only when it has a token. */
export const CONNECTORS: Record<PlatformName, () => Promise<{ connect: Connect }>> = {
  telegram: () => import('./telegram/index.js'),
  discord: () => import('./discord/index.js'),
  slack: () => import('./slack/index.js'),
};

const STANDBY_MS = 1000;
const RECONNECT_MS = { first: 250, longest: 10_000, afterSetupFault: 60_000 };
const REPEAT_LINE_MS = 3_600_000;

function tellerFor({ log }: Service, { platform, token, appToken }: BotSettings): Tell {
  const told = new LRUCache<string, true>({ max: 200, ttl: REPEAT_LINE_MS });
  return (level, text) => {
    const line = [token, appToken ?? token].reduce((rest, secret) => rest.replaceAll(secret, '…'), text);
    if (told.has(line)) return;
    told.set(line, true);
    log[level]({ bot: platform }, line);
  };
}

/** Ends the term before the lease can run out, so that two instances never listen at once. */
async function keepLease(term: Term): Promise<void> {
  const lapse = setTimeout(() => term.end(), LEASE_MS - RENEW_MS / 2);
  while (!term.signal.aborted) {
    await term.pause(RENEW_MS);
    const isHeld = await term.lease
      .hold(LEASE_MS, term)
      .catch((error: unknown) => term.service.background.report(error));
    if (isHeld) lapse.refresh();
    if (isHeld === false) term.end();
  }
  clearTimeout(lapse);
}

async function keepListening({ term, connector }: Desk): Promise<void> {
  for (let failures = 0; !term.signal.aborted; failures++) {
    const started = performance.now();
    let waitMs: number | undefined;
    try {
      await connector.listen();
    } catch (error) {
      if (error instanceof SetupFault) {
        term.tell('error', error.message);
        waitMs = RECONNECT_MS.afterSetupFault;
      } else if (!term.signal.aborted) {
        term.tell(
          'warn',
          `The bot cannot reach its platform, and keeps trying: ${(error as Error | undefined)?.message}`,
        );
      }
    }
    term.isListening = false;
    if (performance.now() - started > RECONNECT_MS.longest) failures = 0;
    await term.pause(waitMs ?? Math.min(RECONNECT_MS.first * 2 ** failures, RECONNECT_MS.longest));
  }
}

async function serveTerm(desk: Desk): Promise<void> {
  const { term, courier } = desk;
  const { lease } = term;
  const keeping = keepLease(term);
  try {
    const notes = await term.persist(() => lease.readNotes());
    term.session = notes.session;
    // A new bot starts from the present.
    const cursor = notes.cursor ?? String(await term.persist(() => term.store.newestEventNumber()));
    await term.commit((tx) => lease.planCursor(tx, cursor));
    await courier.load();
    await Promise.all([keepListening(desk), followFeed(desk, cursor)]);
  } finally {
    term.end();
    await Promise.all([keeping, desk.finished(), courier.finished()]);
    await lease.hold(0, { session: term.session });
  }
}

/** Every instance with the token runs this. One of them holds the lease and is the bot, and the rest stand by. */
export function botLoop(settings: BotSettings): Loop {
  return async ({ service, chat, url }) => {
    const { background } = service;
    const { connect } = await CONNECTORS[settings.platform]();
    const [lease, tell] = [new Lease(service, settings), tellerFor(service, settings)];
    while (!background.signal.aborted) {
      const term = new Term(service, settings, lease, tell);
      const end = (): void => term.end();
      background.signal.addEventListener('abort', end);
      try {
        if (await lease.hold(LEASE_MS)) await serveTerm(new Desk(term, chat, url, connect));
        else
          tell(
            'info',
            'Another instance has the bot, or had it until it was killed. This one takes over within 10 s of its end.',
          );
      } catch (error) {
        background.report(error, { bot: settings.platform });
      }
      background.signal.removeEventListener('abort', end);
      await background.pause(STANDBY_MS);
    }
  };
}
