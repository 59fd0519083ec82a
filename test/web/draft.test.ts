import { lettersFrom, retype, textOf, toggleTile } from '../../src/web/words/draft.js';

const tilesOf = (draft) => draft.map(({ tile }) => tile);

test('typing takes the first free tile of each letter, and none where they have run out', () => {
  expect(tilesOf(retype([], 'Tatty', [...'atxt']))).toEqual([1, 0, 3, null, null]);
});

test('accents and ё find their plain tiles, and й stays apart from и', () => {
  expect(tilesOf(retype([], 'éёй', [...'иеeй']))).toEqual([2, 1, 3]);
});

test('a tile tapped in the hand stays the one used as typing goes on', () => {
  const tiles = [...'cats', ...'ca'];
  const draft = retype(toggleTile([], 4, tiles), 'scat', tiles);
  expect(tilesOf(draft)).toEqual([3, 4, 1, 2]);
  expect(lettersFrom(draft, 4, tiles)).toEqual(['c']);
});

test('a second tap takes a tile out of the word', () => {
  const tiles = [...'cart'];
  expect(textOf(toggleTile(retype([], 'cart', tiles), 2, tiles))).toBe('cat');
});
