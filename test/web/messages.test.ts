import { readdirSync, readFileSync } from 'node:fs';

const tableOf = (locale: string) => JSON.parse(readFileSync(`src/core/render/messages/${locale}/page.json`, 'utf8'));
const keys = Object.keys(tableOf('en'));

// The compiler checks that each key that the page uses is there in English.
test.each(['ru', 'zh'])('%s has every message of the page', (locale) => {
  expect(Object.keys(tableOf(locale))).toEqual(keys);
});

test('the page’s code names no game', () => {
  const games = readdirSync('src/games').filter((name) => /^(word-|gomoku|tic-|connect-)/.test(name));
  const files = readdirSync('src/web', { recursive: true, encoding: 'utf8' }).filter((name) =>
    /\.(tsx?|css)$/.test(name),
  );
  const naming = files.filter((file) => games.some((game) => readFileSync(`src/web/${file}`, 'utf8').includes(game)));
  expect(games.length).toBeGreaterThan(3);
  expect(naming).toEqual([]);
});
