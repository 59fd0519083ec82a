import { dirname } from 'node:path';
import { type BuildStep, filesUnder, writeIfChanged } from '../build-step.js';

const kernels = filesUnder('src/games')
  .filter((file) => file.endsWith('/kernel/index.ts'))
  .map((file) => dirname(file));
const outputOf = (kernel: string): string => `${kernel}.generated.ts`;

// The core reads no files, so a compiled search becomes a module. Steps run in order of name: this one before `code`.
export default {
  inputs: [...kernels, 'scripts/engine/compile.ts'],
  async run() {
    const { compile } = await import('../engine/compile.js');
    for (const kernel of kernels) {
      const base64 = Buffer.from(await compile(`${kernel}/index.ts`)).toString('base64');
      const source = `// Compiled from kernel/ by \`npm run build\`.\nexport const KERNEL: string = '${base64}';\n`;
      writeIfChanged(outputOf(kernel), source);
    }
  },
} satisfies BuildStep;
