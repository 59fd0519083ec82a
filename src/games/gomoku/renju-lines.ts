// A black stone's patterns on one line in renju, straight from the definitions.

export const BLOCKED = 0;
export const FREE = 1;
export const BLACK = 2;

/** How far from a stone another stone of the same five can be. */
const FIVE_REACH = 4;
/** The extra cell tells a five from an overline. */
export const REACH = FIVE_REACH + 1;
const OFFSETS = [-4, -3, -2, -1, 1, 2, 3, 4];

/** A four or a three. Cells are offsets from the new stone. */
export interface Shape {
  stones: number[];
  /** The cell that makes a five of a four, or a straight four of a three. */
  completion: number;
}

export interface LineFacts {
  /** The unbroken run through the new stone. */
  run: number[];
  /** A straight four counts once. */
  fours: Shape[];
  /** Each way to make a straight four, if the line is not a four already. */
  threes: Shape[];
}

function factsOf(line: number[]): LineFacts {
  const at = (offset: number): number | undefined => line[REACH + offset];

  function run(): number[] {
    const stones = [0];
    while (at(stones[0]! - 1) === BLACK) stones.unshift(stones[0]! - 1);
    while (at(stones.at(-1)! + 1) === BLACK) stones.push(stones.at(-1)! + 1);
    return stones;
  }

  /** The ways in which one more stone makes `holds` true. */
  function completions(holds: () => boolean): Shape[] {
    return OFFSETS.filter((offset) => at(offset) === FREE).flatMap((completion) => {
      line[REACH + completion] = BLACK;
      const shapes = holds() ? [{ completion, stones: run().filter((offset) => offset !== completion) }] : [];
      line[REACH + completion] = FREE;
      return shapes;
    });
  }

  const fours = (): Shape[] => completions(() => run().length === 5);
  const isStraightFour = (): boolean => run().length === 4 && fours().length === 2;
  const found = fours().slice(isStraightFour() ? 1 : 0);
  return { run: run(), fours: found, threes: found.length > 0 ? [] : completions(isStraightFour) };
}

const known = new Array<LineFacts | undefined>(1 << (2 * (REACH + 1)));

/** For a black stone at `point`, on the line that goes by `step`. */
export function lineFacts(points: Uint8Array, point: number, step: number): LineFacts {
  // Cells beyond a blocked one do not matter, so there are only 63 kinds of half a line.
  let before = 1;
  let after = 1;
  for (let far = 1; far <= REACH && points[point - far * step] !== BLOCKED; far++) {
    before = 2 * before + points[point - far * step]! - FREE;
  }
  for (let far = 1; far <= REACH && points[point + far * step] !== BLOCKED; far++) {
    after = 2 * after + points[point + far * step]! - FREE;
  }
  const key = (before << (REACH + 1)) | after;
  let facts = known[key];
  if (!facts) {
    const line = Array.from({ length: 2 * REACH + 1 }, (_, index) => points[point + (index - REACH) * step]!);
    facts = factsOf(line.with(REACH, BLACK));
    known[key] = facts;
  }
  return facts;
}
