import type { Schema } from '../../contract/index.js';
import type { Speaker } from '../../core/render/messages/speaker.js';
import { entrantName, pointsText, tournamentTitle, withdrawalText } from './wording.js';
import type { Canvas, Drawing } from '../../core/render/picture/canvas.js';
import { drawTitle, sheetFor } from '../../core/render/picture/index.js';
import { colourOfSeat, COLOURS } from '../../core/render/picture/palette.js';
import { drawMore, drawRanked } from '../../core/render/picture/parts.js';
import { MARGIN, type Sheet, WIDTH } from '../../core/render/picture/sheet.js';

/** An entrant's name, in letters that can be drawn. */
type NameOf = (player: number) => string;

interface Standings {
  title: string;
  /** Best first. */
  rows: readonly { place: number; player: number; points?: number; note?: string }[];
}

interface Match {
  /** `null` is a place that is not filled yet or, once the match has a winner, a bye. */
  players: readonly (number | null)[];
  winner?: 0 | 1 | null;
}

interface Bracket {
  title: string;
  /** Matches 0 and 1 of a round lead to match 0 of the next. The rounds that are still to come may be left out. */
  rounds: readonly (readonly Match[])[];
  /** The round that is being played, from 0. */
  latest: number;
  /** By entrant: why they are withdrawn, or nothing. */
  notes: ReadonlyMap<number, string>;
}

const MOST_ROWS = 16;
const MOST_MATCHES = 8;
const BOX = { width: 204, line: 36, gapAcross: 28, gapDown: 16 };
const HEADING = 40;
const NOTE_SIZE = 14;

const titleIn = (sheet: Sheet, title: string, width: number): number =>
  drawTitle(sheet, title, { left: MARGIN, width: width - 2 * MARGIN, top: MARGIN });

function layOutStandings(sheet: Sheet, { title, rows }: Standings, nameOf: NameOf): Drawing {
  const { canvas } = sheet;
  const area = { left: MARGIN, width: WIDTH - 2 * MARGIN, top: titleIn(sheet, title, WIDTH) };
  const shown = rows.slice(0, MOST_ROWS).map(({ place, player, points, note }) => ({
    place,
    name: nameOf(player),
    value: points === undefined ? '' : [note, pointsText(points)].filter(Boolean).join(' · '),
    hasMedal: !note && !!points,
  }));
  const top = drawRanked(sheet, shown, area);
  const bottom = drawMore(sheet, 'seat.more', rows.length - shown.length, { ...area, top });
  return canvas.toDrawing(WIDTH, bottom + MARGIN, COLOURS.paper);
}

/** `y` is the line between its two names. */
function drawMatch(
  sheet: Sheet,
  match: Match | undefined,
  { nameOf, notes }: Pick<Bracket, 'notes'> & { nameOf: NameOf },
  x: number,
  y: number,
): void {
  const { canvas } = sheet;
  const { players = [null, null], winner = null } = match ?? {};
  canvas.rect(x, y - BOX.line - 2, BOX.width, 2 * BOX.line + 4, COLOURS.rule, 10);
  players.forEach((player, side) => {
    const [top, hasWon] = [side === 0 ? y - BOX.line : y + 1, winner === side];
    canvas.rect(x + 2, top, BOX.width - 4, BOX.line - 1, hasWon ? colourOfSeat(0) : COLOURS.white, 8);
    if (player === null && winner === null) return;
    const text = player === null ? sheet.words(({ speaker }) => speaker.say('bracket.bye')) : nameOf(player);
    const fill = hasWon ? COLOURS.white : winner === null ? COLOURS.ink : COLOURS.muted;
    const note = (player !== null && !hasWon && notes.get(player)) || '';
    const [middle, noteWidth] = [top + BOX.line / 2, note ? canvas.font.widthOf(note) * NOTE_SIZE + 6 : 0];
    canvas.text(text, x + 12, middle, { size: 22, fill, maxWidth: BOX.width - 24 - noteWidth });
    if (note) canvas.text(note, x + BOX.width - 12, middle, { size: NOTE_SIZE, fill: COLOURS.muted, align: 'end' });
  });
}

