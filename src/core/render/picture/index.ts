import type { Schema } from '../../../contract/index.js';
import { seatsUpTo } from '../../../games/module.js';
import type { Part } from '../../../games/scene.js';
import { listsSeats, moveName, sceneOf, statusOf, titleOf } from '../describe.js';
import type { Speaker } from '../messages/speaker.js';
import { SceneWording } from '../scene-wording.js';
import { LIMITS, type Section } from '../sections.js';
import { notesText, sectionsOfGame } from '../text-parts.js';
import type { Canvas, Drawing } from './canvas.js';
import { backgroundOf, drawGrid, measuresOf, type GridWindow } from './grid.js';
import { colourOfSeat, COLOURS } from './palette.js';
import { drawMore, drawPart } from './parts.js';
import { drawSeats, type SeatFacts } from './seats.js';
import { MARGIN, Sheet, WIDTH, type Area } from './sheet.js';

interface Extras extends SeatFacts {
  title?: string;
}

const GAP = 22;
const TALLEST = 1600;

export const drawTitle = (sheet: Sheet, title: string, area: Area): number =>
  title ? sheet.paragraph(title, area, { size: 32, fill: COLOURS.ink }, 2) + 14 : area.top;

function drawSection(sheet: Sheet, section: Section, before: readonly Section[], extras: Extras, area: Area): number {
  if (section.kind === 'seats') {
    return drawMore(sheet, 'seat.more', section.omitted, {
      ...area,
      top: drawSeats(sheet, section.seats, extras, area),
    });
  }
  if (section.kind === 'notes') {
    if (before.at(-1)?.kind === 'seats') sheet.canvas.rect(area.left, area.top - 12, area.width, 2, COLOURS.rule);
    return sheet.paragraph(
      sheet.words((wording) => notesText(section.texts, wording)),
      area,
    );
  }
  // The first gauge after a figure is that figure's, and so is told from the player's.
  const isFigures = before.findLast(({ kind }) => kind === 'figure' || kind === 'gauge')?.kind === 'figure';
  return drawPart(sheet, section, area, isFigures ? COLOURS.mark : colourOfSeat(0), extras.window);
}

function layOut(sheet: Sheet, sections: readonly Section[], extras: Extras): Drawing {
  const { canvas } = sheet;
  const [first] = sections;
  if (first?.kind === 'grid' && sections.length === 1 && !extras.title && !first.label) {
    const { width, height } = measuresOf(first);
    drawGrid(canvas, first, 0, 0, extras.window);
    return canvas.toDrawing(width, height, backgroundOf(first));
  }
  const parts = sections.flatMap((each): (Section | Part)[] =>
    each.kind === 'seats' ? each.seats.flatMap((seat) => seat.parts) : [each],
  );
  const width = Math.max(WIDTH, ...parts.map((part) => (part.kind === 'grid' ? measuresOf(part).width : 0)));
  const area = { left: MARGIN, width: width - 2 * MARGIN, top: MARGIN };
  let bottom = drawTitle(sheet, extras.title ?? '', area) - GAP;
  sections.forEach((section, index) => {
    if (bottom > TALLEST) return;
    const top = bottom + GAP;
    if (section.kind !== 'tiles') canvas.seam(top - GAP / 2);
    const below = drawSection(sheet, section, sections.slice(0, index), extras, { ...area, top });
    if (below > top) bottom = below;
  });
  return canvas.toDrawing(width, Math.min(TALLEST, bottom + MARGIN), COLOURS.paper);
}

/** `speakers` are the reader's, and then the English one. */
export function layOutGame(
  canvas: Canvas,
  game: Schema<'Game'>,
  speakers: readonly Speaker[],
  window?: GridWindow,
): Drawing {
  const wordings = speakers.map((speaker) => SceneWording.of(game, speaker));
  const sheet = new Sheet(canvas, wordings, sceneOf(game).pieces);
  const sections = sectionsOfGame(game);
  if (sections.length === 0) {
    const title = sheet.words(({ speaker }) => titleOf(game, speaker));
    const status = sheet.words(({ speaker }) => statusOf(game, speaker));
    return layOut(sheet, [{ kind: 'notes', texts: [status] }], { title });
  }
  const seatCount = game.players.length;
  const showsSeats = listsSeats(game) || sections.some(({ kind }) => kind === 'seats' || kind === 'grid');
  if (!showsSeats && seatCount > 1 && seatCount <= LIMITS.seats) {
    sections.unshift({ kind: 'seats', seats: seatsUpTo(seatCount).map((seat) => ({ seat, parts: [] })), omitted: 0 });
  }
  return layOut(sheet, sections, {
    window,
    leading: game.result?.winners ?? game.toMove.filter(() => game.turn !== null || game.toMove.length < seatCount),
    teams: game.teams,
    isBlackAndWhite: sections.some((each) => each.kind === 'grid' && ['stones', 'counters'].includes(each.style)),
    lastMover: game.moves.at(-1)?.seat,
    left: game.left,
    moveOf(seat) {
      const move = game.moves.findLast((each) => each.seat === seat);
      return move ? sheet.words(({ speaker }) => moveName(game.type, move, speaker)) : '';
    },
  });
}

/** For a picture of no game, which has neither seats nor pieces. */
export function sheetFor(canvas: Canvas, speakers: readonly Speaker[]): Sheet {
  return new Sheet(
    canvas,
    speakers.map((speaker) => new SceneWording(speaker, () => [])),
  );
}
