import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { type BuildStep, filesUnder, writeIfChanged } from '../build-step.js';

const inputs = ['src/client', 'src/contract/index.ts', 'src/contract/openapi.generated.ts'];

// File by file, with no type check, which takes a fraction of the time. It needs each export's type written out.
export default {
  inputs,
  run() {
    const ts = createRequire(import.meta.url)('typescript') as typeof import('typescript');
    for (const fileName of inputs.flatMap(filesUnder)) {
      const { outputText, diagnostics = [] } = ts.transpileDeclaration(readFileSync(fileName, 'utf8'), {
        fileName,
        reportDiagnostics: true,
      });
      const [problem] = diagnostics;
      if (problem) throw new Error(`${fileName}: ${ts.flattenDiagnosticMessageText(problem.messageText, '\n')}`);
      writeIfChanged(fileName.replace(/^src/, 'dist/types').replace(/\.ts$/, '.d.ts'), outputText);
    }
  },
} satisfies BuildStep;
