import { setTimeout as sleep } from 'node:timers/promises';
import { RACE_SOURCE, raceWords } from './evening.js';
import { type Bench, startParlor } from './servers.js';
import { reportRatio } from './workload.js';

/** The bytes of the feed after a race in a chat, and of the longest answer to one of its words. */
export async function raceTraffic({ redis }: Bench): Promise<void> {
  const parlor = await startParlor(redis);
  const feedBytes: number[] = [];
  let after = '';
  for (const count of [100, 1000]) {
    const say = (id: number, text: string): Promise<string> =>
      parlor.call('POST', `/v1/rooms/race-${count}/input`, { user: { id: `racer-${id}` }, text, reactions: true });
    const { game } = JSON.parse(await say(0, `/race source=${RACE_SOURCE}`)) as { game: { id: string } };
    let [longest, bytes] = [0, 0];
    for (const [index, word] of raceWords(count).entries())
      longest = Math.max(longest, (await say(index % (count / 5), word)).length);
    await parlor.call('POST', `/v1/games/${game.id}/abort`, { force: true });
    for (let isMore = true; isMore;) {
      const text = await parlor.call('GET', `/v1/events${after}`);
      const { events, nextCursor } = JSON.parse(text) as { events: unknown[]; nextCursor: string };
      [bytes, after, isMore] = [bytes + text.length, `?after=${nextCursor}`, events.length > 0];
    }
    feedBytes.push(bytes);
    console.log(`A race of ${count} words: ${bytes} bytes of feed, and ${longest} in the longest answer to a word`);
  }
  reportRatio('of the feed, for ten times the words', feedBytes[1]! / feedBytes[0]!);
  await parlor.stop();
}

const IDLE_SECONDS = 30;

/** Redis also counts the commands that a script runs, which are no calls and are left out. */
export async function idleCalls({ redis }: Bench): Promise<void> {
  const parlor = await startParlor(redis, { PARLOR_API_KEYS: 'bench:benchmark-key' });
  const callsSoFar = async (): Promise<number> =>
    [
      ...(await redis.call('INFO', 'commandstats')).matchAll(
        /^cmdstat_(?:eval|evalsha|ping|subscribe|wait):calls=(\d+)/gm,
      ),
    ].reduce((sum, [, calls]) => sum + Number(calls), 0);
  await sleep(5000);
  const before = await callsSoFar();
  await sleep(IDLE_SECONDS * 1000);
  const calls = (await callsSoFar()) - before;
  console.log(`An idle instance with one app: ${(calls / IDLE_SECONDS).toFixed(2)} calls to Redis a second`);
  await parlor.stop();
}
