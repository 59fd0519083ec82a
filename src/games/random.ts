export interface Random {
  /** In [0, 1). */
  next(): number;
  /** A whole number in [0, bound). */
  below(bound: number): number;
  /** `items` must not be empty. */
  pick<T>(items: readonly T[]): T;
  shuffled<T>(items: readonly T[]): T[];
}

const WARM_UP_ROUNDS = 12;

/** Chris Doty-Humphrey's SFC32. Seeded games depend on its exact sequence. */
class SeededRandom implements Random {
  private readonly state = [0x243f6a88, 0x85a308d3, 0x13198a2e, 1] as [number, number, number, number];

  /** The seed is absorbed on first use, since most moves need no randomness. */
  constructor(private pendingSeed: string | null) {}

  next(): number {
    if (this.pendingSeed !== null) this.absorb(this.pendingSeed);
    return this.step() / 2 ** 32;
  }

  below(bound: number): number {
    return Math.floor(this.next() * bound);
  }

  pick<T>(items: readonly T[]): T {
    if (items.length === 0) throw new RangeError('There is nothing to pick from.');
    return items[this.below(items.length)]!;
  }

  shuffled<T>(items: readonly T[]): T[] {
    const result = [...items];
    for (let last = result.length - 1; last > 0; last--) {
      const other = this.below(last + 1);
      [result[last], result[other]] = [result[other]!, result[last]!];
    }
    return result;
  }

  private absorb(seed: string): void {
    this.pendingSeed = null;
    for (let index = 0; index < seed.length; index++) {
      this.state[0] ^= Math.imul(seed.charCodeAt(index), 0x9e3779b1);
      this.step();
      this.step();
    }
    for (let round = 0; round < WARM_UP_ROUNDS; round++) this.step();
  }

  private step(): number {
    const { state } = this;
    const output = (state[0] + state[1] + state[3]) | 0;
    state[3] = (state[3] + 1) | 0;
    state[0] = state[1] ^ (state[1] >>> 9);
    state[1] = (state[2] + (state[2] << 3)) | 0;
    state[2] = (((state[2] << 21) | (state[2] >>> 11)) + output) | 0;
    return output >>> 0;
  }
}

export function createRandom(seed: string): Random {
  return new SeededRandom(seed);
}

/** Calls `onDraw` at each use. */
export function watching(random: Random, onDraw: () => void): Random {
  const draw = (): Random => {
    onDraw();
    return random;
  };
  return {
    next: () => draw().next(),
    below: (bound) => draw().below(bound),
    pick: (items) => draw().pick(items),
    shuffled: (items) => draw().shuffled(items),
  };
}
