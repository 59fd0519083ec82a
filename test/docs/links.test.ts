import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { packageFile } from '../../src/package-files.js';

const filesIn = (folder: string) =>
  readdirSync(packageFile(folder), { recursive: true, encoding: 'utf8' }).map(
    (name) => `${folder}/${name.replaceAll('\\', '/')}`,
  );
const read = (file: string) => readFileSync(packageFile(file), 'utf8');
const proseOf = (page: string) => read(page).replace(/^```.*?^```/gms, '');

const FILES = [
  ...readdirSync(packageFile('.')),
  ...['docs', 'examples', 'src', 'scripts', 'contract']
    .filter((name) => existsSync(packageFile(name)))
    .flatMap(filesIn),
];

/** A page's anchors, as GitHub makes them from its headings. */
function anchorsOf(page: string): string[] {
  const slugs = [...proseOf(page).matchAll(/^#+ (.*)$/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/\]\(.*?\)|[^\p{L}\d_ -]/gu, '')
      .replaceAll(' ', '-'),
  );
  return slugs.map((slug, index) => {
    const repeats = slugs.slice(0, index).filter((earlier) => earlier === slug).length;
    return repeats ? `${slug}-${repeats}` : slug;
  });
}

function resolves(link: string): boolean {
  const [file, anchor] = link.split('#');
  return existsSync(packageFile(file)) && (!anchor || anchorsOf(file).includes(anchor));
}

function expectAllToResolve(links: { file: string; link: string }[]) {
  expect(links).not.toEqual([]);
  expect(links.filter(({ link }) => !resolves(link))).toEqual([]);
}

test('every relative link in a Markdown file leads to a file, and to a heading in it', () => {
  const links = FILES.filter((file) => file.endsWith('.md')).flatMap((file) =>
    [...proseOf(file).matchAll(/\]\((?!\w+:)([^)\s]+)\)/g)].map(([, link]) => ({
      file,
      link: link.startsWith('#') ? file + link : posix.join(posix.dirname(file), link),
    })),
  );
  expectAllToResolve(links);
});

test('every page that the code, the contract or a message names exists', () => {
  const links = FILES.filter((file) => /\.(tsx?|js|json|yaml)$/.test(file)).flatMap((file) =>
    [...read(file).matchAll(/(?<![\w/])docs\/[\w/-]+\.md(#[\w-]+)?/g)].map(([link]) => ({ file, link })),
  );
  expectAllToResolve(links);
});
