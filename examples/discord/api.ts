import { setTimeout as sleep } from 'node:timers/promises';

const { DISCORD_TOKEN, DISCORD_API_ROOT = 'https://discord.com/api/v10' } = process.env;
if (!DISCORD_TOKEN) throw new Error("Set DISCORD_TOKEN to your bot's token.");

/** Discord may block a request whose agent is not of this form. Put your own bot's address in it. */
const headers = { Authorization: `Bot ${DISCORD_TOKEN}`, 'User-Agent': 'DiscordBot (https://example.com/parlor, 1.0)' };
const MOST_TRIES = 7;

/** Calls Discord's REST API, waiting out its rate limits. Gives the `id` of what it made, if anything. */
export async function discord(method: string, path: string, body?: FormData | object): Promise<string | undefined> {
  const isJson = body !== undefined && !(body instanceof FormData);
  for (let tries = 1; ; tries++) {
    const response = await fetch(DISCORD_API_ROOT + path, {
      method,
      headers: { ...headers, ...(isJson && { 'Content-Type': 'application/json' }) },
      body: isJson ? JSON.stringify(body) : body,
    });
    const answer = await response.text();
    if (response.ok) return answer ? (JSON.parse(answer) as { id?: string }).id : undefined;
    // An interaction's webhook can be unknown for some seconds after a deferred reply.
    const isPassing = response.status === 429 || (response.status === 404 && path.startsWith('/webhooks/'));
    if (!isPassing || tries === MOST_TRIES) throw new Error(`Discord answered ${response.status}: ${answer}`);
    await sleep(1000 * Number(response.headers.get('Retry-After')) || 125 * 2 ** tries);
  }
}
