import js from '@eslint/js';
import jest from 'eslint-plugin-jest';
import globals from 'globals';
import typescript from 'typescript-eslint';

/** Each layer may import only from the layers after it. */
const LAYERS = ['cli', 'http', 'chat', 'service', 'store', 'render', 'play', 'games'];
const CORE = ['render', 'play', 'games'];

const importsOf = (layer) => {
  const outer = LAYERS.slice(0, LAYERS.indexOf(layer));
  const patterns = [
    { regex: `^(\\.\\./)+(${outer.join('|')})/`, message: `Imports point one way: ${LAYERS.join(' → ')}.` },
  ];
  if (CORE.includes(layer)) {
    patterns.push({ regex: '^(node:|express|ioredis|piscina|pino)', message: 'The core does no input or output.' });
  }
  return { files: [`src/${layer}/**`], rules: { 'no-restricted-imports': ['error', { patterns }] } };
};

const IMPURE = 'The core takes time and randomness as arguments.';

export default typescript.config(
  { ignores: ['dist', '.cache', 'coverage', '**/*.generated.*'] },
  js.configs.recommended,
  typescript.configs.strict,
  {
    languageOptions: { globals: globals.node },
    rules: {
      eqeqeq: 'error',
      // Indexing is checked by the compiler, so `!` marks an index that is in range by construction.
      '@typescript-eslint/no-non-null-assertion': 'off',
      '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_', ignoreRestSiblings: true }],
    },
  },
  {
    files: ['src/**/*.{ts,tsx}'],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/explicit-module-boundary-types': 'error',
      '@typescript-eslint/no-floating-promises': 'error',
      '@typescript-eslint/await-thenable': 'error',
    },
  },
  { files: ['src/web/**'], languageOptions: { globals: globals.browser } },
  ...LAYERS.slice(1).map(importsOf),
  {
    files: CORE.map((layer) => `src/${layer}/**`),
    rules: {
      'no-restricted-globals': ['error', 'process', 'performance', 'setTimeout', 'setInterval', 'crypto', 'fetch'],
      'no-restricted-properties': [
        'error',
        { object: 'Math', property: 'random', message: IMPURE },
        { object: 'Date', property: 'now', message: IMPURE },
      ],
      'no-restricted-syntax': [
        'error',
        { selector: 'NewExpression[callee.name="Date"][arguments.length=0]', message: IMPURE },
      ],
    },
  },
  {
    files: ['test/**'],
    plugins: { jest },
    languageOptions: { globals: globals.jest },
    rules: {
      'jest/expect-expect': ['error', { assertFunctionNames: ['expect*', '**.expect', 'fc.assert'] }],
      'jest/no-focused-tests': 'error',
      'jest/valid-expect': 'error',
      '@typescript-eslint/no-explicit-any': 'off',
    },
  },
);
