export const ROOT = 0;
export const NOWHERE = -1;

const IS_VALUE = 1 << 31;
const HAS_VALUE = 1 << 8;
const WIDE_OFFSET = 1 << 9;

/** Reads a minimal automaton in the double-array format of the dawgdic library, in which `az` keeps its words. */
export class WordGraph {
  private readonly units: Int32Array;
  /** Two labels a node: of its first child, and of its next sibling. Empty in a graph that cannot be listed. */
  private readonly guide: Uint8Array;

  constructor(file: Uint8Array) {
    const unitCount = new Uint32Array(file.buffer, file.byteOffset, 1)[0]!;
    this.units = new Int32Array(file.buffer, file.byteOffset + 4, unitCount);
    this.guide = file.subarray(unitCount * 4 + 8);
  }

  get size(): number {
    return this.units.length;
  }

  step(node: number, label: number): number {
    const next = this.base(node) ^ label;
    return (this.units[next]! & (IS_VALUE | 0xff)) === label ? next : NOWHERE;
  }

  follow(text: string, from = ROOT): number {
    let node = from;
    for (let index = 0; index < text.length && node !== NOWHERE; index++) node = this.step(node, labelOf(text[index]!));
    return node;
  }

  /** The number stored under the key that ends here, if one does. */
  value(node: number): number | undefined {
    return this.units[node]! & HAS_VALUE ? this.units[this.base(node)]! & ~IS_VALUE : undefined;
  }

  forEachChild(node: number, visit: (child: number, label: number) => void): void {
    for (let label = this.guide[node * 2]!; label !== 0;) {
      const child = this.step(node, label);
      visit(child, label);
      label = this.guide[child * 2 + 1]!;
    }
  }

  private base(node: number): number {
    const unit = this.units[node]!;
    return node ^ ((unit >> 10) << (unit & WIDE_OFFSET ? 8 : 0));
  }
}

// Labels are bytes of Windows-1251.
const CYRILLIC_SHIFT = 0x350;
const YO = 0xb8;

function labelOf(character: string): number {
  const code = character.charCodeAt(0);
  return character === 'ё' ? YO : code < 0x80 ? code : code - CYRILLIC_SHIFT;
}

export function characterOf(label: number): string {
  return label === YO ? 'ё' : String.fromCharCode(label < 0x80 ? label : label + CYRILLIC_SHIFT);
}
