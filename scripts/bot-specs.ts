// Cuts the platforms' published specs down to the requests that the bots make, as JSON Schema for the stand-ins.
// npx tsx scripts/bot-specs.ts TELEGRAM_API_JSON DISCORD_OPENAPI_JSON SLACK_OPENAPI_JSON
import { readFileSync, writeFileSync } from 'node:fs';

type Schemas = Record<string, object>;
interface Field {
  name: string;
  required?: boolean;
}
type TelegramType = { fields?: (Field & { types: string[] })[]; subtypes?: string[] };

const TELEGRAM_METHODS = [
  ...['getMe', 'deleteWebhook', 'getUpdates', 'getChatMember', 'setMyCommands', 'sendMessage', 'sendPhoto'],
  ...['editMessageMedia', 'editMessageText', 'setMessageReaction', 'answerCallbackQuery'],
];
const DISCORD_ROUTES = [
  'post /channels/{channel_id}/messages',
  'post /interactions/{interaction_id}/{interaction_token}/callback',
  'post /webhooks/{webhook_id}/{webhook_token}',
  'patch /webhooks/{webhook_id}/{webhook_token}/messages/@original',
  'post /users/@me/channels',
  'put /applications/{application_id}/commands',
];
const SLACK_METHODS = [
  'auth.test',
  'users.info',
  'conversations.open',
  'chat.postMessage',
  'chat.postEphemeral',
  'chat.update',
  'reactions.add',
];
const SCALARS: Record<string, string> = {
  Integer: 'integer',
  Float: 'number',
  String: 'string',
  Boolean: 'boolean',
  InputFile: 'string',
};

function objectOf<Each extends Field>(fields: Each[], schemaOf: (field: Each) => object): object {
  return {
    type: 'object',
    additionalProperties: false,
    required: fields.filter(({ required }) => required).map(({ name }) => name),
    properties: Object.fromEntries(fields.map((field) => [field.name, schemaOf(field)])),
  };
}

function telegram({ methods, types }: Record<'methods' | 'types', Record<string, TelegramType>>): Schemas {
  const named = (type: string): object => {
    if (type.startsWith('Array of ')) return { type: 'array', items: named(type.slice('Array of '.length)) };
    return SCALARS[type] ? { type: SCALARS[type] } : { $ref: `#/$defs/${type}` };
  };
  const schemaOf = ({ fields = [], subtypes }: TelegramType): object =>
    subtypes ? { anyOf: subtypes.map(named) } : objectOf(fields, (field) => ({ anyOf: field.types.map(named) }));
  return Object.fromEntries(Object.entries({ ...types, ...methods }).map(([name, type]) => [name, schemaOf(type)]));
}

type DiscordOperation = { requestBody: { content: Record<string, { schema: object }> } };

function discord({
  paths,
  components,
}: {
  paths: Record<string, Record<string, DiscordOperation>>;
  components: { schemas: Schemas };
}): Schemas {
  const bodies = DISCORD_ROUTES.map((route) => {
    const [method, path] = route.split(' ');
    return [route, paths[path!]![method!]!.requestBody.content['application/json']!.schema];
  });
  return JSON.parse(
    JSON.stringify({ ...components.schemas, ...Object.fromEntries(bodies) }).replaceAll(
      '#/components/schemas/',
      '#/$defs/',
    ),
  ) as Schemas;
}

/** The token goes in a header. */
function slack({
  paths,
}: {
  paths: Record<string, Record<string, { parameters: (Field & { type: string })[] }>>;
}): Schemas {
  const schemaOf = (method: string): object =>
    objectOf(
      Object.values(paths[`/${method}`]!)[0]!.parameters.filter(({ name }) => name !== 'token'),
      ({ type }) => ({ type }),
    );
  return Object.fromEntries(SLACK_METHODS.map((method) => [method, schemaOf(method)]));
}

/** Writes the requests with all that they refer to, and none of the prose. */
function write(platform: string, all: Schemas, requests: string[]): void {
  const kept = new Set(requests);
  for (const name of kept)
    for (const [, other] of JSON.stringify(all[name]).matchAll(/#\/\$defs\/(\w+)/g)) kept.add(other!);
  const withoutProse = (key: string, value: unknown): unknown =>
    (['description', 'title', 'format'].includes(key) && typeof value === 'string') || key.startsWith('x-')
      ? undefined
      : value;
  const $defs = Object.fromEntries([...kept].map((name) => [name, all[name]]));
  writeFileSync(`test/bots/stand-ins/${platform}-spec.json`, `${JSON.stringify({ $defs }, withoutProse)}\n`);
}

const [telegramSpec, discordSpec, slackSpec] = process.argv
  .slice(2)
  .map((file) => JSON.parse(readFileSync(file, 'utf8')));
write('telegram', telegram(telegramSpec), TELEGRAM_METHODS);
write('discord', discord(discordSpec), DISCORD_ROUTES);
write('slack', slack(slackSpec), SLACK_METHODS);
