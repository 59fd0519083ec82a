import type { Speaker } from '../messages/speaker.js';
import { quoted } from '../rich-text.js';
import type { Canvas, Drawing } from './canvas.js';
import { drawTitle, sheetFor } from './index.js';
import { colourOfSeat, COLOURS } from './palette.js';
import { drawMore, drawRanked } from './parts.js';
import { MARGIN, type Sheet, WIDTH } from './sheet.js';

export interface Standings {
  title: string;
  /** Best first. */
  rows: readonly { place: number; name: string; points: number }[];
}

export interface Match {
  /** `null` is a place that is not filled yet or, once the match has a winner, a bye. */
  names: readonly [string | null, string | null];
  winner?: 0 | 1 | null;
}

export interface Bracket {
  title: string;
  /** Matches 0 and 1 of a round lead to match 0 of the next. The rounds that are still to come may be left out. */
  rounds: readonly (readonly Match[])[];
}

const MOST_ROWS = 16;
const MOST_MATCHES = 8;
const BOX = { width: 204, line: 36, gapAcross: 28, gapDown: 16 };
const HEADING = 40;

const titleIn = (sheet: Sheet, title: string, width: number): number =>
  drawTitle(
    sheet,
    sheet.words(() => quoted(title, 120)),
    { left: MARGIN, width: width - 2 * MARGIN, top: MARGIN },
  );

export function layOutStandings(canvas: Canvas, { title, rows }: Standings, speakers: readonly Speaker[]): Drawing {
  const sheet = sheetFor(canvas, speakers);
  const area = { left: MARGIN, width: WIDTH - 2 * MARGIN, top: titleIn(sheet, title, WIDTH) };
  const shown = rows.slice(0, MOST_ROWS).map(({ place, name, points }, index) => ({
    place,
    name: sheet.name(() => quoted(name), index + 1),
    value: String(points)
      .replace(/^0(?=\.5$)/, '')
      .replace(/\.5$/, '½'),
  }));
  const top = drawRanked(sheet, shown, area);
  const bottom = drawMore(sheet, 'seat.more', rows.length - shown.length, { ...area, top });
  return canvas.toDrawing(WIDTH, bottom + MARGIN, COLOURS.paper);
}

/** `y` is the line between its two names. */
function drawMatch(sheet: Sheet, match: Match | undefined, index: number, x: number, y: number): void {
  const { canvas } = sheet;
  const { names = [null, null], winner = null } = match ?? {};
  canvas.rect(x, y - BOX.line - 2, BOX.width, 2 * BOX.line + 4, COLOURS.rule, 10);
  names.forEach((name, side) => {
    const [top, hasWon] = [side === 0 ? y - BOX.line : y + 1, winner === side];
    canvas.rect(x + 2, top, BOX.width - 4, BOX.line - 1, hasWon ? colourOfSeat(0) : COLOURS.white, 8);
    if (name === null && winner === null) return;
    const text =
      name === null
        ? sheet.words(({ speaker }) => speaker.say('bracket.bye'))
        : sheet.name(() => quoted(name), 2 * index + side + 1);
    const fill = hasWon ? COLOURS.white : winner === null ? COLOURS.ink : COLOURS.muted;
    canvas.text(text, x + 12, top + BOX.line / 2, { size: 22, fill, maxWidth: BOX.width - 24 });
  });
}

/** The last sixteen. Until they are known, it shows the top of the latest round. */
export function layOutBracket(canvas: Canvas, { title, rounds }: Bracket, speakers: readonly Speaker[]): Drawing {
  const sheet = sheetFor(canvas, speakers);
  const roundCount = 1 + Math.ceil(Math.log2(Math.max(1, rounds[0]?.length ?? 0)));
  const sizeOf = (round: number): number => 2 ** (roundCount - 1 - round);
  const latest = rounds.findLastIndex((matches) => matches.some(({ names }) => names.every((name) => name !== null)));
  const first = Math.max(0, Math.min(latest, roundCount - 1 - Math.log2(MOST_MATCHES)));
  const matchCount = Math.min(MOST_MATCHES, sizeOf(first));
  const columns = 1 + Math.log2(matchCount);
  const across = columns * (BOX.width + BOX.gapAcross) - BOX.gapAcross;
  const width = Math.max(WIDTH, across + 2 * MARGIN);
  const top = titleIn(sheet, title, width) + HEADING;
  const step = 2 * BOX.line + 4 + BOX.gapDown;

  for (let column = 0; column < columns; column++) {
    const [round, x] = [first + column, (width - across) / 2 + column * (BOX.width + BOX.gapAcross)];
    const heading = sheet.words(({ speaker }) =>
      speaker.say('bracket.round', { round: round + 1, left: roundCount - round }),
    );
    const style = { size: 22, fill: COLOURS.muted, align: 'middle', maxWidth: BOX.width } as const;
    canvas.text(heading, x + BOX.width / 2, top - HEADING / 2, style);
    const span = step * 2 ** column;
    for (let index = 0; index < matchCount >> column; index++) {
      const y = top + span * (index + 0.5);
      drawMatch(sheet, rounds[round]?.[index], index, x, y);
      if (column === 0) continue;
      const half = BOX.gapAcross / 2;
      canvas.rect(x - half, y - 1, half, 2, COLOURS.muted);
      canvas.rect(x - half - 1, y - span / 4 - 1, 2, span / 2 + 2, COLOURS.muted);
      for (const from of [y - span / 4, y + span / 4]) canvas.rect(x - 2 * half, from - 1, half, 2, COLOURS.muted);
    }
  }
  const omitted = (rounds[first] ?? []).slice(matchCount).flatMap(({ names }) => names.filter((name) => name !== null));
  const below = { left: MARGIN, width: width - 2 * MARGIN, top: top + step * matchCount };
  return canvas.toDrawing(width, drawMore(sheet, 'seat.more', omitted.length, below) + MARGIN, COLOURS.paper);
}
