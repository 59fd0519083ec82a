import { setTimeout as sleep } from 'node:timers/promises';
import { describeWithRedis } from '../support/needs.js';
import { startTestParlor } from '../support/parlor.js';
import { eventually } from '../support/processes.js';
import { useRedis } from '../support/store.js';

describeWithRedis('the heartbeat', () => {
  const redis = useRedis();

  test('stops as soon as a drain begins, so that clocks do not run while nobody can move', async () => {
    const parlor = await startTestParlor({ REDIS_URL: redis.url, PARLOR_KEY_PREFIX: 'parlor:' });
    const beat = () => redis.call('GET', 'parlor:{default}:heartbeat');
    const first = await eventually(beat);
    await eventually(async () => (await beat()) !== first);

    parlor.service.beginDrain();
    // Answered after any poll that was already on its way.
    await parlor.service.checkStore();
    const last = await beat();
    await sleep(1200);
    expect(await beat()).toBe(last);
    await parlor.stop();
  });
});
