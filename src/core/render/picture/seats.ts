import type { Seat } from '../../../games/module.js';
import type { List, Part } from '../../../games/scene.js';
import { showsMoves } from '../sections.js';
import { measuresOf, type GridWindow } from './grid.js';
import { colourOfSeat, COLOURS, type Colour } from './palette.js';
import { drawBar, drawPart, numberText } from './parts.js';
import { MARGIN, type Area, type Sheet } from './sheet.js';

/** What a game adds to the seats of its scene. */
export interface SeatFacts {
  /** The seats that are to move, or the winners. */
  leading?: readonly Seat[];
  teams?: readonly number[];
  /** The first two seats play black and white. */
  isBlackAndWhite?: boolean;
  window?: GridWindow;
  lastMover?: Seat;
  left?: readonly Seat[];
  /** A seat's latest move, in letters that can be drawn. */
  moveOf?(seat: Seat): string;
}

const PLATE_HEIGHT = 56;
const WORD_HEIGHT = 42;
const GAP = 12;
/** A list keeps room for so many, so that the picture does not grow with the first words. */
const FEWEST_WORDS = 3;

const colourOf = (seat: Seat, { teams, isBlackAndWhite }: SeatFacts): Colour =>
  isBlackAndWhite && seat < 2 ? COLOURS.ink : colourOfSeat(teams?.[seat] ?? seat);

/** A name and a score on one plate, which is filled for the leading seat. */
function drawPlate(sheet: Sheet, seat: Seat, score: string, facts: SeatFacts, { left, width, top }: Area): number {
  const { canvas } = sheet;
  const [hasLeft, isFilled] = [facts.left?.includes(seat), facts.leading?.includes(seat)];
  const colour = hasLeft ? COLOURS.muted : colourOf(seat, facts);
  canvas.rect(left, top, width, PLATE_HEIGHT, hasLeft ? COLOURS.rule : colour, 12);
  if (!isFilled && !hasLeft) canvas.rect(left + 3, top + 3, width - 6, PLATE_HEIGHT - 6, COLOURS.white, 9);
  const fill = isFilled ? COLOURS.white : colour;
  const indent = facts.isBlackAndWhite && seat < 2 ? 40 : 0;
  const [y, maxWidth] = [top + PLATE_HEIGHT / 2, width - 38 - indent - canvas.font.widthOf(score) * 28];
  if (indent > 0) {
    canvas.disc(left + 29, y, 16, fill);
    canvas.disc(left + 29, y, 14, seat === 0 ? COLOURS.ink : COLOURS.white);
  }
  const name = sheet.seatName(seat);
  canvas.text(name, left + 14 + indent, y, { size: 26, fill, maxWidth });
  canvas.text(score, left + width - 14, y, { size: 28, fill, align: 'end' });
  if (hasLeft) canvas.rect(left + 12, y, Math.min(maxWidth, canvas.font.widthOf(name) * 26) + 4, 2, colour);
  return top + PLATE_HEIGHT;
}

function drawWord({ canvas }: Sheet, word: string, isLast: boolean, { left, width, top }: Area): number {
  if (isLast) canvas.rect(left, top, width, WORD_HEIGHT, COLOURS.highlight, 10);
  canvas.seam(top);
  canvas.seam(top + WORD_HEIGHT);
  canvas.text(word, left + 14, top + 20, { size: 28, fill: COLOURS.ink, maxWidth: width - 28 });
  return top + WORD_HEIGHT;
}

function drawWords(sheet: Sheet, { items }: List, most: number, movedLast: boolean, area: Area): number {
  const words = items.slice(-most).map((item) => sheet.words((wording) => wording.item(item, false)));
  if (items.length > most && most > FEWEST_WORDS) words[0] = '…';
  words.forEach((word, row) => {
    const top = area.top + row * WORD_HEIGHT;
    drawWord(sheet, word, movedLast && row === words.length - 1, { ...area, top });
  });
  return area.top + Math.max(words.length, Math.min(most - 1, FEWEST_WORDS)) * WORD_HEIGHT;
}

function drawSeat(sheet: Sheet, seat: Seat, parts: Part[], facts: SeatFacts, mostWords: number, area: Area): number {
  const gauge = parts.find((part) => part.kind === 'gauge');
  const list = parts.find((part) => part.kind === 'list');
  const score = gauge?.value ?? list?.items.length;
  const movedLast = facts.lastMover === seat;
  let bottom = drawPlate(sheet, seat, score === undefined ? '' : numberText(score), facts, area);
  for (const part of parts) {
    const below = { ...area, top: bottom + GAP };
    sheet.canvas.seam(below.top);
    if (part === gauge) bottom = drawBar(sheet, part, colourOf(seat, facts), below);
    else if (part === list) bottom = drawWords(sheet, part, mostWords, movedLast, below);
    else bottom = drawPart(sheet, part, below, colourOf(seat, facts), facts.window);
  }
  const move = list || showsMoves(parts) ? '' : facts.moveOf?.(seat);
  return move ? drawWord(sheet, move, movedLast, { ...area, top: bottom + GAP }) : bottom;
}

/** In two columns, unless a seat has a board that is too wide for one. */
export function drawSeats(
  sheet: Sheet,
  seats: readonly { seat: Seat; parts: Part[] }[],
  facts: SeatFacts,
  area: Area,
): number {
  const hasGrids = seats.some(({ parts }) =>
    parts.some((part) => part.kind === 'grid' && measuresOf(part).width > (area.width + MARGIN) / 2),
  );
  const columns = seats.length === 1 || hasGrids ? 1 : 2;
  const width = (area.width - (columns - 1) * MARGIN) / columns;
  const mostWords = seats.length <= 2 ? 10 : seats.length <= 4 ? 5 : 3;
  let bottom = area.top - GAP;
  for (let first = 0; first < seats.length; first += columns) {
    const top = bottom + GAP;
    sheet.canvas.seam(top);
    seats.slice(first, first + columns).forEach(({ seat, parts }, column) => {
      const left = area.left + column * (width + MARGIN);
      bottom = Math.max(bottom, drawSeat(sheet, seat, parts, facts, mostWords, { left, width, top }));
    });
  }
  return bottom;
}
