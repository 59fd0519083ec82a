import { setTimeout as sleep } from 'node:timers/promises';
import { pick } from './client.js';
import { dropAnswers, SPELL_MS } from './drop-answers.js';
import type { Site } from './site.js';
import type { Faults } from './stores.js';

export const faultsOf = (site: Site): Faults => ({
  'an instance killed': () => site.restartInstance(pick([...site.instances.keys()])),
  "instances' answers to POSTs dropped": () => dropAnswers(site.fronts, (sent) => sent.includes('POST /')),
  ...site.store.faults,
});

/** Every fault once in a random order, again and again until the time is up. Gives the number of rounds. */
export async function injectFaults(site: Site, seconds: number): Promise<number> {
  const endAt = performance.now() + seconds * 1000;
  let rounds = 0;
  for (; rounds === 0 || performance.now() < endAt; rounds++) {
    const left = new Set(Object.values(faultsOf(site)));
    while (left.size > 0) {
      await sleep(SPELL_MS * (0.5 + Math.random()));
      const fault = pick([...left]);
      left.delete(fault);
      await fault();
    }
  }
  return rounds;
}
