import type { Schema } from '../contract/index.js';
import { cellName, columnLetter, MARKS } from '../games/board/cells.js';
import { type Seat, SEATS } from '../games/module.js';
import type { GridScene, ListsScene, TilesScene } from '../games/old-scene.js';
import { moveName, offerOf, sceneOf, seatName, seriesOf, statusOf, titleOf } from './describe.js';
import { type Speaker, speakerFor } from './messages/index.js';
import { joined, lines, plain, type RichText, type Span, styled } from './rich-text.js';

type Game = Schema<'Game'>;

const BAR_WIDTH = 20;
const SEAT_STYLES = ['seat0', 'seat1'] as const;

export const spacedLetters = (letters: Iterable<string>): string => [...letters].join(' ').toUpperCase();

/** The badge comes first, so that no name can pass for a line of the board. */
const seatLine = (game: Game, seat: Seat, badge: string, speaker: Speaker): RichText =>
  joined([styled(badge, SEAT_STYLES[seat]), seatName(game, seat, speaker)], ' ');

function cellSpan({ winningLine, forbidden }: GridScene, mark: string, name: string): Span {
  const seat = (MARKS as readonly string[]).indexOf(mark);
  if (seat < 0) return forbidden.includes(name) ? { text: '*', style: 'warning' } : { text: '.', style: 'faint' };
  return { text: mark.toUpperCase(), style: winningLine.includes(name) ? 'winning' : SEAT_STYLES[seat] };
}

/** The last move stands in brackets, which take the place of the spaces around it. */
export function gridText(scene: GridScene): RichText {
  const width = scene.rows[0]!.length;
  const labelWidth = String(scene.rows.length).length;
  const isWide = scene.style === 'marks';
  const header = `${' '.repeat(labelWidth)}  ${[...scene.rows[0]!].map((_, column) => columnLetter(column)).join(isWide ? '   ' : ' ')}`;
  const rows = scene.rows.map((marks, row) => {
    const spans: Span[] = [{ text: `${String(row + 1).padStart(labelWidth)} ` }];
    let gap: Span = { text: ' ' };
    [...marks].forEach((mark, column) => {
      const name = cellName(row * width + column, width);
      const isLast = name === scene.lastMove;
      if (isWide && column > 0) {
        spans.push(gap, { text: ' ' });
        gap = { text: ' ' };
      }
      spans.push(isLast ? { text: '(', style: 'last' } : gap, cellSpan(scene, mark, name));
      gap = isLast ? { text: ')', style: 'last' } : { text: ' ' };
    });
    return gap.style ? [...spans, gap] : spans;
  });
  return lines(header, ...rows);
}

function gridBody(game: Game, scene: GridScene, speaker: Speaker): RichText {
  return lines(
    ...SEATS.map((seat) => seatLine(game, seat, `${MARKS[seat].toUpperCase()}:`, speaker)),
    '',
    gridText(scene),
    '',
    scene.forbidden.length > 0 && speaker.say('status.forbidden', { cells: scene.forbidden.join(' ') }),
    scene.winningLine.length > 0 && speaker.say('status.line', { cells: scene.winningLine.join(' ') }),
  );
}

function tilesBody(game: Game, scene: TilesScene, speaker: Speaker): RichText {
  const seats = SEATS.map((seat) => {
    const health = scene.health[seat]!;
    const filled = Math.ceil((Math.max(0, health) / scene.fullHealth) * BAR_WIDTH);
    const bar = joined([
      styled('█'.repeat(filled), SEAT_STYLES[seat]),
      styled('░'.repeat(BAR_WIDTH - filled), 'faint'),
    ]);
    const hand = scene.hands[seat];
    const letters = styled(spacedLetters(hand ?? '?'.repeat(scene.handSize)), hand ? 'bold' : 'faint');
    return lines(
      seatLine(game, seat, `${seat + 1}:`, speaker),
      joined(['  ', bar, speaker.say('tiles.health', { health })], ' '),
      joined(['  ', speaker.say('tiles.hand', { letters })], ' '),
    );
  });
  const width = Math.ceil(Math.sqrt(scene.shared.length));
  const rows = Array.from({ length: Math.ceil(scene.shared.length / width) }, (_, row) =>
    styled(`   ${spacedLetters(scene.shared.slice(row * width, (row + 1) * width))}`, 'bold'),
  );
  return lines(...seats, '', ...rows, '');
}

function listsBody(game: Game, scene: ListsScene, speaker: Speaker): RichText {
  const seats = SEATS.map((seat) => {
    const words = scene.lists[seat]!;
    const count = speaker.say('lists.count', { count: words.length });
    return lines(
      joined([seatLine(game, seat, `${seat + 1}:`, speaker), count], ' · '),
      words.length > 0 && `   ${words.join(', ')}`,
    );
  });
  return lines(
    '',
    styled(`   ${scene.heading.toUpperCase()}`, 'bold'),
    '',
    ...seats,
    '',
    listsProgress(scene, speaker),
    scene.missed.length > 0 && speaker.say('lists.missed', { words: scene.missed.join(', ') }),
  );
}

export function listsProgress({ target, remaining }: ListsScene, speaker: Speaker): RichText {
  const left = speaker.say('lists.remaining', { count: remaining });
  return joined([target !== null && speaker.say('lists.target', { count: target }), left], ' · ');
}

/** The whole position for a fixed-width font, with styles that a terminal can colour. */
export function styledBoard(game: Game, speaker: Speaker): RichText {
  const scene = sceneOf(game);
  const last = game.moves.at(-1);
  return lines(
    joined([titleOf(game, speaker), seriesOf(game, speaker)], ' · '),
    scene.kind === 'grid' && gridBody(game, scene, speaker),
    scene.kind === 'tiles' && tilesBody(game, scene, speaker),
    scene.kind === 'lists' && listsBody(game, scene, speaker),
    last && speaker.say('status.last', { move: moveName(last, speaker) }),
    offerOf(game, speaker),
    statusOf(game, speaker),
  );
}

export function boardText(game: Game, locale?: string): string {
  return `${plain(styledBoard(game, speakerFor(locale)))}\n`;
}
