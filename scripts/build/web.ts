import { readdirSync, readFileSync } from 'node:fs';
import { type BuildStep, writeIfChanged } from '../build-step.js';

const BUNDLED_PACKAGES = ['preact', 'openapi-fetch', 'intl-messageformat', '@formatjs/icu-messageformat-parser'];

function licenceComment(name: string): string {
  const file = readdirSync(`node_modules/${name}`).find((each) => /^licen[cs]e/i.test(each))!;
  return `/*! ${name}\n${readFileSync(`node_modules/${name}/${file}`, 'utf8')}*/`;
}

export default {
  // All of src, since the page borrows from the client and the games.
  inputs: ['src'],
  async run() {
    const { build } = await import('esbuild');
    const { outputFiles } = await build({
      entryPoints: [
        { in: 'src/web/main.tsx', out: 'page' },
        { in: 'src/web/styles/index.css', out: 'page' },
        { in: 'src/web/index.html', out: 'index' },
        { in: 'src/web/admin/main.tsx', out: 'admin' },
        { in: 'src/web/admin/admin.css', out: 'admin' },
        { in: 'src/web/admin/admin.html', out: 'admin' },
        { in: 'src/web/icon.svg', out: 'icon' },
      ],
      loader: { '.html': 'copy', '.svg': 'copy' },
      outdir: 'dist/web',
      bundle: true,
      minify: true,
      charset: 'utf8',
      target: 'es2022',
      footer: { js: BUNDLED_PACKAGES.map(licenceComment).join('\n') },
      write: false,
    });
    for (const { path, contents } of outputFiles) writeIfChanged(path, contents);
  },
} satisfies BuildStep;
