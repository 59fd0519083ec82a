import type { SettingsReader } from '../../core/feature.js';
import { PLATFORM_NAMES, type BotSettings, type PlatformName } from './connector.js';

const APIS: Record<PlatformName, string> = {
  telegram: 'https://api.telegram.org',
  discord: 'https://discord.com/api',
  slack: 'https://slack.com/api',
};

/** No message repeats the text, since a proxy's address may hold a secret. */
function parseApi(text: string): string {
  if (URL.canParse(text) && /^https?:\/\//i.test(text)) return text.replace(/\/+$/, '');
  throw new Error('must be an address that starts with http:// or https://');
}

/** Tokens are pasted with quotes round them, or with the word that an API's docs put before them. */
function parseToken(text: string): string {
  const token = text.replace(/^(["'])(.*)\1$/, '$2').replace(/^(?:bot\s+|bot(?=\d+:)|bearer\s+)/i, '');
  if (/^[\w.:=+-]+$/.test(token)) return token;
  throw new Error('must be the token alone, with no spaces or other signs');
}

function readSlackTokens(settings: SettingsReader): Pick<BotSettings, 'token' | 'appToken'> | undefined {
  const [bot, app] = ['PARLOR_SLACK_BOT_TOKEN', 'PARLOR_SLACK_APP_TOKEN'];
  const token = settings.parsed(bot, (text) => {
    if (text.includes('xapp-')) throw new Error(`must be the token that starts with xoxb-. This one goes in ${app}`);
    if (settings.text(app)) return parseToken(text);
    throw new Error(
      `needs ${app} too: at https://api.slack.com/apps, press Basic Information, then Generate Token and Scopes, and add connections:write`,
    );
  });
  const appToken = settings.parsed(app, (text) => {
    if (token) return parseToken(text);
    throw new Error(
      `needs ${bot} too: at https://api.slack.com/apps, press OAuth & Permissions and copy the Bot User OAuth Token`,
    );
  });
  return token === undefined ? undefined : { token, appToken };
}

function readTokens(
  settings: SettingsReader,
  platform: PlatformName,
): Pick<BotSettings, 'token' | 'appToken'> | undefined {
  if (platform === 'slack') return readSlackTokens(settings);
  return settings.parsed(`PARLOR_${platform.toUpperCase()}_TOKEN`, (text) => ({ token: parseToken(text) }));
}

/** One for each platform that has a token. */
export function readBots(settings: SettingsReader, apps: readonly string[]): BotSettings[] {
  const named = settings.parsed('PARLOR_BOT_APP', (text) => {
    if (apps.includes(text)) return text;
    throw new Error(`must name one of the apps: ${apps.join(', ')}`);
  });
  return PLATFORM_NAMES.flatMap((platform) => {
    const name = `PARLOR_${platform.toUpperCase()}`;
    const tokens = readTokens(settings, platform);
    if (!tokens) return [];
    const app = settings.parsed(platform === 'slack' ? `${name}_BOT_TOKEN` : `${name}_TOKEN`, () => {
      if (named || apps.length === 1) return named ?? apps[0]!;
      throw new Error(`needs PARLOR_BOT_APP, to say whose data the bot uses: one of ${apps.join(', ')}`);
    })!;
    return { platform, app, ...tokens, api: settings.parsed(`${name}_API`, parseApi) ?? APIS[platform] };
  });
}
