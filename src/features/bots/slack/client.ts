import { LogLevel, WebAPIPlatformError, type Logger as SlackLogger, type WebClientOptions } from '@slack/web-api';
import { REQUEST_MS } from '../connector.js';
import type { Limit } from '../pace.js';

const nothing = (): undefined => undefined;

/** The libraries would write to the console, with a socket's address or a message's text. */
export const SILENT: SlackLogger = {
  ...{ debug: nothing, info: nothing, warn: nothing, error: nothing, setLevel: nothing, setName: nothing },
  getLevel: () => LogLevel.ERROR,
};

/** By default one 429 pauses the client's whole queue. The courier does the waiting instead, for one channel alone. */
export const clientOptions = (api: string): WebClientOptions => ({
  slackApiUrl: `${api}/`,
  logger: SILENT,
  timeout: REQUEST_MS,
  rejectRateLimitedCalls: true,
  retryConfig: { retries: 0 },
  maxRequestConcurrency: Infinity,
});

/** Slack's own name for what went wrong, or '' if it did not answer. */
export const slackErrorOf = (error: unknown): string => (error instanceof WebAPIPlatformError ? error.data.error : '');

export const BAD_TOKEN = /^(invalid_auth|not_authed|account_inactive|token_(revoked|expired)|not_allowed_token_type)$/;

export const lackingScopes = (scopes: string): string =>
  `The Slack bot lacks the scopes ${scopes}. At https://api.slack.com/apps, press OAuth & Permissions, add them under Bot Token Scopes, and press Reinstall.`;

/** Slack counts each method for the whole workspace. */
export const perMinute = (method: string, count: number): Limit => ({ name: `slack ${method}`, count, ms: 60_000 });
