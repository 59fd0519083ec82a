import type { Schema } from '../../contract/index.js';
import { seatsUpTo, type Seat } from '../../games/module.js';
import { sideOf, type Gauge, type Grid, type Part, type Tile, type Tiles } from '../../games/scene.js';
import {
  listsSeats,
  latestMoves,
  moveName,
  offerOf,
  placesOf,
  seriesOf,
  statusOf,
  timeLeftOf,
  titleOf,
} from './describe.js';
import type { Speaker } from './messages/speaker.js';
import { joined, lines, plain, styled, type RichText, type Span, type Style } from './rich-text.js';
import { SceneWording } from './scene-wording.js';
import { seatsShown, type Section } from './sections.js';
import { gridText, markOfSeat } from './text-grid.js';
import {
  CARD_SIGNS,
  countText,
  figureText,
  isOneWord,
  listText,
  notesText,
  sectionsOfGame,
  wordsText,
} from './text-parts.js';

export { gridText } from './text-grid.js';

type Game = Schema<'Game'>;
/** An empty string is a blank line. */
type Line = RichText | string | false | null;
type Mark = Exclude<NonNullable<Tile['mark']>, 'hidden'>;

const BAR_WIDTH = 20;
const INDENT = '   ';
const LISTED = { words: 200, ranking: 20 };
/** Each mark has signs of its own, since plain text has no colour. */
const MARKS: Record<Mark, { around: string; style: Style }> = {
  exact: { around: '[]', style: 'exact' },
  near: { around: '()', style: 'near' },
  absent: { around: '--', style: 'faint' },
  locked: { around: '##', style: 'faint' },
  spoiled: { around: '~~', style: 'warning' },
  threatened: { around: '!!', style: 'warning' },
};

const marksIn = ({ rows }: Tiles): Mark[] =>
  (Object.keys(MARKS) as Mark[]).filter((mark) => rows.some((row) => row.some((tile) => tile.mark === mark)));

/** Words in columns, each after the sign of its colour. */
function cardRows({ rows }: Tiles, wording: SceneWording): RichText[] {
  const width = Math.max(...rows.flat().map(({ text = '' }) => text.length));
  const textOf = ({ text = '', colour, faint }: Tile): string =>
    `${colour ? CARD_SIGNS[colour][Number(!!faint)] : '⬜'} ${wording.capitals(text).padEnd(width)}`;
  return rows.map((row) => styled(row.map(textOf).join(' ').trimEnd()));
}

function tileRows(tiles: Tiles, wording: SceneWording): RichText[] {
  if (tiles.use === 'cards') return cardRows(tiles, wording);
  const isMarked = tiles.use === 'slots' || marksIn(tiles).length > 0;
  const spanOf = ({ text, piece, mark }: Tile): Span => {
    const face = mark === 'hidden' ? '?' : wording.capitals(text || (piece ? '●' : '_'));
    const plainStyle = mark === 'hidden' || face === '_' ? 'faint' : 'bold';
    const { around, style } = MARKS[mark as Mark] ?? { around: '  ', style: plainStyle };
    return { text: isMarked ? around[0] + face + around[1] : face, style };
  };
  const gap = isOneWord(tiles) || (isMarked && tiles.use === 'keyboard') ? '' : ' ';
  return tiles.rows.map((row) =>
    row.length > 0
      ? joined(
          row.map((tile) => [spanOf(tile)]),
          gap,
        )
      : styled('–', 'faint'),
  );
}

function legendOf(sections: readonly Section[], speaker: Speaker): RichText {
  const marks = new Set(sections.flatMap((section) => (section.kind === 'tiles' ? marksIn(section) : [])));
  const entries = [...marks].map((mark) => `${[...MARKS[mark].around].join('A')} ${speaker.text(`mark.${mark}`)}`);
  return entries.length > 0 ? styled(entries.join('  '), 'faint') : [];
}

function gaugeLine(gauge: Gauge, wording: SceneWording): RichText {
  const filled = Math.ceil(Math.min(1, Math.max(0, gauge.value) / gauge.max) * BAR_WIDTH);
  const style = gauge.seat === undefined ? 'warning' : (`seat${gauge.seat}` as const);
  const bar = joined([styled('█'.repeat(filled), style), styled('░'.repeat(BAR_WIDTH - filled), 'faint')]);
  return joined([INDENT, bar, ' ', wording.gauge(gauge)]);
}

const namesLine = ({ winningLine = [], style }: Grid): boolean => winningLine.length > 0 && style !== 'discs';

function gridLines(grid: Grid, { speaker }: SceneWording): Line[] {
  const { forbidden = [], winningLine = [] } = grid;
  return [
    '',
    gridText(grid),
    '',
    forbidden.length > 0 && speaker.say('status.forbidden', { cells: forbidden.join(' ') }),
    namesLine(grid) && speaker.say('status.line', { cells: winningLine.join(' ') }),
  ];
}

