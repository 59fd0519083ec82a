import { startTestParlor } from '../support/parlor.js';
import { seedsOf } from '../support/seeds.js';

/** The sources of a new service's first games. */
async function firstDeals(newSeed?: () => string) {
  const parlor = await startTestParlor({}, { newSeed });
  const sources: string[] = [];
  for (let game = 0; game < 5; game++) sources.push((await parlor.api.create({ type: 'word-builder' })).state.source);
  await parlor.stop();
  return sources;
}

test('two services deal differently, unless they are given the same seeds', async () => {
  expect(await firstDeals()).not.toEqual(await firstDeals());
  expect(await firstDeals(seedsOf('same'))).toEqual(await firstDeals(seedsOf('same')));
});
