import type { Figure, Gauge, List, Part } from '../../../games/scene.js';
import { placesIn } from '../sections.js';
import { listText } from '../text-parts.js';
import { drawCards } from './cards.js';
import { backgroundOf, drawGrid, measuresOf, type GridWindow } from './grid.js';
import { colourOfSeat, COLOURS, type Colour } from './palette.js';
import type { Area, Sheet } from './sheet.js';
import { drawTiles } from './tiles.js';

export interface RankedRow {
  place: number;
  name: string;
  value: string;
  /** By default whoever has scored may have one. */
  hasMedal?: boolean;
}

const RANKED = 10;
const LISTED = 20;
const FIGURE_SIDE = 176;
const ROW_HEIGHT = 50;
const MEDALS = [COLOURS.yellow, COLOURS.rule, COLOURS.wood];

export const numberText = (value: number): string => String(value).replace('-', '−');

export function drawBar({ canvas }: Sheet, { value, max }: Gauge, colour: Colour, { left, width, top }: Area): number {
  canvas.rect(left, top, width, 16, COLOURS.rule, 8);
  if (value > 0) canvas.rect(left, top, Math.max(8, width * Math.min(1, value / max)), 16, colour, 8);
  return top + 16;
}

function drawGauge(sheet: Sheet, gauge: Gauge, colour: Colour, area: Area): number {
  const { canvas } = sheet;
  const { label = '', value, max } = gauge;
  const amount = `${numberText(value)}/${max}`;
  const maxWidth = area.width - canvas.font.widthOf(amount) * 26 - 16;
  const name = sheet.words((wording) => wording.label(label, { value, max }));
  canvas.text(name, area.left, area.top + 14, { size: 26, fill: COLOURS.ink, maxWidth });
  canvas.text(amount, area.left + area.width, area.top + 14, { size: 26, fill: colour, align: 'end' });
  return drawBar(sheet, gauge, colour, { ...area, top: area.top + 36 });
}

function drawFigure(sheet: Sheet, { piece, label = '', caption = '' }: Figure, area: Area): number {
  const svg = sheet.pieceNamed(piece);
  const [title, text] = [label, caption].map((each) => sheet.words((wording) => wording.label(each))) as [
    string,
    string,
  ];
  const side = svg ? Math.min(FIGURE_SIDE, Math.round(area.width / (text ? 3 : 2))) : 0;
  const left = text ? area.left : area.left + (area.width - side) / 2;
  if (svg) sheet.canvas.piece({ svg, side, backdrop: COLOURS.paper }, left, area.top);
  if (!text) return sheet.paragraph(title, { ...area, top: area.top + side }, { size: 32, fill: COLOURS.ink }, 1);
  const indent = side && side + 24;
  const beside = { left: area.left + indent, width: area.width - indent, top: area.top + Math.round(side / 10) };
  const top = sheet.paragraph(title, beside, { size: 32, fill: COLOURS.ink, align: 'start' }, 1);
  return Math.max(area.top + side, sheet.paragraph(text, { ...beside, top: top + 4 }, { align: 'start' }, 4));
}

export function drawRanked({ canvas }: Sheet, rows: readonly RankedRow[], { left, width, top }: Area): number {
  rows.forEach(({ place, name, value, hasMedal = value !== '' && value !== '0' }, index) => {
    const y = top + ROW_HEIGHT * (index + 0.5);
    const medal = hasMedal ? MEDALS[place - 1] : undefined;
    canvas.seam(y - ROW_HEIGHT / 2);
    canvas.rect(left, y - 23, width, 46, COLOURS.white, 10);
    if (medal !== undefined) canvas.disc(left + 30, y, 18, medal);
    const fill = medal === undefined ? COLOURS.muted : COLOURS.ink;
    canvas.text(String(place), left + 30, y, { size: 22, fill, align: 'middle', maxWidth: 46 });
    const maxWidth = width - 96 - canvas.font.widthOf(value) * 26;
    canvas.text(name, left + 64, y, { size: 26, fill: COLOURS.ink, maxWidth });
    canvas.text(value, left + width - 16, y, { size: 26, fill: colourOfSeat(0), align: 'end' });
  });
  return top + ROW_HEIGHT * rows.length;
}

export function drawMore(sheet: Sheet, key: 'seat.more' | 'list.more', count: number, area: Area): number {
  const text = count > 0 ? sheet.words(({ speaker }) => speaker.say(key, { count })) : '';
  return sheet.paragraph(text, { ...area, top: area.top + (text ? 6 : 0) }, { size: 22 }, 1);
}

function drawRanking(sheet: Sheet, { items }: List, area: Area): number {
  const kept = items.slice(0, RANKED);
  const places = placesIn(kept);
  const rows = kept.map((item, index) => ({
    place: places[index]!,
    name: sheet.name((wording) => wording.item(item), (item.seat ?? index) + 1),
    value: typeof item.value === 'number' ? numberText(item.value) : '',
  }));
  return drawMore(sheet, 'list.more', items.length - kept.length, { ...area, top: drawRanked(sheet, rows, area) });
}

/** The area that is left under a part's label. */
function underLabel(sheet: Sheet, { label }: Part, area: Area, count = 0): Area {
  if (!label) return area;
  const text = sheet.words((wording) => wording.label(label, { count }));
  return { ...area, top: sheet.paragraph(text, area, { size: 22 }, 1) + 6 };
}

/** `colour` is for a gauge. */
export function drawPart(sheet: Sheet, part: Part, area: Area, colour: Colour, window?: GridWindow): number {
  switch (part.kind) {
    case 'grid': {
      const { top } = underLabel(sheet, part, area);
      const { width, height } = measuresOf(part);
      const left = Math.round(area.left + (area.width - width) / 2);
      sheet.canvas.rect(left, top, width, height, backgroundOf(part));
      drawGrid(sheet.canvas, part, left, top, part.legal?.length === 0 ? undefined : window);
      return top + height;
    }
    case 'tiles':
      return (part.use === 'cards' ? drawCards : drawTiles)(sheet, part, underLabel(sheet, part, area));
    case 'list': {
      if (part.style === 'ranking') return drawRanking(sheet, part, underLabel(sheet, part, area, part.items.length));
      const text = sheet.words((wording) => listText(part, wording, { words: LISTED, ranking: RANKED }));
      return sheet.paragraph(text, area, { size: 24, fill: COLOURS.ink, align: 'start' }, 4);
    }
    case 'gauge':
      return drawGauge(sheet, part, colour, area);
    case 'note':
      return sheet.paragraph(
        sheet.words((wording) => wording.label(part.text)),
        area,
      );
    case 'figure':
      return drawFigure(sheet, part, area);
  }
}
