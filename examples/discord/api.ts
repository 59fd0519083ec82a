const { DISCORD_TOKEN, DISCORD_API_ROOT = 'https://discord.com/api/v10' } = process.env;
if (!DISCORD_TOKEN) throw new Error("Set DISCORD_TOKEN to your bot's token.");

/** Calls Discord's REST API, waiting out its rate limits. */
export async function discord(method: string, path: string, body?: FormData | object): Promise<void> {
  const isJson = body !== undefined && !(body instanceof FormData);
  const response = await fetch(DISCORD_API_ROOT + path, {
    method,
    headers: { Authorization: `Bot ${DISCORD_TOKEN}`, ...(isJson && { 'Content-Type': 'application/json' }) },
    body: isJson ? JSON.stringify(body) : body,
  });
  const answer = await response.text();
  if (response.ok) return;
  if (response.status !== 429) throw new Error(`Discord answered ${response.status}: ${answer}`);
  await new Promise((resolve) => setTimeout(resolve, 1000 * Number(response.headers.get('Retry-After') ?? 1)));
  return discord(method, path, body);
}
