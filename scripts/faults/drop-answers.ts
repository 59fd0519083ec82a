import { setTimeout as sleep } from 'node:timers/promises';
import { eventually } from '../support/processes.js';
import type { Proxy } from '../support/proxy.js';

/** About how long a fault lasts, and the calm between two. */
export const SPELL_MS = 700;
const DROPS = 5;

export async function dropAnswers(proxies: Proxy[], isWrite: (sent: Buffer) => boolean): Promise<void> {
  const dropped = (): number => proxies.reduce((sum, proxy) => sum + proxy.dropped, 0);
  const goal = dropped() + DROPS;
  for (const proxy of proxies) proxy.dropsAnswerTo = (sent) => isWrite(sent) && Math.random() < 0.2;
  await Promise.all([sleep(SPELL_MS), eventually(() => dropped() >= goal)]);
  for (const proxy of proxies) proxy.dropsAnswerTo = () => false;
}
