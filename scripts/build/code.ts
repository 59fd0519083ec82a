import { readFileSync } from 'node:fs';
import { type BuildStep, filesUnder, writeIfChanged } from '../build-step.js';

const BUILT_ELSEWHERE = /^src\/web\/|\/kernel\/|\.d\.ts$|\/contract\.yaml$/;

const outputOf = (source: string): string => source.replace(/^src/, 'dist').replace(/\.ts$/, '.js');

// File by file, not bundled: a bundler turns top-level `const` into `var`, which V8 cannot fold in the engine's loops.
export default {
  inputs: ['src'],
  async run() {
    const { transform } = await import('esbuild');
    const sources = filesUnder('src').filter((file) => !BUILT_ELSEWHERE.test(file));
    await Promise.all(
      sources.map(async (sourcefile) => {
        const content = readFileSync(sourcefile);
        if (!sourcefile.endsWith('.ts')) return writeIfChanged(outputOf(sourcefile), content);
        const { code } = await transform(content, { sourcefile, loader: 'ts', target: 'node20', charset: 'utf8' });
        writeIfChanged(outputOf(sourcefile), code, code.startsWith('#!') ? 0o755 : 0o644);
      }),
    );
  },
} satisfies BuildStep;
