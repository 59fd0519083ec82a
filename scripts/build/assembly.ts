import { type BuildStep, writeIfChanged } from '../build-step.js';

const ENGINE = 'src/games/gomoku/engine';
const OUTPUT = `${ENGINE}/kernel.generated.ts`;

// The core reads no files, so the compiled search becomes a module. Steps run in order of name: this one before `code`.
export default {
  inputs: [`${ENGINE}/kernel`, 'scripts/engine/compile.ts'],
  outputs: [OUTPUT],
  async run() {
    const { compile } = await import('../engine/compile.js');
    const base64 = Buffer.from(await compile(`${ENGINE}/kernel/index.ts`)).toString('base64');
    const source = `// Compiled from kernel/ by \`npm run build\`.\nexport const KERNEL: string = '${base64}';\n`;
    writeIfChanged(OUTPUT, source);
  },
} satisfies BuildStep;
