import { setMaxListeners } from 'node:events';
import { inflateSync } from 'node:zlib';
import { Resvg } from '@resvg/resvg-js';
import fc from 'fast-check';
import { drawTournament } from '../../src/features/tournaments/chat/message.js';
import { BUILT_IN_GAMES } from '../../src/games/built-in.js';
import { createRandom } from '../../src/games/random.js';
import { safePiece } from '../../src/core/render/picture/safe-piece.js';
import { boardText } from '../../src/core/render/text-board.js';
import { compactParts } from '../../src/core/render/text-parts.js';
import { createPictures } from '../../src/core/service/pictures/index.js';
import { messages, playedGame, sampleGame } from '../render/sample-games.js';
import { sampleTournament } from '../render/sample-tournaments.js';

const pictures = createPictures(messages);
const call = { app: 'test' };
const draw = (game, options?) => pictures.draw(call, game, options);
const withParts = (parts, pieces?) => sampleGame({ scene: { parts, pieces } });

/** The rows of palette indexes. zlib checks the sum that we put together from the strips. */
function rowsOf(png: Buffer): Buffer {
  const data: Buffer[] = [];
  for (let at = 8; at < png.length; at += png.readUInt32BE(at) + 12) {
    if (png.toString('latin1', at + 4, at + 8) === 'IDAT')
      data.push(png.subarray(at + 8, at + 8 + png.readUInt32BE(at)));
  }
  return inflateSync(Buffer.concat(data));
}

function expectSound(png: Buffer) {
  expect(rowsOf(png).length).toBe((png.readUInt32BE(16) + 1) * png.readUInt32BE(20));
  expect(png.length).toBeLessThan(40_000);
}

/** Decodes with the SVG rasteriser, which shares no code with our encoder. */
function pixelsOf(png: Buffer, hex: string): number {
  const size = `width="${png.readUInt32BE(16)}" height="${png.readUInt32BE(20)}"`;
  const image = `<image ${size} image-rendering="optimizeSpeed" href="data:image/png;base64,${png.toString('base64')}"/>`;
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" ${size}>${image}</svg>`;
  const { pixels } = new Resvg(svg, { font: { loadSystemFonts: false } }).render();
  const colour = Buffer.from(`${hex}ff`, 'hex').readUInt32LE();
  return new Uint32Array(new Uint8Array(pixels).buffer).filter((each) => each === colour).length;
}

const random = createRandom('pictures');
const noise = (letters, length) => Array.from({ length }, () => random.pick([...letters])).join('');
const many = (length, make) => Array.from({ length }, (_, index) => make(index));
const RUSSIAN = 'абвгдежзийклмнопрстуфхцчшщъыьэюя';
const CHINESE = many(2000, (index) => String.fromCodePoint(0x5b00 + index)).join('');

const crowded = (style, size) =>
  withParts([{ kind: 'grid', id: 'a', style, rows: many(size, () => noise('xo.', size)) }]);

function longLists(seats, letters) {
  const items = () => many(30, () => ({ text: noise(RUSSIAN, 22) }));
  const source = { kind: 'tiles', id: 's', use: 'rack', rows: [[...noise(RUSSIAN, 30)].map((text) => ({ text }))] };
  const lists = many(seats, (seat) => ({ kind: 'list', id: `l${seat}`, style: 'words', seat, items: items() }));
  const parts = [source, ...lists, { kind: 'list', id: 'missed', style: 'words', items: items() }];
  return { ...withParts(parts), players: many(seats, () => ({ name: noise(letters, 64) })) };
}

test.each([
  ...[5, 15, 19, 21, 26].map((size) => [`a crowded board of ${size}`, crowded('stones', size)]),
  ['a crowded board of marks', crowded('marks', 26)],
  ['a crowded board of discs', crowded('discs', 26)],
  ...[2, 4, 8, 200].map((seats) => [`the longest lists of ${seats}`, longLists(seats, CHINESE)]),
])('%s is a sound PNG under 40 kB', async (_, game) => {
  expectSound(await draw(game, { locale: 'ru' }));
});