/** The last sixteen. Until they are known, it shows the top of the latest round. */
function layOutBracket(sheet: Sheet, { title, rounds, latest, notes }: Bracket, nameOf: NameOf): Drawing {
  const { canvas } = sheet;
  const roundCount = 1 + Math.ceil(Math.log2(Math.max(1, rounds[0]?.length ?? 0)));
  const sizeOf = (round: number): number => 2 ** (roundCount - 1 - round);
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
      drawMatch(sheet, rounds[round]?.[index], { nameOf, notes }, x, y);
      if (column === 0) continue;
      const half = BOX.gapAcross / 2;
      canvas.rect(x - half, y - 1, half, 2, COLOURS.muted);
      canvas.rect(x - half - 1, y - span / 4 - 1, 2, span / 2 + 2, COLOURS.muted);
      for (const from of [y - span / 4, y + span / 4]) canvas.rect(x - 2 * half, from - 1, half, 2, COLOURS.muted);
    }
  }
  const omitted = (rounds[first] ?? [])
    .slice(matchCount)
    .flatMap(({ players }) => players.filter((player) => player !== null));
  const below = { left: MARGIN, width: width - 2 * MARGIN, top: top + step * matchCount };
  return canvas.toDrawing(width, drawMore(sheet, 'seat.more', omitted.length, below) + MARGIN, COLOURS.paper);
}

/** With the round to come, as far as its players are known. */
function matchesOf({ rounds, status, standings }: Schema<'Tournament'>): Match[][] {
  const champions =
    status === 'finished' ? standings.flatMap(({ place, player }) => (place === 1 ? player : [])) : undefined;
  let winners: (number | null)[] = [];
  const played = rounds.map(({ pairings }, round) => {
    const before = winners;
    // A void or a ban may have taken the points of somebody who went on.
    const next = rounds[round + 1]?.pairings.flatMap(({ players }) => players) ?? champions;
    winners = pairings.map(
      ({ players, points }) =>
        players.find((player, side) => player !== null && (next?.includes(player) ?? (points?.[side] ?? 0) > 0)) ??
        null,
    );
    return pairings.map(({ players }, index): Match => {
      // Each name stands on the side that its line comes from.
      const pair = before.length > 0 ? before.slice(2 * index, 2 * index + 2) : players;
      const winner = winners[index] === null ? null : pair[0] === winners[index] ? 0 : 1;
      return { players: pair, winner };
    });
  });
  const coming = Array.from({ length: winners.length >> 1 }, (_, at) => ({
    players: winners.slice(2 * at, 2 * at + 2),
  }));
  return [...played, coming];
}

/** The bracket of a knockout that has started, and else the standings. */
export function layOutTournament(
  canvas: Canvas,
  tournament: Schema<'Tournament'>,
  speakers: readonly Speaker[],
): Drawing {
  const { format, rounds, standings } = tournament;
  const sheet = sheetFor(canvas, speakers);
  const title = sheet.words(({ speaker }) => tournamentTitle(tournament, speaker));
  const nameOf = (index: number): string =>
    sheet.name(({ speaker }) => entrantName(tournament, index, speaker), index + 1);
  const noteOf = (standing: Schema<'Standing'>): string =>
    standing.withdrawn ? sheet.words(({ speaker }) => withdrawalText(standing, speaker)!) : '';
  if (format === 'knockout' && rounds.length > 0) {
    const notes = new Map(standings.map((standing) => [standing.player, noteOf(standing)]));
    return layOutBracket(sheet, { title, rounds: matchesOf(tournament), latest: rounds.length - 1, notes }, nameOf);
  }
  const rows = standings.map((standing, index) =>
    rounds.length > 0 ? { ...standing, note: noteOf(standing) } : { place: index + 1, player: standing.player },
  );
  return layOutStandings(sheet, { title, rows }, nameOf);
}
