import { randomUUID } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { createRandom } from '../../games/random.js';
import { packageFile } from '../../package-files.js';
import { Brain } from './brain.js';

/** Speaks the Gomocup protocol on standard input and output, until END or the end of the input. */
export async function runEngine(): Promise<void> {
  const { version } = JSON.parse(readFileSync(packageFile('package.json'), 'utf8')) as { version: string };
  const brain = new Brain({ version, now: () => performance.now(), random: createRandom(randomUUID()) });
  // A manager that has gone away is no error.
  process.stdout.on('error', () => process.stdin.destroy());
  for await (const line of createInterface({ input: process.stdin })) {
    const answer = brain.hear(line);
    if (answer !== undefined) process.stdout.write(`${answer}\n`);
    if (brain.hasEnded) break;
  }
  process.stdin.destroy();
}
