// Jest loads every module anew for each test file, in a sandbox where reading a global is slow. That cost each file
// seconds. Here only test code runs in the sandbox: the product and the libraries are loaded once for each worker.
const { createRequire, isBuiltin } = require('node:module');
const { join, sep } = require('node:path');
const { default: Runtime } = require('jest-runtime');

require('tsx/cjs/api').register();

const TESTS = join(__dirname, '..') + sep;
/** In no need of Jest's globals. The contract is slow to load, and Express takes a sandbox's promises for fakes. */
const SHARED_TEST_CODE = ['support/contract.ts', 'bots/stand-ins'].map((path) => join(TESTS, path));

const isSandboxed = (file) => file.startsWith(TESTS) && !SHARED_TEST_CODE.some((path) => file.startsWith(path));

module.exports = class extends Runtime {
  requireModuleOrMock(from, name) {
    if (isSandboxed(from) && !isBuiltin(name) && !name.startsWith('@jest/')) {
      const load = createRequire(from);
      if (!isSandboxed(load.resolve(name))) return load(name);
    }
    return super.requireModuleOrMock(from, name);
  }
};
