import type { Seat } from '../../games/module.js';
import {
  CARD_COLOURS,
  type Grid,
  type Label,
  type List,
  type Note,
  type Part,
  type Tile,
  type Tiles,
} from '../../games/scene.js';
import { oneLine, shortened } from './rich-text.js';

/** What is drawn as one: a part, notes that follow each other, or all the parts that belong to seats. */
export type Section =
  | Exclude<Part, Note>
  | { kind: 'notes'; texts: Label[] }
  | { kind: 'seats'; seats: { seat: Seat; parts: Part[] }[]; omitted: number };

/** A user's game may give any scene, so every size is cut to these. */
export const LIMITS = {
  sections: 16,
  seats: 8,
  partsOfSeat: 6,
  columns: 26,
  rows: 26,
  tiles: 32,
  tileText: 8,
  cardText: 16,
};

export const isLabel = (label: unknown): label is Label =>
  typeof label === 'string' || typeof (label as { key?: unknown } | null)?.key === 'string';

const listOf = <Item>(list: readonly Item[] | undefined): readonly Item[] => (Array.isArray(list) ? list : []);

const textOf = (value: unknown): string => (typeof value === 'string' || typeof value === 'number' ? `${value}` : '');

function boundedGrid(grid: Grid): Grid | null {
  const given = listOf(grid.rows).slice(0, LIMITS.rows).map(textOf);
  const width = Math.min(LIMITS.columns, Math.max(0, ...given.map((row) => row.length)));
  const rows = given.map((row) =>
    row
      .slice(0, width)
      .padEnd(width, '.')
      .replace(grid.style === 'sea' ? /[^xo#]/g : /[^xo\d]/g, '.'),
  );
  const isCell = (name: unknown): name is string =>
    typeof name === 'string' &&
    /^[a-z][1-9]\d?$/.test(name) &&
    rows[Number(name.slice(1)) - 1]?.[name.charCodeAt(0) - 'a'.charCodeAt(0)] !== undefined;
  const cells = (names?: readonly string[]): string[] => [...new Set(listOf(names))].filter(isCell);
  const lastMove = isCell(grid.lastMove) ? grid.lastMove : null;
  const ships = listOf(grid.ships)
    .slice(0, LIMITS.rows)
    .map(cells)
    .filter((ship) => ship.length > 0);
  const marked = {
    winningLine: cells(grid.winningLine),
    forbidden: cells(grid.forbidden),
    legal: grid.legal && cells(grid.legal),
  };
  return width > 0 ? { ...grid, rows, lastMove, ships, ...marked } : null;
}

const boundedTile = (tile: Tile | null, use: Tiles['use']): Tile => ({
  ...tile,
  colour: CARD_COLOURS.find((colour) => colour === tile?.colour),
  text: shortened(oneLine(textOf(tile?.text)), use === 'cards' ? LIMITS.cardText : LIMITS.tileText),
});

const isSeat = (seat: unknown): seat is Seat => Number.isInteger(seat) && (seat as number) >= 0;

const boundedItem = (item: List['items'][number] | null): List['items'][number] => ({
  text: isLabel(item?.text) ? item.text : undefined,
  seat: isSeat(item?.seat) ? item.seat : undefined,
  value: Number.isFinite(item?.value) ? item!.value : undefined,
});

/** `null` for what cannot be drawn. */
function bounded(given: Part | null): Part | null {
  const part = given && {
    ...given,
    label: isLabel(given.label) ? given.label : undefined,
    seat: isSeat(given.seat) ? given.seat : undefined,
  };
  switch (part?.kind) {
    case 'grid':
      return boundedGrid(part);
    case 'tiles': {
      const rows = listOf(part.rows).slice(0, LIMITS.rows);
      return {
        ...part,
        rows: rows.map((row) =>
          listOf(row)
            .slice(0, LIMITS.tiles)
            .map((tile) => boundedTile(tile, part.use)),
        ),
      };
    }
    case 'list':
      return { ...part, items: listOf(part.items).map(boundedItem) };
    case 'gauge':
      return Number.isFinite(part.value) && Number.isFinite(part.max) && part.max > 0 ? part : null;
    case 'note':
      return isLabel(part.text) ? part : null;
    case 'figure': {
      const emoji = shortened(oneLine(textOf(part.emoji)), 16);
      return { ...part, emoji, caption: isLabel(part.caption) ? part.caption : undefined };
    }
    default:
      return null;
  }
}

/** One answer reads a scene for its text, its buttons and its picture. */
const boundedLists = new WeakMap<readonly Part[], Part[]>();

function boundedParts(parts: readonly Part[]): Part[] {
  if (!boundedLists.has(parts))
    boundedLists.set(
      parts,
      parts.flatMap((each) => bounded(each) ?? []),
    );
  return boundedLists.get(parts)!;
}

/** The first few of `seats`, with room made for the `wanted` ones. */
export function seatsShown(seats: readonly Seat[], wanted: readonly (Seat | null | undefined)[]): Seat[] {
  const chosen = new Set([...seats.filter((seat) => wanted.includes(seat)), ...seats]);
  return [...chosen].slice(0, LIMITS.seats).sort((one, other) => one - other);
}

/** `wanted` seats are shown however many there are. */
export function sectionsOf(parts: readonly Part[], wanted: readonly (Seat | null | undefined)[] = []): Section[] {
  const sections: Section[] = [];
  const bySeat = new Map<Seat, Part[]>();
  const seated: Extract<Section, { kind: 'seats' }> = { kind: 'seats', seats: [], omitted: 0 };
  for (const part of boundedParts(listOf(parts))) {
    const last = sections.at(-1);
    if (isSeat(part.seat)) {
      if (bySeat.size === 0) sections.push(seated);
      bySeat.set(part.seat, [...(bySeat.get(part.seat) ?? []), part].slice(0, LIMITS.partsOfSeat));
    } else if (part.kind !== 'note') sections.push(part);
    else if (last?.kind === 'notes' && last.texts.length < 2) last.texts.push(part.text);
    else sections.push({ kind: 'notes', texts: [part.text] });
  }
  seated.seats = seatsShown([...bySeat.keys()], wanted).map((seat) => ({ seat, parts: bySeat.get(seat)! }));
  seated.omitted = bySeat.size - seated.seats.length;
  return sections.slice(0, LIMITS.sections);
}

/** Every part that is drawn, those of seats included. */
export const partsIn = (sections: readonly Section[]): (Section | Part)[] =>
  sections.flatMap((section): (Section | Part)[] =>
    section.kind === 'seats' ? section.seats.flatMap(({ parts }) => parts) : [section],
  );

/** A seat's own board or figure says more than the name of its last move would. */
export const showsMoves = (parts: readonly Part[]): boolean =>
  parts.some(({ kind }) => kind === 'grid' || kind === 'figure');

/** The seat whose mark a grid's cell holds, or `null`. */
export const seatOfMark = (mark: string): Seat | null =>
  mark === '.' ? null : mark === 'x' ? 0 : mark === 'o' ? 1 : Number(mark);

/** Places in a list that is in order, where equal values share one: 1, 1, 3. */
export const placesIn = (items: readonly { value?: number }[]): number[] =>
  items.map(({ value }, index) => (value === undefined ? index : items.findIndex((it) => it.value === value)) + 1);
