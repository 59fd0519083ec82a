import type { Receiver, WebhookSettings } from '../core/http/webhooks.js';
import { eventTypesNamed } from '../core/service/events/feed.js';
import { SettingError, type Environment } from './environment.js';
import { FEATURES } from './features.js';

const FORMATS = ['plain', 'telegram', 'discord', 'slack'] as const;
const SHORTEST_SECRET_BYTES = 24;

/** No message repeats an entry, whose address may hold a secret. */
function parseReceivers(text: string, apps: readonly string[]): Omit<Receiver, 'secrets'>[] {
  // An address may hold commas too, so only one before `app:http` parts two entries.
  return text
    .split(/\s*,\s*(?=[\w-]+\s*:\s*https?:|$)/i)
    .filter(Boolean)
    .map((entry, index) => {
      const [, app = '', url = ''] = /^([\w-]+)\s*:\s*(https?:\/\/\S+)$/i.exec(entry) ?? [];
      if (!URL.canParse(url))
        throw new Error(`entry ${index + 1} must be app:url, such as ${apps[0]}:https://bot.example.com/parlor`);
      if (new URL(url).username)
        throw new Error(`entry ${index + 1} must have no user name: the signature proves who posts`);
      if (!apps.includes(app)) throw new Error(`entry ${index + 1} must name one of the apps: ${apps.join(', ')}`);
      return { app, url };
    });
}

function isSecret(text: string): boolean {
  const [, key = ''] = /^whsec_([A-Za-z0-9+/]+={0,2})$/.exec(text) ?? [];
  return key.length % 4 === 0 && Buffer.from(key, 'base64').length >= SHORTEST_SECRET_BYTES;
}

/** Gives each secret's app. `posting` are the apps that have webhooks. */
function parseSecrets(text: string, apps: readonly string[], posting: readonly string[]): Map<string, string> {
  const owners = new Map<string, string>();
  const onlyApp = new Set(posting).size === 1 ? posting[0] : undefined;
  for (const [index, entry] of text
    .split(/\s*[,\r\n]\s*/)
    .filter(Boolean)
    .entries()) {
    const [, app = onlyApp, secret = ''] = /^(?:([\w-]+)\s*:\s*)?(.*)$/.exec(entry) ?? [];
    if (!isSecret(secret)) {
      throw new Error(
        `must be whsec_ and then ${SHORTEST_SECRET_BYTES} random bytes or more in base64, as from "openssl rand -base64 32" (entry ${index + 1})`,
      );
    }
    if (app === undefined) throw new Error('must give each app its own secret, as app:whsec_…,app:whsec_…');
    if (!apps.includes(app)) throw new Error(`entry ${index + 1} must name one of the apps: ${apps.join(', ')}`);
    if ((owners.get(secret) ?? app) !== app)
      throw new Error(`gives ${owners.get(secret)} and ${app} the same secret, so each could forge the other's events`);
    owners.set(secret, app);
  }
  const lacking = posting.find((app) => ![...owners.values()].includes(app));
  if (lacking) throw new Error(`has no secret for ${lacking}. Add ${lacking}:whsec_…`);
  return owners;
}

function parseTypes(text: string): string {
  try {
    eventTypesNamed(FEATURES, text);
    return text;
  } catch (cause) {
    throw new Error((cause as Error).message.replace(/^\/types: |\.$/g, ''), { cause });
  }
}

export function readWebhooks(environment: Environment, apps: readonly string[]): WebhookSettings | undefined {
  const receivers = environment.parsed('PARLOR_WEBHOOKS', (text) => parseReceivers(text, apps));
  if (!receivers) return undefined;
  const posting = receivers.map(({ app }) => app);
  const owners = environment.parsed('PARLOR_WEBHOOK_SECRET', (text) => parseSecrets(text, apps, posting));
  if (!owners)
    throw new SettingError('PARLOR_WEBHOOK_SECRET', 'must be set with PARLOR_WEBHOOKS, as whsec_ and then base64');
  const format = environment.oneOf('PARLOR_WEBHOOK_FORMAT', FORMATS) as WebhookSettings['format'];
  const secretsOf = (app: string): string[] => [...owners.keys()].filter((secret) => owners.get(secret) === app);
  return {
    receivers: receivers.map((receiver) => ({ ...receiver, secrets: secretsOf(receiver.app) })),
    types: environment.parsed('PARLOR_WEBHOOK_TYPES', parseTypes),
    format,
  };
}