test.each(BUILT_IN_GAMES.map(({ type }) => type))('%s is drawn the same from the cache as afresh', async (type) => {
  const moves =
    {
      'word-guess': ['crane', 'moist'],
      'word-race': ['gene'],
      hangman: ['e'],
      'word-spies': ['ocean 2'],
      battleship: ['ready', 'ready', 'e5'],
    }[type] ?? 2;
  const options = type === 'word-race' ? { source: 'generation' } : {};
  const [before, after] = [playedGame(type, [], options), playedGame(type, moves, options)];
  const [first, second] = [await draw(before, { locale: 'zh' }), await draw(after, { locale: 'zh' })];
  expectSound(second);
  expect(second.equals(first)).toBe(false);
  expect(second.equals(await createPictures(messages).draw(call, after, { locale: 'zh' }))).toBe(true);
});

test('the last move, the winning line and a window are marked', async () => {
  const [RED, BLUE] = ['d81e2c', '1f66d0'];
  const cells = ['h8', 'a1', 'i8', 'a2', 'j8', 'a3', 'k8', 'a4', 'l8'];
  const empty = playedGame('gomoku', []);
  const lastMove = pixelsOf(await draw(playedGame('gomoku', cells.slice(0, 1))), RED);
  expect([pixelsOf(await draw(empty), RED), pixelsOf(await draw(empty), BLUE)]).toEqual([0, 0]);
  expect(lastMove).toBeGreaterThan(300);
  expect(pixelsOf(await draw(playedGame('gomoku', cells)), RED)).toBeGreaterThan(lastMove + 600);
  expect(pixelsOf(await draw(empty, { window: { column: 10, row: 0, width: 5, height: 5 } }), BLUE)).toBeGreaterThan(
    3000,
  );
});

test('every letter of these alphabets has a tile of its own', async () => {
  const letters = [...`${RUSSIAN.replace(/[авекмнорстх]/g, '')}їєґñäöüßğşçıδθλξσψω棋陳☃`];
  const tile = (text) => withParts([{ kind: 'tiles', id: 'a', rows: [[{ text }]] }]);
  const drawn = await Promise.all(letters.map((letter) => draw(tile(letter))));
  expect(new Set(drawn.map((png) => png.toString('base64'))).size).toBe(letters.length);
});

test('Chinese is drawn, a name that cannot be gives way to its seat, and markup is only letters', async () => {
  const game = playedGame('word-battle', []);
  const named = (name) => draw({ ...game, players: [{ name }, {}] }, { locale: 'zh' });
  const fallback = await named('玩家 1');
  const drawn = await Promise.all(['محمد', '🌸', '小明', '"/><&', 'Player 1'].map(named));
  expect(drawn.map((png) => png.equals(fallback))).toEqual([true, true, false, false, false]);
});

describe("a game's own pieces", () => {
  const figure = (piece) => withParts([{ kind: 'figure', id: 'a', piece: 'p', emoji: '?' }], { p: piece });
  const SQUARE = '<rect width="50" height="100" fill="#123456"/>';

  test('keep their colours', async () => {
    expect(pixelsOf(await draw(figure(SQUARE)), '123456')).toBe(88 * 176);
  });

  test.each([
    '<image href="picture.png" width="100" height="100"/>',
    '<use href="#a"/><style>rect { fill: red }</style><text>Hi</text>',
    '<!DOCTYPE svg [<!ENTITY x "y">]>&x;</svg></g><g',
    '<defs><circle r="90"/></defs><!-- <circle r="90"/> -->',
  ])('lose all that is not a plain shape: %s', (extra) => {
    expect(safePiece(SQUARE + extra)).toBe(SQUARE);
  });

  test.each([
    '<g opacity=".5"><circle cx="900" cy="900" r="5"/><circle cx="950" cy="900" r="5"/></g>',
    '<path d="M0 0L1e30 1e30Z" stroke="red" fill="url(other.svg#a)" stroke-dasharray="0.0001" filter="blur(9)"/>',
    '<g transform="scale(9999) scale(9999) scale(9999)"><circle r="9" stroke="red" stroke-width="9999"/>',
    '<path d="nonsense" fill="a" fill="b" transform="scale(0)"/>',
    '<g>'.repeat(2000),
  ])('cannot break a picture: %#', async (piece) => {
    expect(pixelsOf(await draw(figure(SQUARE + piece)), 'f7f3ea')).toBeGreaterThan(10_000);
  });
});

