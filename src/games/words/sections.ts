// Several typed arrays in one buffer: their count, the byte length of each, then the arrays, each aligned to 4 bytes.

const aligned = (length: number): number => Math.ceil(length / 4) * 4;

export function packSections(sections: readonly ArrayBufferView[]): Uint8Array {
  const header = Uint32Array.of(sections.length, ...sections.map((section) => section.byteLength));
  const parts = [header, ...sections];
  const packed = new Uint8Array(parts.reduce((total, part) => total + aligned(part.byteLength), 0));
  let offset = 0;
  for (const part of parts) {
    packed.set(new Uint8Array(part.buffer, part.byteOffset, part.byteLength), offset);
    offset += aligned(part.byteLength);
  }
  return packed;
}

/** Hands out views of the sections in the order they were packed. Nothing is copied. */
export class SectionReader {
  private readonly lengths: Uint32Array;
  private taken = 0;
  private offset: number;

  constructor(private readonly packed: Uint8Array) {
    const count = new Uint32Array(packed.buffer, packed.byteOffset, 1)[0]!;
    this.lengths = new Uint32Array(packed.buffer, packed.byteOffset + 4, count);
    this.offset = packed.byteOffset + 4 + this.lengths.byteLength;
  }

  bytes(): Uint8Array {
    const section = new Uint8Array(this.packed.buffer, this.offset, this.lengths[this.taken++]);
    this.offset += aligned(section.length);
    return section;
  }

  shorts(): Uint16Array {
    const { buffer, byteOffset, length } = this.bytes();
    return new Uint16Array(buffer, byteOffset, length / 2);
  }

  ints(): Int32Array {
    const { buffer, byteOffset, length } = this.bytes();
    return new Int32Array(buffer, byteOffset, length / 4);
  }
}
