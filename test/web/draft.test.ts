import { rackOf, retype, tappedFields, textOf, toggleTile } from '../../src/web/scene/draft.js';

const tilesOf = (draft) => draft.map(({ tile }) => tile);
const rack = (id: string, letters: string, more = {}): any => ({
  kind: 'tiles',
  use: 'rack',
  id,
  field: id,
  rows: [[...letters].map((text) => ({ text }))],
  ...more,
});

test('typing takes the first free tile of each letter, and none where they have run out', () => {
  expect(tilesOf(retype([], 'Tatty', [...'atxt']))).toEqual([1, 0, 3, null, null]);
});

test('an accent is dropped only where the letter has no tile of its own', () => {
  expect(tilesOf(retype([], 'éёйñ', [...'иеeйnñ']))).toEqual([2, 1, 3, 5]);
});

test('capitals follow the dictionary’s language', () => {
  expect(tilesOf(retype([], 'I', [...'iı'], 'tr'))).toEqual([1]);
});

test('tapped tiles stay the ones used as typing goes on, and are named in the move', () => {
  const tiles = rackOf(
    [rack('hand', 'ca', { seat: 0 }), rack('theirs', 'xy', { seat: 1 }), rack('shared', 'catst')],
    0,
  );
  const letters = tiles.map(({ letter }) => letter);
  expect(letters.join('')).toBe('catstca');
  const draft = retype(toggleTile(toggleTile([], 5, letters), 4, letters), 'scat', letters);
  expect(tilesOf(draft)).toEqual([3, 5, 1, 4]);
  expect(tappedFields(draft, tiles)).toEqual({ hand: [0], shared: [4] });
});

test('a locked tile is not in the rack, and the others keep their places', () => {
  const part = rack('letters', 'ab');
  part.rows[0][0].mark = 'locked';
  expect(rackOf([part], 0)).toMatchObject([{ letter: 'b', index: 1 }]);
});

test('a second tap takes a tile out of the word', () => {
  const tiles = [...'cart'];
  expect(textOf(toggleTile(retype([], 'cart', tiles), 2, tiles))).toBe('cat');
});
