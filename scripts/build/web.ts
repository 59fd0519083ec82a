import { readFileSync } from 'node:fs';
import { type BuildStep, writeIfChanged } from '../build-step.js';

export default {
  // All of src, since the page borrows from the client and the games.
  inputs: ['src'],
  async run() {
    const { build } = await import('esbuild');
    const preactLicence = readFileSync('node_modules/preact/LICENSE', 'utf8');
    const { outputFiles } = await build({
      entryPoints: [
        { in: 'src/web/main.tsx', out: 'page' },
        { in: 'src/web/styles/index.css', out: 'page' },
        { in: 'src/web/index.html', out: 'index' },
        { in: 'src/web/icon.svg', out: 'icon' },
      ],
      loader: { '.html': 'copy', '.svg': 'copy' },
      outdir: 'dist/web',
      bundle: true,
      minify: true,
      charset: 'utf8',
      target: 'es2022',
      footer: { js: `/*! Includes Preact.\n${preactLicence}*/` },
      write: false,
    });
    for (const { path, contents } of outputFiles) writeIfChanged(path, contents);
  },
} satisfies BuildStep;
