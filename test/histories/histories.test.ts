import { describeWithRedis } from '../support/needs.js';
import { useRedis } from '../support/store.js';
import { play, shrink } from './run.js';

const { HISTORY, HISTORIES, HISTORY_SEED, HISTORY_SHRINK_SECONDS, npm_lifecycle_event: script } = process.env;
const isLong = script === 'test:histories';
const COUNT = HISTORY ? 1 : Number(HISTORIES ?? (isLong ? 100 : 2));
const FIRST_SEED = Number(HISTORY_SEED ?? (isLong ? Date.now() % 1e9 : 1));
const SHRINK_MS = 1000 * Number(HISTORY_SHRINK_SECONDS ?? (isLong ? 120 : 20));
const LENGTH = isLong ? 120 : 50;

function testHistories(variables: () => Record<string, string | undefined>, firstSeed: number) {
  test(
    'every invariant holds',
    async () => {
      expect.hasAssertions();
      let games = 0;
      for (let seed = firstSeed; seed < firstSeed + COUNT; seed++) {
        const outcome = await play(variables(), HISTORY?.split(';') ?? { seed, length: LENGTH });
        games += outcome.games;
        if (!outcome.failure) continue;
        const { history, failure } = HISTORY ? outcome : await shrink(variables(), outcome, SHRINK_MS);
        throw new Error(
          `${HISTORY ? 'The history' : `Seed ${seed}`} fails at "${failure!.what}". To play it again:\n\n` +
            `HISTORY='${history.join(';\n  ')}' npm run test:histories\n\n${failure!.error.stack}`,
        );
      }
      if (isLong) process.stderr.write(`${COUNT} histories from seed ${firstSeed} held ${games} games.\n`);
    },
    COUNT * 60_000 + SHRINK_MS,
  );
}

test.each([
  [
    'just after their room has moved',
    'play-computer player=ann level=easy room=red ending=resign via=chat; move-room room=red to=new seeker=none',
  ],
  [
    'from a board that a change of zone has kept for longer',
    `duel first=ann second=bob type=tic-tac-toe room=red clock=none ending=win;
     settings room=red zone=America/Bogota pairLimit=null ladder=none;
     duel first=cat second=bob type=tic-tac-toe room=red clock=none ending=win;
     midnight seconds=5; midnight seconds=5; midnight seconds=5;
     duel first=ann second=bob type=tic-tac-toe room=none clock=none ending=win`,
  ],
])('a player who is erased %s leaves no trace', async (_when, steps) => {
  expect((await play({ REDIS_URL: undefined }, [...steps.split(';'), 'erase player=ann'])).failure).toBeUndefined();
});

describe('random histories, embedded', () => {
  testHistories(() => ({ REDIS_URL: undefined }), FIRST_SEED);
});

describeWithRedis('random histories, on Redis', () => {
  const redis = useRedis();
  testHistories(() => ({ REDIS_URL: redis.url }), FIRST_SEED + COUNT);
});
