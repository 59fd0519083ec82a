import type { Schema } from '../../contract/index.js';
import type { Seat } from '../../games/module.js';
import type { Figure, Label, List, Part, Tile, Tiles } from '../../games/scene.js';
import { sceneOf } from './describe.js';
import type { Speaker } from './messages/speaker.js';
import { joined, lines, quoted, styled, type RichText } from './rich-text.js';
import { SceneWording } from './scene-wording.js';
import { placesIn, sectionsOf, type Section } from './sections.js';

type Game = Schema<'Game'>;

export interface CompactOptions {
  /** What stands before a seat's name. */
  seatBadge?: (seat: Seat) => string;
  /** Whether a seat's words are spelled out, and not only counted. */
  lists?: boolean;
}

const COMPACT = { words: 20, seatWords: 12, ranking: 10 };
const SQUARES: Partial<Record<NonNullable<Tile['mark']>, string>> = { exact: '🟩', near: '🟡', absent: '⬛' };
const SIGNS: Partial<Record<NonNullable<Tile['mark']>, string>> = { locked: '🔒', spoiled: '🥀', threatened: '❗' };

/** A square once the card is turned, and a circle while its colour is faint. */
export const CARD_SIGNS = { blue: ['🟦', '🔵'], red: ['🟥', '🔴'], grey: ['🟫', '🟤'], black: ['⬛', '⚫'] } as const;

export const sectionsOfGame = (game: Game): Section[] =>
  sectionsOf(sceneOf(game).parts, [game.turn, game.viewer, game.result?.winner]);

/** A rack of one row of letters is a word, and reads best as one. */
export const isOneWord = ({ rows, use, seat }: Tiles): boolean =>
  use === 'rack' &&
  seat === undefined &&
  rows.length === 1 &&
  rows[0]!.every(({ text = '', mark }) => !mark && /^\p{L}\p{M}*$/u.test(text));

/** A seat's list grows at its end, so that end is kept; any other keeps its start. */
export function wordsText({ items, seat }: List, wording: SceneWording, limit: number): RichText {
  const kept = seat === undefined ? items.slice(0, limit) : items.slice(-limit);
  const words = kept.map((item) => joined([wording.item(item, false), item.value !== undefined && ` (${item.value})`]));
  const cut = kept.length < items.length && '…';
  return joined(seat === undefined ? [...words, cut] : [cut, ...words], ', ');
}

export function rankingText({ items, label }: List, wording: SceneWording, limit: number): RichText {
  const kept = items.slice(0, limit);
  const places = placesIn(kept);
  return lines(
    label !== undefined && wording.label(label, { count: items.length }),
    ...kept.map((item, index) =>
      joined([`${places[index]}. `, wording.item(item), item.value !== undefined && ` — ${item.value}`]),
    ),
    items.length > limit && wording.speaker.say('list.more', { count: items.length - limit }),
  );
}

/** A list that belongs to no seat. An empty one is left out. */
export function listText(list: List, wording: SceneWording, limits: { words: number; ranking: number }): RichText {
  if (list.items.length === 0) return [];
  if (list.style === 'ranking') return rankingText(list, wording, limits.ranking);
  return wording.labelled(list.label, wordsText(list, wording, limits.words), { count: list.items.length });
}

export const countText = ({ label, items }: List, wording: SceneWording): RichText =>
  wording.label(label ?? { key: 'list.count' }, { count: items.length });

export const figureText = ({ emoji, label, caption }: Figure, wording: SceneWording): RichText =>
  joined(
    [emoji || null, caption ? wording.labelled(label, wording.label(caption)) : label && wording.label(label)],
    ' ',
  );

function compactRow(row: readonly Tile[], wording: SceneWording, gap: string): RichText {
  const letters = row.map(({ text, mark, piece }) =>
    mark === 'hidden' ? '?' : wording.capitals(text || (piece ? '●' : '·')) + ((mark && SIGNS[mark]) ?? ''),
  );
  const squares = row.map(({ mark }) => (mark && SQUARES[mark]) ?? '').join('');
  return joined([squares || null, styled(quoted(letters.join(squares ? '' : gap), 200), 'bold')], ' ');
}

function compactTiles(tiles: Tiles, wording: SceneWording): RichText {
  if (tiles.rows.every((row) => row.length === 0)) return [];
  if (tiles.use === 'cards') {
    const cardText = ({ text = '', colour, faint }: Tile): RichText =>
      joined([colour && CARD_SIGNS[colour][Number(!!faint)], quoted(wording.capitals(text))]);
    return lines(...tiles.rows.map((row) => joined(row.map(cardText), ' · ')));
  }
  if (tiles.use === 'keyboard') {
    const absent = tiles.rows.flat().flatMap(({ text = '', mark }) => (mark === 'absent' ? [text] : []));
    const letters = wording.capitals(absent.sort().join(' '));
    return letters ? wording.speaker.say('tiles.absent', { letters }) : [];
  }
  const isEmptySlot = (row: readonly Tile[]): boolean => tiles.use === 'slots' && row.every(({ text }) => !text);
  const gap = isOneWord(tiles) ? '' : ' ';
  const rows = tiles.rows.filter((row) => !isEmptySlot(row)).map((row) => compactRow(row, wording, gap));
  if (rows.length === 1) return wording.labelled(tiles.label, rows[0]!);
  return lines(tiles.label !== undefined && wording.label(tiles.label), ...rows);
}

function compactPart(part: Part, wording: SceneWording): RichText {
  switch (part.kind) {
    case 'grid':
      return [];
    case 'tiles':
      return compactTiles(part, wording);
    case 'list':
      return listText(part, wording, COMPACT);
    case 'gauge':
      return wording.gauge(part);
    case 'note':
      return wording.label(part.text);
    case 'figure':
      return figureText(part, wording);
  }
}

function compactSeat(game: Game, seat: Seat, parts: Part[], wording: SceneWording, options: CompactOptions): RichText {
  const badge = options.seatBadge?.(seat) ?? `${seat + 1}:`;
  const facts = parts.map((part) => {
    if (part.kind === 'tiles' && part.rows.flat().every(({ mark }) => mark === 'hidden')) return null;
    if (part.kind !== 'list') return compactPart(part, wording);
    const words = options.lists && wordsText(part, wording, COMPACT.seatWords);
    return joined([countText(part, wording), words], ': ');
  });
  const left = game.left?.includes(seat) && wording.speaker.say('seat.left');
  return joined([joined([badge, wording.nameOf(seat)], ' '), left, ...facts], ' · ');
}

/** Every part but the grids, in a few lines that suit a proportional font. */
export function compactParts(game: Game, speaker: Speaker, options: CompactOptions = {}): RichText {
  const wording = SceneWording.of(game, speaker);
  return lines(
    ...sectionsOfGame(game).map((section) => {
      if (section.kind === 'notes') return notesText(section.texts, wording);
      if (section.kind !== 'seats') return compactPart(section, wording);
      return lines(
        ...section.seats.map(({ seat, parts }) => compactSeat(game, seat, parts, wording, options)),
        section.omitted > 0 && speaker.say('seat.more', { count: section.omitted }),
      );
    }),
  );
}

export const notesText = (texts: readonly Label[], wording: SceneWording): RichText =>
  joined(
    texts.map((text) => wording.label(text)),
    ' · ',
  );
