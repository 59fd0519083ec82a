import { RateLimiter } from '../../src/core/http/rate-limit.js';

test('each app and token has a bucket of its own, which refills steadily to one second of requests', () => {
  let now = 0;
  const limiter = new RateLimiter(100, () => now);
  const allowed = (call) => {
    for (let count = 0; ; count++) {
      try {
        limiter.charge(call, {});
      } catch {
        return count;
      }
    }
  };
  const callers = [{ app: 'one' }, { app: 'two' }, { app: 'one', token: { text: 'seat.a' } }];
  expect(callers.map(allowed)).toEqual([100, 100, 20]);
  now += 250;
  expect(callers.map(allowed)).toEqual([25, 25, 5]);
  now += 60_000;
  expect(callers.map(allowed)).toEqual([100, 100, 20]);
});
