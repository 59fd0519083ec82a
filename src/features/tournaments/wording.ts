import type { Schema } from '../../contract/index.js';
import { listed } from '../../core/render/describe.js';
import { selector, type Speaker } from '../../core/render/messages/speaker.js';
import { joined, lines, oneLine, quoted, styled, type RichText } from '../../core/render/rich-text.js';

type Tournament = Schema<'Tournament'>;

/** Short enough for a chat message on any platform. */
const MOST_ROWS = 16;
const LONGEST_NAME = 24;

/** In halves, as in `2½`. */
export const pointsText = (points: number): string =>
  String(points)
    .replace(/^0(?=\.5$)/, '')
    .replace(/\.5$/, '½');

/** An erased player has only a number. */
export function entrantName({ players }: Tournament, index: number, speaker: Speaker): RichText {
  const shown = oneLine(players[index]?.name ?? '') || oneLine(players[index]?.id ?? '');
  return shown ? quoted(shown, LONGEST_NAME) : speaker.say('seat.guest', { number: index + 1 });
}

export function tournamentTitle(
  { name, type, format, status, rounds, roundCount }: Tournament,
  speaker: Speaker,
): RichText {
  const stage = speaker.say('tournament.stage', { status, round: rounds.length, count: roundCount ?? 0 });
  const kind = speaker.say('tournament.format', { format: selector(format) });
  return joined(
    [name === null ? null : styled(quoted(name), 'bold'), styled(speaker.gameName(type), 'bold'), kind, stage],
    ' · ',
  );
}

export const withdrawalText = ({ withdrawn }: Schema<'Standing'>, speaker: Speaker): RichText | null =>
  withdrawn && speaker.say('tournament.withdrawn', { why: selector(withdrawn) });

/** The winners of a finished tournament, if anybody is. */
function winnersText(tournament: Tournament, speaker: Speaker): RichText | null {
  if (tournament.status !== 'finished') return null;
  const first = tournament.standings.filter(({ place }) => place === 1);
  const names = first.map(({ player }) => styled(entrantName(tournament, player, speaker), 'bold'));
  if (names.length > 1) return speaker.say('result.shared', { winners: listed(names, speaker) });
  return names[0] ? speaker.say('result.win', { winner: names[0] }) : speaker.say('tournament.noChampion');
}

function bounded(rows: readonly RichText[], most: number, speaker: Speaker): RichText {
  return lines(...rows.slice(0, most), rows.length > most && speaker.say('list.more', { count: rows.length - most }));
}

/** The tie-breaks that part a standing from others on the same points, and no more. */
export function tieBreakText(
  { standings, format }: Tournament,
  own: Schema<'Standing'>,
  speaker: Speaker,
): RichText | null {
  const { points, buchholz, tieBreak, withdrawn } = own;
  if (format === 'knockout' || withdrawn === 'banned') return null;
  const level = standings.filter((other) => other.points === points && other.withdrawn !== 'banned');
  const needsSecond = level.some((other) => other.buchholz === buchholz && other.tieBreak !== tieBreak);
  if (buchholz === null) return needsSecond ? speaker.say('tournament.tieBreak', { value: tieBreak }) : null;
  if (needsSecond) return speaker.say('tournament.tieBreaks', { first: buchholz, second: tieBreak });
  const needsFirst = level.some((other) => other.buchholz !== buchholz);
  return needsFirst ? speaker.say('tournament.tieBreak', { value: buchholz }) : null;
}

function tableText(tournament: Tournament, speaker: Speaker, most: number): RichText {
  const rows = tournament.standings.map((standing) => {
    const { place, player, points } = standing;
    const row = joined([
      `${place}. `,
      entrantName(tournament, player, speaker),
      tournament.format !== 'knockout' && ` — ${pointsText(points)}`,
    ]);
    const scored = joined([row, tieBreakText(tournament, standing, speaker)], ' ');
    return joined([scored, withdrawalText(standing, speaker)], ' · ');
  });
  return bounded(rows, most, speaker);
}

/** The latest round's pairings, with the results so far. */
export function roundText(tournament: Tournament, speaker: Speaker, most = MOST_ROWS): RichText {
  const { rounds, roundCount, format } = tournament;
  const rows = (rounds.at(-1)?.pairings ?? []).flatMap(({ players, points, voided }) => {
    const [first, second] = players.flatMap((index) =>
      index === null ? [] : [entrantName(tournament, index, speaker)],
    );
    if (!first) return [];
    if (!second) return [joined([first, speaker.say('bracket.bye')], ' · ')];
    if (voided) return [joined([joined([first, second], ' – '), speaker.say('tournament.voided')], ' · ')];
    return [joined([first, points ? points.map(pointsText).join(':') : '–', second], ' ')];
  });
  const left = format === 'knockout' ? (roundCount ?? 0) - rounds.length + 1 : 0;
  const heading = speaker.say('bracket.round', { round: rounds.length, left });
  return lines(styled(heading, 'bold'), bounded(rows, most, speaker));
}

/** Who has entered, or how it stands and who plays whom, in lists of up to `most` rows. */
export function standingsText(tournament: Tournament, speaker: Speaker, most = MOST_ROWS): RichText {
  const { players, rounds, status, format } = tournament;
  const title = tournamentTitle(tournament, speaker);
  if (rounds.length === 0) {
    const names = players.map((_, index) => entrantName(tournament, index, speaker));
    return lines(
      title,
      speaker.say('tournament.entrants', { count: names.length, names: listed(names, speaker, 2 * most) }),
    );
  }
  // While a knockout runs, all who are still in it stand first.
  const table = (format !== 'knockout' || status !== 'running') && tableText(tournament, speaker, most);
  const round = (format === 'knockout' || status === 'running') && roundText(tournament, speaker, most);
  return joined([title, table, round, winnersText(tournament, speaker)], '\n\n');
}
