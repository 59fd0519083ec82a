import { OPAQUE } from './mask.js';

export type Rgb = readonly [red: number, green: number, blue: number];
/** A place in the palette. */
export type Colour = number;

/** Every picture starts with this palette, so that what was drawn for one can be used in the next. */
const shades: Rgb[] = [];

const named = (hex: number): Colour => shades.push([hex >> 16, (hex >> 8) & 0xff, hex & 0xff]) - 1;

export const COLOURS = {
  paper: named(0xf7f3ea),
  ink: named(0x23262d),
  muted: named(0x6b6659),
  rule: named(0xddd5c3),
  white: named(0xffffff),
  wood: named(0xe9c483),
  woodLine: named(0x6f5527),
  tile: named(0xf6dfa9),
  tileEdge: named(0xc9a45c),
  highlight: named(0xffe98f),
  winning: named(0x9fdfa4),
  mark: named(0xd81e2c),
  exact: named(0x2b7d46),
  yellow: named(0xf7c52d),
  spoiled: named(0xd9c2ea),
  sea: named(0xc4e2f5),
  hull: named(0x7b8794),
  // Blue and orange stay apart for colour-blind eyes, and match the emoji in chat messages.
  seats: [0x1f66d0, 0xd9640a, 0x1d8348, 0x8442b5, 0xc2255c, 0x0b7f8c, 0x8a5a2b, 0x4a5568].map(named),
} as const;

export const colourOfSeat = (seat: number): Colour => COLOURS.seats[seat % COLOURS.seats.length]!;

export const mixed = (under: Rgb, over: Rgb, share: number): Rgb =>
  under.map((value, channel) => Math.round(value + (over[channel]! - value) * share)) as unknown as Rgb;

/** Adds the shades that smooth an edge between `colour` and each of `others`. */
function addEdges(colour: Colour, others: readonly Colour[], count: number): void {
  for (const other of others) {
    for (let step = 1; step <= count; step++) shades.push(mixed(shades[colour]!, shades[other]!, step / (count + 1)));
  }
}

{
  const { paper, ink, white, wood, tile, highlight, winning, mark, exact, yellow, spoiled, seats } = COLOURS;
  addEdges(ink, [paper, wood, tile], 5);
  addEdges(ink, [highlight, yellow, spoiled], 3);
  addEdges(white, [...seats, exact, mark], 3);
  addEdges(seats[0]!, [highlight, winning, mark, yellow, wood], 3);
  addEdges(seats[1]!, [highlight, winning], 2);
  addEdges(mark, [wood, ink], 2);
  addEdges(COLOURS.sea, [COLOURS.hull, seats[0]!, mark], 1);
  addEdges(ink, [exact], 2);
  addEdges(paper, [winning, yellow, COLOURS.tileEdge], 2);
  addEdges(paper, [highlight, COLOURS.rule], 1);
}

export const PALETTE: readonly Rgb[] = shades;

export const distance = (one: Rgb, other: Rgb): number =>
  2 * (one[0] - other[0]) ** 2 + 4 * (one[1] - other[1]) ** 2 + (one[2] - other[2]) ** 2;

export function nearestIn(palette: readonly Rgb[], wanted: Rgb): Colour {
  let [best, least] = [0, Infinity];
  for (let colour = 0; colour < palette.length; colour++) {
    const gap = distance(palette[colour]!, wanted);
    if (gap >= least) continue;
    best = colour;
    least = gap;
  }
  return best;
}

const UNKNOWN = 255;
const blends = new Uint8Array(PALETTE.length * OPAQUE * PALETTE.length).fill(UNKNOWN);

/** What a pixel becomes when `over` covers a part of it. */
export function blended(under: Colour, over: Colour, coverage: number): Colour {
  if (under >= PALETTE.length) return 2 * coverage > OPAQUE ? over : under;
  const at = (over * OPAQUE + coverage) * PALETTE.length + under;
  if (blends[at] === UNKNOWN)
    blends[at] = nearestIn(PALETTE, mixed(PALETTE[under]!, PALETTE[over]!, coverage / OPAQUE));
  return blends[at]!;
}
