export default {
  testMatch: ['<rootDir>/test/**/*.test.ts'],
  transform: {
    '\\.[jt]s$': ['@swc/jest', { jsc: { target: 'es2022', parser: { syntax: 'typescript' } } }],
  },
  // These ship as ES modules only, which jest cannot load as they are.
  transformIgnorePatterns: [
    '/node_modules/(?!(intl-messageformat|@formatjs|glicko2-lite|temporal-\\w+)/)',
    '<rootDir>/dist/',
  ],
  moduleNameMapper: { '^(\\.{1,2}/.*)\\.js$': '$1' },
  modulePathIgnorePatterns: ['<rootDir>/.cache/'],
  testTimeout: 60_000,
};
