import { Resvg } from '@resvg/resvg-js';
import { createRandom } from '../../src/games/random.js';
import { createPictures } from '../../src/service/pictures/index.js';
import { battleGame, boardGame, builderGame } from '../render/sample-games.js';

const pictures = createPictures();
afterAll(() => pictures.close());

/** Decodes with the rasteriser, which shares no code with our encoder and checks its sums. */
function colourCounts(png: Buffer): Map<string, number> {
  const size = `width="${png.readUInt32BE(16)}" height="${png.readUInt32BE(20)}"`;
  const image = `<image ${size} image-rendering="optimizeSpeed" href="data:image/png;base64,${png.toString('base64')}"/>`;
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" ${size}>${image}</svg>`;
  const { pixels } = new Resvg(svg, { font: { loadSystemFonts: false } }).render();
  const counts = new Map<number, number>();
  for (const colour of new Uint32Array(new Uint8Array(pixels).buffer))
    counts.set(colour, (counts.get(colour) ?? 0) + 1);
  const hex = (colour) => Buffer.from(Uint32Array.of(colour).buffer).toString('hex', 0, 3);
  return new Map([...counts].map(([colour, count]) => [hex(colour), count]));
}
const pixelsOf = async (game, colour) => colourCounts(await pictures.draw(game)).get(colour) ?? 0;

const random = createRandom('pictures');
const noise = (letters, length) => Array.from({ length }, () => random.pick([...letters])).join('');
const crowded = (size) =>
  boardGame('gomoku', ['c3'], { size }, { state: { rows: Array.from({ length: size }, () => noise('xo.', size)) } });
const RUSSIAN = 'абвгдежзийклмнопрстуфхцчшщъыьэюя';

test.each([
  ...[5, 10, 15, 19, 21, 26].map((size) => [`a crowded board of ${size}`, crowded(size)]),
  ['word battle', battleGame()],
  [
    'the longest word lists',
    builderGame(
      noise(RUSSIAN, 30),
      Array.from({ length: 60 }, (_, index) => noise(RUSSIAN, 12 + (index % 15))),
      { players: [{ name: noise(RUSSIAN, 64) }, { name: noise('WMwm@', 64) }] },
    ),
  ],
])('%s is a PNG under 40 kB', async (_, game) => {
  const png = await pictures.draw(game, 'ru');
  expect(png.toString('latin1', 1, 4)).toBe('PNG');
  expect(png.length).toBeLessThan(40_000);
});

test('the last move and the winning line are marked', async () => {
  const RED = 'd81e2c';
  const cells = ['h8', 'a1', 'i8', 'a2', 'j8', 'a3', 'k8', 'a4', 'l8'];
  const lastMove = await pixelsOf(boardGame('gomoku', cells.slice(0, 1)), RED);
  expect(await pixelsOf(boardGame('gomoku', []), RED)).toBe(0);
  expect(lastMove).toBeGreaterThan(300);
  expect(await pixelsOf(boardGame('gomoku', cells), RED)).toBeGreaterThan(lastMove + 600);
  expect(await pixelsOf(boardGame('tic-tac-toe', ['a1', 'a2', 'b1', 'b2', 'c1']), '9fdfa4')).toBeGreaterThan(5000);
});

test('every Russian letter has a tile of its own', async () => {
  const drawn = await Promise.all([...`${RUSSIAN} `].map((letter) => pictures.draw(builderGame(letter, []))));
  expect(new Set(drawn.map((png) => png.toString('base64'))).size).toBe(RUSSIAN.length + 1);
});

test('a name that cannot be drawn gives way to the seat, and markup in one is only letters', async () => {
  const named = (name) => pictures.draw(battleGame({ players: [{ name }, {}] }), 'zh');
  expect((await named('小明')).equals(await named('Player 1'))).toBe(true);
  expect((await named('"/><&')).equals(await named('Player 1'))).toBe(false);
});

test('too many waiting pictures are refused, not queued', async () => {
  const busy = createPictures();
  const game = boardGame('tic-tac-toe', []);
  const waiting = Array.from({ length: 200 }, () => busy.draw(game).catch(() => null));
  await expect(busy.draw(game)).rejects.toMatchObject({ code: 'overloaded' });
  await busy.close();
  await Promise.all(waiting);
});
