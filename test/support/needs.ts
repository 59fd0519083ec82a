import { redisProgram } from './processes.js';

/** `describe`, skipped with a word of why if the machine lacks something. CI may lack only what is `optional`. */
export function describeIf(isThere: unknown, what: string, { optional = false } = {}) {
  return (name: string, body: () => void) => {
    if (isThere) return describe(name, body);
    if (process.env.CI && !optional) throw new Error(`"${name}" needs ${what}, which CI should have installed.`);
    process.stderr.write(`Skipped for want of ${what}: ${name}\n`);
    // CI counts a skipped test as failed.
    if (!process.env.CI) describe.skip(name, body);
  };
}

export const describeWithRedis = describeIf(redisProgram, 'a real Redis');
