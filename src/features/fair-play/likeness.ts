import type { GameModule, Seat, Seen } from '../../games/module.js';
import type { Grid, Tile } from '../../games/scene.js';

type Stone = readonly [column: number, row: number, mark: string];

/** Further than this from every stone of a position, another stone does not change its best move. */
const REACH = 3;
/** From so many stones a position is known by most of them, and below that only by all. */
const KNOWN_BY_MOST = 8;
/** From so many, no amount of other stones on a large board makes it a coincidence. */
const UNMISTAKABLE = 16;
const LARGE_BOARD = 9;

export const stonesOf = (rows: readonly string[]): Stone[] =>
  rows.flatMap((marks, row) =>
    [...marks].flatMap((mark, column): Stone[] => (mark === '.' ? [] : [[column, row, mark]])),
  );

export const gridSeen = (
  module: GameModule,
  seen: Seen<unknown, unknown>,
  viewer: Seat | null = null,
): Grid | undefined =>
  module.scene(seen, { viewer, turn: null, toMove: [], finished: false }).parts.find((part) => part.kind === 'grid');

/** Every cell of these boards bears on the best move, and so do their edges. */
const isEdgeBound = ({ style }: Pick<Grid, 'style'>): boolean => style === 'counters' || style === 'sea';

/** The seas that a seat fires at. */
export const seasSeen = (module: GameModule, seen: Seen<unknown, unknown>, seat: Seat | null): Grid[] =>
  module
    .scene(seen, { viewer: null, turn: null, toMove: [], finished: false })
    .parts.filter((part): part is Grid => part.kind === 'grid' && part.style === 'sea' && part.seat !== seat);

/** One way to lay a position over another. */
export interface Overlay {
  /** Own stones that the asked position lacks, its further stones, and how many of those are within reach. */
  missing: number;
  extra: number;
  nearby: number;
  isShifted: boolean;
  isRecoloured: boolean;
}

/** Every turn, mirror, shift and change of colours that lays at least `least` stones of `own` on stones of `asked`. */
export function* overlays(
  own: Pick<Grid, 'rows' | 'style'>,
  asked: readonly string[],
  least: number,
): Generator<Overlay> {
  const [stones, present] = [stonesOf(own.rows), stonesOf(asked)];
  const [width, height] = [own.rows[0]!.length, own.rows.length];
  const span = 4 * Math.max(width, height, asked.length, asked[0]!.length);
  // Discs fall, so only their mirror image is the same position.
  const falls = own.style === 'discs';
  for (let symmetry = 0; symmetry < (falls ? 2 : 8); symmetry++) {
    const turned = stones.map(([column, row, mark]): Stone => {
      const [x, y] = [symmetry & 1 ? width - 1 - column : column, symmetry & 2 ? height - 1 - row : row];
      return symmetry & 4 ? [y, x, mark] : [x, y, mark];
    });
    // Each pair of stones votes for the shift, and the colouring, that would lay one on the other.
    const votes = new Uint16Array(2 * span * span);
    for (const [x, y, mark] of turned) {
      for (const [column, row, other] of present)
        votes[2 * ((column - x + span / 2) * span + row - y + span / 2) + Number(mark !== other)]!++;
    }
    for (let index = 0; index < votes.length; index++) {
      const matched = votes[index]!;
      if (matched < Math.max(1, least)) continue;
      const [across, down] = [Math.floor(index / 2 / span) - span / 2, ((index >> 1) % span) - span / 2];
      const isShifted = across !== 0 || down !== 0;
      // On a board with no room to spare, a shifted position is another one.
      if ((falls && down !== 0) || (isShifted && (isEdgeBound(own) || Math.max(width, height) <= REACH + 1))) continue;
      const isNear = ([column, row]: Stone): boolean =>
        turned.some(([x, y]) => Math.abs(x + across - column) <= REACH && Math.abs(y + down - row) <= REACH);
      const [missing, extra] = [stones.length - matched, present.length - matched];
      yield {
        missing,
        extra,
        nearby: present.filter(isNear).length - matched,
        isShifted,
        isRecoloured: index % 2 === 1,
      };
    }
  }
}

/**
 * Whether the best move on `asked` would tell the best move on `own`. For a computer that is playing a game of its own,
 * `recoloured` says whether it has the other colour than the player has on `own`, and an opening must then match exactly.
 */
export function isAlike(own: Grid, asked: readonly string[], reply?: { recoloured: boolean }): boolean {
  const count = stonesOf(own.rows).length;
  const slack = count >= KNOWN_BY_MOST ? Math.floor(count / 4) : 1;
  const isUnmistakable = count >= UNMISTAKABLE && own.style === 'stones' && own.rows.length >= LARGE_BOARD;
  for (const { missing, extra, nearby, isShifted, isRecoloured } of overlays(own, asked, count - slack)) {
    if (reply && reply.recoloured !== isRecoloured) continue;
    if (missing + extra === 0) return true;
    // One counter more or fewer is another game, and all Reversi games are much alike at first.
    if (own.style === 'counters') continue;
    if (own.style === 'sea') {
      if (!isRecoloured && count >= KNOWN_BY_MOST && missing + extra <= slack) return true;
      continue;
    }
    if (count >= KNOWN_BY_MOST) {
      if (missing + nearby <= slack || isUnmistakable) return true;
    } else if (count > 2 && !reply && (missing === 0 ? nearby <= 1 : extra === 0 && !isShifted)) return true;
  }
  return false;
}

/** The letters that a seat makes its words from. */
export function lettersOf(module: GameModule, seen: Seen<unknown, unknown>, viewer: Seat | null): string[] {
  return module
    .scene(seen, { viewer, turn: null, toMove: [], finished: false })
    .parts.flatMap((part) =>
      part.kind === 'tiles' && part.use === 'rack' && (part.seat ?? viewer) === viewer ? part.rows.flat() : [],
    )
    .flatMap(({ text, mark }) => (text && mark !== 'hidden' ? text.toLowerCase() : []));
}

/** The words that have been tried at a secret one, with their marks. */
export function triedWords(module: GameModule, seen: Seen<unknown, unknown>): (readonly Tile[])[] {
  return module
    .scene(seen, { viewer: null, turn: null, toMove: [], finished: false })
    .parts.flatMap((part) => (part.kind === 'tiles' && part.use === 'slots' ? part.rows : []))
    .filter((row) => row.some(({ text }) => text));
}

/** Changing one letter must not hide a word. */
const SHARED_LETTERS = 0.85;

/** With `orPart`, it is enough that one has all the letters of the other. */
export function shareLetters(one: readonly string[], other: readonly string[], { orPart = true } = {}): boolean {
  const left = [...other];
  const shared = one.filter((letter) => left.includes(letter) && left.splice(left.indexOf(letter), 1)).length;
  const [fewer, more] = [Math.min(one.length, other.length), Math.max(one.length, other.length)];
  return shared > 0 && (shared >= SHARED_LETTERS * more || (orPart && shared === fewer));
}
