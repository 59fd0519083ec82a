import { constants, crc32, deflateRawSync } from 'node:zlib';
import type { Rgb } from '../../render/picture/palette.js';

/** Rows of a picture, compressed apart from the rest, so that they can stand in any picture that has them. */
export interface Strip {
  chunk: Uint8Array;
  /** Of the rows' bytes: how many there are, and Adler-32's two sums, started from 0. */
  length: number;
  sum: number;
  sumOfSums: number;
}

const SIGNATURE = Uint8Array.of(0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a);
const ADLER_BASE = 65_521;

function chunk(type: string, data: ArrayLike<number>): Buffer {
  // Not from Node's shared pool, all of which a cached chunk would keep alive.
  const bytes = Buffer.alloc(data.length + 12);
  bytes.writeUInt32BE(data.length);
  bytes.write(type, 4, 'latin1');
  bytes.set(data, 8);
  bytes.writeUInt32BE(crc32(bytes.subarray(4, -4)), bytes.length - 4);
  return bytes;
}

const ZLIB_HEADER = chunk('IDAT', [0x78, 0x01]);
const EMPTY_LAST_BLOCK = [0x03, 0x00];
const END = chunk('IEND', []);

function endOfRun(words: Int32Array, start: number): number {
  const word = words[start];
  let end = start + 1;
  while (end < words.length && words[end] === word) end++;
  return end;
}

/** Whole runs of equal words are summed at once, since most of a picture is flat colour. */
function adlerSums(bytes: Uint8Array): { sum: number; sumOfSums: number } {
  const words = new Int32Array(bytes.buffer, bytes.byteOffset, bytes.length >> 2);
  let sum = 0;
  let sumOfSums = 0;
  for (let start = 0, end = 0; start < words.length; start = end) {
    end = endOfRun(words, start);
    const count = end - start;
    const at = 4 * start;
    const total = bytes[at]! + bytes[at + 1]! + bytes[at + 2]! + bytes[at + 3]!;
    const weighted = 4 * bytes[at]! + 3 * bytes[at + 1]! + 2 * bytes[at + 2]! + bytes[at + 3]!;
    sumOfSums += count * (4 * sum + weighted + 2 * (count - 1) * total);
    sum += count * total;
  }
  for (let at = 4 * words.length; at < bytes.length; at++) sumOfSums += sum += bytes[at]!;
  return { sum: sum % ADLER_BASE, sumOfSums: sumOfSums % ADLER_BASE };
}

/** Each of the `rows` is a 0, for no filter, and then a palette index a pixel. */
export function stripOf(rows: Uint8Array, level: number): Strip {
  // A flush ends on a whole byte and leaves the stream open, so strips can follow each other.
  const options = { level, memLevel: 6, chunkSize: 4096, finishFlush: constants.Z_SYNC_FLUSH };
  return { chunk: chunk('IDAT', deflateRawSync(rows, options)), length: rows.length, ...adlerSums(rows) };
}

export const paletteChunk = (palette: readonly Rgb[]): Buffer => chunk('PLTE', palette.flat());

export function pngOf(width: number, height: number, palette: Buffer, strips: readonly Strip[]): Buffer {
  const header = Buffer.alloc(13);
  header.writeUInt32BE(width, 0);
  header.writeUInt32BE(height, 4);
  header.set([8, 3], 8); // Eight bits a pixel, from a palette.
  let [sum, sumOfSums] = [1, 0];
  for (const strip of strips) {
    sumOfSums = (sumOfSums + sum * strip.length + strip.sumOfSums) % ADLER_BASE;
    sum = (sum + strip.sum) % ADLER_BASE;
  }
  const ending = chunk('IDAT', [...EMPTY_LAST_BLOCK, sumOfSums >> 8, sumOfSums & 0xff, sum >> 8, sum & 0xff]);
  const rows = strips.map((strip) => strip.chunk);
  return Buffer.concat([SIGNATURE, chunk('IHDR', header), palette, ZLIB_HEADER, ...rows, ending, END]);
}
