import { deflateSync } from 'node:zlib';

const SIGNATURE = Buffer.from([0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a]);
const PALETTE_SIZE = 256;
/** Shades on an edge that are closer than this, squared, share a palette entry. */
const SAME_SHADE = 20 ** 2;
/** A colour that covers this many pixels is a fill, and is kept exactly. */
const FILL_PIXELS = 1500;

// `zlib.crc32` came only with Node 20.15.
const CRC_TABLE = Uint32Array.from({ length: 256 }, (_, byte) => {
  let value = byte;
  for (let bit = 0; bit < 8; bit++) value = value & 1 ? 0xedb88320 ^ (value >>> 1) : value >>> 1;
  return value;
});

function chunk(type: string, data: Uint8Array): Buffer {
  const bytes = Buffer.concat([Buffer.alloc(4), Buffer.from(type), data, Buffer.alloc(4)]);
  let crc = ~0;
  for (let at = 4; at < bytes.length - 4; at++) crc = CRC_TABLE[(crc ^ bytes[at]!) & 0xff]! ^ (crc >>> 8);
  bytes.writeUInt32BE(data.length);
  bytes.writeInt32BE(~crc, bytes.length - 4);
  return bytes;
}

const channelsOf = (colour: number): number[] => [colour & 0xff, (colour >> 8) & 0xff, (colour >> 16) & 0xff];

/** The commonest colours first; each later one joins the nearest unless it is clearly another. */
function choosePalette(pixels: Int32Array): { palette: number[][]; indexOf: Map<number, number> } {
  const counts = new Map<number, number>();
  for (let start = 0, end = 0; start < pixels.length; start = end) {
    const colour = pixels[start]!;
    while (end < pixels.length && pixels[end] === colour) end++;
    counts.set(colour, (counts.get(colour) ?? 0) + end - start);
  }
  const palette: number[][] = [];
  const indexOf = new Map<number, number>();
  for (const [colour, count] of [...counts].sort((one, other) => other[1] - one[1])) {
    const rgb = channelsOf(colour);
    const distances = palette.map(([r, g, b]) => (r! - rgb[0]!) ** 2 + (g! - rgb[1]!) ** 2 + (b! - rgb[2]!) ** 2);
    const nearest = Math.min(...distances);
    const isNew = palette.length < PALETTE_SIZE && (nearest > SAME_SHADE || count >= FILL_PIXELS);
    indexOf.set(colour, isNew ? palette.push(rgb) - 1 : distances.indexOf(nearest));
  }
  return { palette, indexOf };
}

/** A palette PNG of opaque RGBA pixels. The rasteriser's own encoder writes only true colour, which is far larger. */
export function indexedPng(rgba: Uint8Array, width: number, height: number): Buffer {
  const pixels = new Int32Array(rgba.buffer, rgba.byteOffset, width * height);
  const { palette, indexOf } = choosePalette(pixels);
  // Each row starts with its filter, and 0 is none.
  const rows = new Uint8Array((width + 1) * height);
  let colour = pixels[0]!;
  let index = indexOf.get(colour)!;
  for (let y = 0; y < height; y++) {
    for (let at = y * width; at < (y + 1) * width; at++) {
      if (pixels[at] !== colour) index = indexOf.get((colour = pixels[at]!))!;
      rows[at + y + 1] = index;
    }
  }
  const header = Buffer.alloc(13);
  header.writeUInt32BE(width, 0);
  header.writeUInt32BE(height, 4);
  header.set([8, 3], 8); // Eight bits a pixel, from a palette.
  return Buffer.concat([
    SIGNATURE,
    chunk('IHDR', header),
    chunk('PLTE', Uint8Array.from(palette.flat())),
    chunk('IDAT', deflateSync(rows)),
    chunk('IEND', new Uint8Array()),
  ]);
}
