import { createRequire } from 'node:module';
import { type BuildStep, writeIfChanged } from '../build-step.js';

const ENTRY = 'src/game-kit/index.ts';
const SHARED = ['module', 'random', 'refusal', 'scene', 'typed-text'].map((name) => `src/games/${name}.ts`);

// The types of `parlor/game`, and of all that it imports. `npm run typecheck` does the checking.
export default {
  inputs: [
    ENTRY,
    'src/game-kit/define-game.ts',
    'src/game-kit/computer',
    ...SHARED,
    'src/games/board',
    'src/games/words',
  ],
  run() {
    const ts = createRequire(import.meta.url)('typescript') as typeof import('typescript');
    const program = ts.createProgram([ENTRY], {
      target: ts.ScriptTarget.ES2023,
      module: ts.ModuleKind.NodeNext,
      lib: ['lib.es2023.d.ts'],
      types: [],
      strict: true,
      noCheck: true,
      declaration: true,
      emitDeclarationOnly: true,
      rootDir: 'src',
      outDir: 'dist/types',
    });
    const [problem] = program.emit(undefined, (path, text) => writeIfChanged(path, text)).diagnostics;
    if (problem) throw new Error(ts.flattenDiagnosticMessageText(problem.messageText, '\n'));
  },
} satisfies BuildStep;
