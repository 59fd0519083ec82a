import { Redis } from 'ioredis';
import { describeWithRedis } from '../support/needs.js';
import { startTestParlor, type TestParlor } from '../support/parlor.js';
import { eventually } from '../support/processes.js';
import { useRedis } from '../support/store.js';
import { expectFullService } from '../support/system.js';

describeWithRedis('the scripts', () => {
  const redis = useRedis();
  const commands: { words: string[]; isFromScript: boolean }[] = [];
  let monitor: Redis, parlors: TestParlor[];

  beforeAll(async () => {
    const client = new Redis(redis.url);
    monitor = await client.monitor().finally(() => client.disconnect());
    monitor.on('monitor', (_, words, source) => commands.push({ words, isFromScript: source === 'lua' }));
    const variables = { REDIS_URL: redis.url, PARLOR_KEY_PREFIX: 'parlor:' };
    parlors = [await startTestParlor(variables), await startTestParlor(variables)];
  });
  afterAll(async () => {
    monitor.disconnect();
    await Promise.all(parlors.map((parlor) => parlor.stop()));
  });

  async function commandsOf(work: () => Promise<unknown>) {
    const [from, mark] = [commands.length, `mark ${commands.length}`];
    await work();
    await redis.call('ECHO', mark);
    await eventually(() => commands.some(({ words }) => words[1] === mark));
    return commands.slice(from);
  }

  test("read a chat's game in one call, and in two when another instance has just begun it", async () => {
    const readsFor = async ({ api }: TestParlor, text: string, code: string) => {
      const sent = await commandsOf(async () => {
        expect((await api.post('/v1/rooms/hall/input', { user: { id: 'zoe' }, text })).body.code).toBe(code);
      });
      return sent.filter(({ words }) => words.at(-1)!.includes('["recordNamedBy"')).length;
    };
    const [own, other] = parlors;
    await own.api.post('/v1/rooms/hall/input', { user: { id: 'zoe' }, text: '/gomoku easy' });
    expect(await readsFor(own, 'a1', 'moved')).toBe(1);
    expect(await readsFor(other, 'o15', 'moved')).toBe(2);
    expect(await readsFor(other, 'a15', 'moved')).toBe(1);
  });

  test('touch only keys that they declare', async () => {
    await commandsOf(() => expectFullService(parlors[0].api));
    let declared: string[] = [];
    const touched = commands.flatMap(({ words, isFromScript }) => {
      if (!isFromScript) declared = words.slice(3, 3 + Number(words[2]));
      const keys = isFromScript ? words.filter((word) => word.startsWith('parlor:{')) : [];
      return keys.map((key) => ({ key, isDeclared: declared.includes(key) }));
    });
    expect(touched.length).toBeGreaterThan(100);
    expect(touched.filter(({ isDeclared }) => !isDeclared)).toEqual([]);
  });
});
