import { readdirSync, readFileSync } from 'node:fs';
import { packageFile } from '../../src/package-files.js';

export interface Block {
  page: string;
  line: number;
  language: string;
  code: string;
}

const inDocs = readdirSync(packageFile('docs'));
const PAGES = ['README.md', ...inDocs.filter((name) => name.endsWith('.md')).map((name) => `docs/${name}`)].sort();

/** Every fenced block of the README and the docs. */
export const BLOCKS: Block[] = PAGES.flatMap((page) => {
  const text = readFileSync(packageFile(page), 'utf8');
  return [...text.matchAll(/^```(\w*)\r?\n(.*?)^```/gms)].map(({ 1: language, 2: code, index }) => ({
    ...{ page, language, code },
    line: text.slice(0, index).split('\n').length,
  }));
});

/** Points an example at a test's own service. */
export const aimedAt = (url: string, code: string) => code.replaceAll(/(http:\/\/)?localhost:3000/g, url);

export const GAME_BLOCKS = BLOCKS.filter(({ code }) => /^export default defineGame/m.test(code));

export const CLIENT_BLOCKS = BLOCKS.filter(
  ({ language, code }) => ['js', 'ts'].includes(language) && /'parlor\/client'|\bparlor\.\w+\(/.test(code),
);

/** A block as a whole program, with what the text around it takes for granted. */
export function programOf({ code }: Block): string {
  const given = {
    createClient: `import { createClient } from 'parlor/client';`,
    unwrap: `import { unwrap } from 'parlor/client';`,
    parlor: `const parlor = createClient({ baseUrl: 'http://localhost:3000' });`,
    send: `const send = async (room: string, { text }: { text: string }) => console.log(room, text);`,
    order: `const order = { id: 7 };`,
    body: `const body = { type: 'gomoku' } as const;`,
  };
  const isDeclared = (name: string) => new RegExp(`const ${name}\\b|import \\{[^}]*\\b${name}\\b`).test(code);
  const prelude = Object.entries(given).flatMap(([name, text]) => (isDeclared(name) ? [] : text));
  return [...prelude, code].join('\n');
}
