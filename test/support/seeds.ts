import { createHash } from 'node:crypto';

/** The same seeds in every run, unless TEST_SEED asks for others. */
export function seedsOf(name: string): () => string {
  let count = 0;
  return () =>
    createHash('md5')
      .update(`${process.env.TEST_SEED ?? ''} ${name} ${count++}`)
      .digest('base64url');
}

const byTest = new Map<string, () => string>();

/** By the test's name, so that it is dealt the same when it runs alone. */
export function seedOfThisTest(): string {
  const name = expect.getState().currentTestName ?? '';
  if (!byTest.has(name)) byTest.set(name, seedsOf(name));
  return byTest.get(name)!();
}
