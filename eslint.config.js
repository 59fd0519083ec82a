import { readFileSync } from 'node:fs';
import js from '@eslint/js';
import jest from 'eslint-plugin-jest';
import globals from 'globals';
import typescript from 'typescript-eslint';

/** In the core, each layer may import only from the layers after it. */
const LAYERS = ['http', 'chat', 'service', 'store', 'render', 'play'];
const PURE = ['src/core/render/**', 'src/core/play/**', 'src/games/**', 'src/features/*/rules/**'];
/** A feature may use only those before it in the list, so there is no circle. */
const FEATURES = [...readFileSync('src/features/index.ts', 'utf8').matchAll(/from '\.\/([\w-]+)/g)].map(
  ([, name]) => name,
);

const banning = (folders, message) => ({ regex: `^(\\.\\./)+(${folders.join('|')})`, message });
const restricting = (files, patterns) => ({
  files: [files],
  rules: { 'no-restricted-imports': ['error', { patterns }] },
});
const NO_IO = { regex: '^(node:|express|ioredis|piscina|pino)', message: 'Rules do no input or output.' };
const NO_FEATURE = banning(['features/', 'cli/', 'migrations/(?!records)'], 'The core knows no feature.');

function layerRules(layer, index) {
  const files = `src/core/${layer}/**`;
  const outer = LAYERS.slice(0, index).map((each) =>
    banning([`${each}/`], `Imports point one way: ${LAYERS.join(' → ')}.`),
  );
  return restricting(files, [NO_FEATURE, ...outer, ...(PURE.includes(files) ? [NO_IO] : [])]);
}

function featureRules(name, index) {
  const others = FEATURES.flatMap((other, at) =>
    at === index ? [] : at < index ? `${other}/(?!index.js)` : `${other}/`,
  );
  const order = banning(others, 'A feature uses only those before it in the list, and by their index.');
  return [
    restricting(`src/features/${name}/**`, [order]),
    restricting(`src/features/${name}/rules/**`, [order, NO_IO]),
  ];
}

const IMPURE = 'Rules take time and randomness as arguments.';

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
  restricting('src/core/*.ts', [NO_FEATURE]),
  ...LAYERS.map(layerRules),
  ...FEATURES.flatMap(featureRules),
  restricting('src/games/**', [banning(['core/', 'features/', 'cli/'], 'A game knows nothing of the service.'), NO_IO]),
  {
    files: PURE,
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
  { files: ['**/*.cjs'], rules: { '@typescript-eslint/no-require-imports': 'off' } },
);
