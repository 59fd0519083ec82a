import { redisProgram } from './processes.js';

/** `describe`, skipped with a word of why if the machine lacks something. CI must lack nothing. */
export function describeIf(isThere: unknown, what: string) {
  return (name: string, body: () => void) => {
    if (isThere) return describe(name, body);
    if (process.env.CI) throw new Error(`"${name}" needs ${what}, which CI should have installed.`);
    process.stderr.write(`Skipped for want of ${what}: ${name}\n`);
    describe.skip(name, body);
  };
}

export const describeWithRedis = describeIf(redisProgram, 'a real Redis');
