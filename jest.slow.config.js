import quick from './jest.config.js';

// Browsers, clusters, training and the like.
export default { ...quick, testMatch: ['**/*.slow.test.ts'], testPathIgnorePatterns: [] };
