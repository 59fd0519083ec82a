import { availableParallelism } from 'node:os';

export default {
  roots: ['<rootDir>/test'],
  testMatch: ['**/*.test.ts'],
  testPathIgnorePatterns: ['\\.slow\\.test\\.ts$'],
  runtime: '<rootDir>/test/support/runtime.cjs',
  transform: {
    '\\.[jt]s$': ['@swc/jest', { jsc: { target: 'es2022', parser: { syntax: 'typescript' } } }],
  },
  moduleNameMapper: { '^(\\.{1,2}/.*)\\.js$': '$1' },
  sandboxInjectedGlobals: ['Math'],
  // One more than the cores, since a test often waits for a process or a disk.
  maxWorkers: Math.min(availableParallelism() + 1, 8),
  testTimeout: 60_000,
};
