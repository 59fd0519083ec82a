import type { WebhookSettings } from '../http/webhooks.js';
import { eventTypesNamed } from '../service/events/feed.js';
import { type Environment, SettingError } from './environment.js';

const FORMATS = ['plain', 'telegram', 'discord', 'slack'] as const;
const SHORTEST_SECRET_BYTES = 16;

/** No message repeats an entry, whose address may hold a secret. */
function parseReceivers(text: string, apps: readonly string[]): WebhookSettings['receivers'] {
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

function parseSecret(text: string): string {
  const [, key = ''] = /^whsec_([A-Za-z0-9+/]+={0,2})$/.exec(text) ?? [];
  if (key.length % 4 === 0 && Buffer.from(key, 'base64').length >= SHORTEST_SECRET_BYTES) return text;
  throw new Error(
    `must be whsec_ and then ${SHORTEST_SECRET_BYTES} random bytes or more in base64, as from "openssl rand -base64 32"`,
  );
}

function parseTypes(text: string): string {
  try {
    eventTypesNamed(text);
    return text;
  } catch (cause) {
    throw new Error((cause as Error).message.replace(/^\/types: |\.$/g, ''), { cause });
  }
}

export function readWebhooks(environment: Environment, apps: readonly string[]): WebhookSettings | undefined {
  const receivers = environment.parsed('PARLOR_WEBHOOKS', (text) => parseReceivers(text, apps));
  if (!receivers) return undefined;
  const secret = environment.parsed('PARLOR_WEBHOOK_SECRET', parseSecret);
  if (!secret)
    throw new SettingError('PARLOR_WEBHOOK_SECRET', 'must be set with PARLOR_WEBHOOKS, as whsec_ and then base64');
  const format = environment.oneOf('PARLOR_WEBHOOK_FORMAT', FORMATS) as WebhookSettings['format'];
  return { receivers, secret, types: environment.parsed('PARLOR_WEBHOOK_TYPES', parseTypes), format };
}