test('any scene that a game may give is drawn and worded', async () => {
  const odd = (good) =>
    fc.oneof({ weight: 6, arbitrary: good }, { weight: 1, arbitrary: fc.jsonValue({ maxDepth: 1 }) });
  const list = (item) => odd(fc.array(odd(item), { maxLength: 4 }));
  const text = odd(fc.constantFrom('', 'a', 'b2', 'x.o9', '棋', 'many words '.repeat(30), { key: 'list.count' }));
  const [number, mark] = [odd(fc.integer({ min: -2, max: 9 })), odd(fc.constantFrom('hidden', 'near', 'locked'))];
  const kinds = {
    grid: {
      style: odd(fc.constantFrom('marks', 'stones', 'discs')),
      rows: list(text),
      lastMove: text,
      winningLine: list(text),
    },
    tiles: { rows: list(list(fc.record({ text, mark, piece: text }))), use: odd(fc.constantFrom('rack', 'keyboard')) },
    list: {
      style: odd(fc.constantFrom('words', 'ranking')),
      items: list(fc.record({ text, seat: number, value: number })),
    },
    gauge: { value: number, max: number },
    note: { text },
    figure: { piece: text, emoji: text, caption: text },
  };
  const part = fc.oneof(
    ...Object.entries(kinds).map(([kind, fields]) =>
      fc.record({ kind: fc.constant(kind), label: text, seat: fc.option(number), ...fields }),
    ),
  );
  const english = messages.speakerFor('en');
  await fc.assert(
    fc.asyncProperty(fc.array(odd(part), { maxLength: 5 }), async (parts) => {
      const game = withParts(parts, { a: '<circle r="50"/>' });
      compactParts(game, english, { lists: true });
      expect(boardText(game, english)).toMatch(/Ann to move\.\n$/);
      expectSound(await draw(game));
    }),
    { seed: 15, numRuns: 100 },
  );
});

test.each([
  ['swiss', 0, 0],
  ['swiss', 256, 0],
  ['swiss', 256, 1],
  ['round-robin', 5, 2],
  ['knockout', 2, 1],
  ['knockout', 11, 2],
  ['knockout', 256, 1],
  ['knockout', 256, 8],
])('a %s of %i, in round %i, is bounded', async (format, count, round) => {
  const tournament = sampleTournament(
    format,
    many(count, () => noise(CHINESE, 20)),
    round,
  );
  expectSound(await drawTournament({ pictures }, call, tournament, 'zh'));
});

test("one app's flood is refused past a limit, does not hold up another, and is dropped when its caller goes", async () => {
  const game = playedGame('tic-tac-toe', []);
  const gone = new AbortController();
  setMaxListeners(512, gone.signal);
  const flooder = { app: 'flooder', hangUp: () => gone.signal };
  const flood = many(512, () => pictures.draw(flooder, game).catch(() => null));
  await expect(pictures.draw(flooder, game)).rejects.toMatchObject({ code: 'overloaded' });
  await draw(game);
  gone.abort();
  expect((await Promise.all(flood)).filter(Boolean).length).toBeLessThan(5);
});

test.each([
  ['10♠', '10♥'],
  ['abcdefgh', 'abcdefgi'],
])('a tile shows all of %s', async (...texts) => {
  const [one, other] = await Promise.all(
    texts.map((text) => draw(withParts([{ kind: 'tiles', id: 'hand', rows: [many(6, () => ({ text }))] }]))),
  );
  expect(one.equals(other)).toBe(false);
});

test('hearts and diamonds are red, and the other suits are not', async () => {
  const reds = ['♥', '♦', '♠', '♣'].map(async (suit) =>
    pixelsOf(await draw(withParts([{ kind: 'tiles', id: 'hand', rows: [[{ text: `Q${suit}` }]] }])), 'd81e2c'),
  );
  expect((await Promise.all(reds)).map((count) => count > 0)).toEqual([true, true, false, false]);
});