function partLines(part: Part, wording: SceneWording): Line[] {
  const heading = part.label !== undefined && wording.label(part.label);
  switch (part.kind) {
    case 'grid':
      return [heading, ...gridLines(part, wording)];
    case 'tiles':
      return ['', heading, ...tileRows(part, wording).map((row) => joined([INDENT, row])), ''];
    case 'list':
      return [listText(part, wording, LISTED), part.style === 'ranking' && ''];
    case 'gauge':
      return [gaugeLine(part, wording)];
    case 'note':
      return [wording.label(part.text)];
    case 'figure':
      return [figureText(part, wording)];
  }
}

function seatPartLines(part: Part, wording: SceneWording): Line[] {
  if (part.kind === 'gauge' || part.kind === 'grid') return partLines(part, wording);
  if (part.kind === 'list') return [part.items.length > 0 && joined([INDENT, wordsText(part, wording, LISTED.words)])];
  if (part.kind === 'tiles' && part.rows.length === 1) {
    const label = part.label ?? (part.use === 'rack' ? { key: 'tiles.letters' } : undefined);
    return [joined([INDENT, wording.labelled(label, tileRows(part, wording)[0]!)])];
  }
  return partLines(part, wording).map(
    (line) => (line && (part.kind === 'tiles' ? line : joined([INDENT, line]))) || null,
  );
}

/** The badge comes first, so that no name can pass for a line of the board. */
function seatLine(game: Game, seat: Seat, badge: string, wording: SceneWording): RichText {
  const left = game.left?.includes(seat) && styled(wording.speaker.say('seat.left'), 'faint');
  const teams = [...new Set(game.teams)];
  const team = teams.length > 1 && wording.speaker.say('seat.team', { number: teams.indexOf(game.teams![seat]!) + 1 });
  return joined([joined([styled(`${badge}:`, `seat${seat}`), wording.nameOf(seat)], ' '), team, left], ' · ');
}

function sectionLines(game: Game, section: Section, wording: SceneWording): Line[] {
  if (section.kind === 'notes') return [notesText(section.texts, wording)];
  if (section.kind !== 'seats') return partLines(section, wording);
  const seats = section.seats.flatMap(({ seat, parts }) => {
    const counts = parts.flatMap((part) => (part.kind === 'list' ? [countText(part, wording)] : []));
    const heading = joined([seatLine(game, seat, String(seat + 1), wording), ...counts], ' · ');
    return [heading, ...parts.flatMap((part) => seatPartLines(part, wording))];
  });
  return [...seats, section.omitted > 0 && wording.speaker.say('seat.more', { count: section.omitted }), ''];
}

/** Who plays, where the scene does not say. */
function rosterLines(game: Game, sections: readonly Section[], wording: SceneWording): Line[] {
  if (listsSeats(game) || sections.some(({ kind }) => kind === 'seats')) return [];
  const grid = sections.find((section) => section.kind === 'grid');
  const seats = seatsShown(seatsUpTo(game.players.length), [game.turn, game.viewer, game.result?.winner]);
  const count = game.players.length - seats.length;
  return [
    ...seats.map((seat) => seatLine(game, seat, grid ? markOfSeat(sideOf(grid, seat)) : String(seat + 1), wording)),
    count > 0 && wording.speaker.say('seat.more', { count }),
  ];
}

/** The whole position for a fixed-width font, with styles that a terminal can colour. */
export function styledBoard(game: Game, speaker: Speaker): RichText {
  const wording = SceneWording.of(game, speaker);
  const sections = sectionsOfGame(game);
  const moves = latestMoves(game).flatMap((move) => (!move.hidden && moveName(game.type, move, speaker)) || []);
  const all: Line[] = [
    joined([titleOf(game, speaker), seriesOf(game, speaker)], ' · '),
    ...rosterLines(game, sections, wording),
    ...sections.flatMap((section) => sectionLines(game, section, wording)),
    legendOf(sections, speaker),
    moves.length > 0 && speaker.say('status.last', { move: moves.join(', '), count: moves.length }),
    timeLeftOf(game, speaker),
    offerOf(game, speaker),
    placesOf(game, speaker),
    statusOf(game, speaker, { withReason: !sections.some((section) => section.kind === 'grid' && namesLine(section)) }),
  ];
  const present = all.filter((line) => line === '' || (line && line.length > 0));
  return lines(...present.filter((line, index) => line !== '' || present[index - 1] !== ''));
}

export const boardText = (game: Game, speaker: Speaker): string => `${plain(styledBoard(game, speaker))}\n`;
