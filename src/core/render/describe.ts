import type { Schema } from '../../contract/index.js';
import type { Seat } from '../../games/module.js';
import type { Scene } from '../../games/scene.js';
import { masked } from '../../games/words/crude.js';
import { clockFace, inLargestUnit } from './durations.js';
import { valuesOf, type Speaker } from './messages/speaker.js';
import { joined, oneLine, plain, quoted, styled, type RichText } from './rich-text.js';
import { isLabel, LIMITS } from './sections.js';

type Game = Schema<'Game'>;

const WAYS_TO_LEAVE = ['resigned', 'timeout', 'forfeit'];

/** A game whose type is not loaded has no parts. */
export const sceneOf = (game: Pick<Game, 'scene'>): Scene =>
  Array.isArray(game.scene?.parts) ? game.scene : { parts: [] };

export const languageOf = (game: Game): string | undefined => (game.options as { language?: string }).language;

export function seatName(game: Pick<Game, 'players'>, seat: Seat, speaker: Speaker): RichText {
  const { computer, rating, open, name, id } = game.players[seat] ?? {};
  const shown = oneLine(name ?? '') || oneLine(id ?? '');
  if (shown) return quoted(shown);
  if (computer) {
    const level = speaker.say('level', { level: computer });
    const kind = rating === undefined ? speaker.say('seat.computer', { level }) : speaker.say('seat.rated', { rating });
    const alike = game.players.filter((other) => other.computer === computer && other.rating === rating);
    const isAmbiguous = alike.length > 1 && game.players.length > 2;
    return isAmbiguous ? speaker.say('seat.numbered', { name: kind, number: seat + 1 }) : kind;
  }
  return open ? speaker.say('seat.open') : speaker.say('seat.guest', { number: seat + 1 });
}

/** The first `limit` with commas between, and how many more there are. */
export function listed(items: readonly RichText[], speaker: Speaker, limit = LIMITS.seats): RichText {
  const more = items.length > limit && speaker.say('list.more', { count: items.length - limit });
  return joined([joined(items.slice(0, limit), speaker.text('list.separator')), more], ' ');
}

/** `variant` comes from `variantOf`. In English its values stand as they are typed. */
export function variantTitle(type: string, variant: readonly string[], speaker: Speaker): RichText {
  const named = (value: string): string =>
    plain((speaker.locale !== 'en' && speaker.ofGame(type, `value.${value}`)) || styled(value));
  const values = variant.length > 0 && `(${variant.map(named).join(', ')})`;
  return joined([styled(speaker.gameName(type), 'bold'), values], ' ');
}

export const titleOf = (game: Pick<Game, 'type' | 'scene'>, speaker: Speaker): RichText =>
  variantTitle(game.type, sceneOf(game).variant ?? [], speaker);

/** A move that has not been played, as its button names it. */
export const offeredName = (type: string, move: string, speaker: Speaker): string =>
  speaker.has(`${type}.move.${move}`) ? speaker.text(`${type}.move.${move}`) : move;

export function moveName(
  type: string,
  played: { move?: string; action?: string; crude?: boolean; hidden?: boolean },
  speaker: Speaker,
): string {
  const { move: typed = '', action, crude } = played;
  if (played.hidden) return speaker.text('move.hidden');
  if (speaker.has(`${type}.move.${typed}`)) return speaker.text(`${type}.move.${typed}`);
  const move = crude ? masked(typed) : typed;
  if (!move && !action) return '';
  const values = { action: 'none', ...valuesOf(played), move: quoted(move) };
  if (speaker.has(`${type}.move`)) return speaker.text(`${type}.move`, values);
  return plain(action ? (speaker.ofGame(type, `action.${action}`) ?? styled(action)) : quoted(move));
}

const MOST_REPLIES_NAMED = 16;

/** The computers' moves since a person last moved, or else the last move alone. */
export function latestMoves<Move extends { seat: Seat }>({
  moves,
  players,
}: {
  moves: readonly Move[];
  players: readonly { computer?: unknown }[];
}): Move[] {
  const hasPeople = players.some(({ computer }) => !computer);
  const replies = moves.length - 1 - moves.findLastIndex(({ seat }) => !players[seat]?.computer);
  return moves.slice(hasPeople ? -Math.max(1, Math.min(replies, MOST_REPLIES_NAMED)) : -1);
}

/** Best first. */
const seatsByPlace = ({ places }: Schema<'Result'>): Seat[] =>
  places.map((_, seat) => seat).sort((one, other) => places[one]! - places[other]!);

/** Whoever ended the game by leaving, or else the best of those who lost, with their team. */
function losersOf({ left, teams }: Game, result: Schema<'Result'>): Seat[] {
  const { places, reason } = result;
  // A player who ended the game by leaving is not among those who `left` while it went on.
  const stayed = seatsByPlace(result).filter((seat) => !left?.includes(seat));
  const lost = stayed.filter((seat) => places[seat] !== 1);
  if (lost.length === 0) return [stayed[0] ?? 0];
  if (WAYS_TO_LEAVE.includes(reason)) return lost.slice(-1);
  return teams ? lost.filter((seat) => teams[seat] === teams[lost[0]!]) : lost.slice(0, 1);
}

function resultText(game: Game, result: Schema<'Result'>, speaker: Speaker, withReason: boolean): RichText {
  const { winner, winners, places, failed, fault } = result;
  const name = (seat: Seat): RichText => styled(seatName(game, seat, speaker), 'bold');
  const losers = losersOf(game, result).map((seat) => seatName(game, seat, speaker));
  const isIdle = failed && result.reason === 'timeout' && places.length - (game.left?.length ?? 0) > 1;
  const reason = speaker.ofGame(game.type, `end.${fault ? 'fault' : isIdle ? 'idle' : result.reason}`, {
    winner: listed(winners.map(name), speaker),
    loser: listed(losers, speaker),
    count: places.length,
  });
  const first = seatsByPlace(result).filter((seat) => places[seat] === 1);
  let outcome: RichText;
  if (winner !== null) outcome = speaker.say('result.win', { winner: name(winner) });
  else if (winners.length > 0) outcome = speaker.say('result.winners', { winners: listed(winners.map(name), speaker) });
  else if (failed || result.reason === 'aborted' || first.length < 2) return reason ?? speaker.say('result.over');
  else if (first.length === places.length) outcome = speaker.say('result.draw');
  else outcome = speaker.say('result.shared', { winners: listed(first.map(name), speaker) });
  return reason && withReason ? speaker.say('result.sentences', { reason, outcome }) : outcome;
}

/** Whose turn it is, or how the game ended. */
export function statusOf(game: Game, speaker: Speaker, { withReason = true } = {}): RichText {
  if (game.result) return resultText(game, game.result, speaker, withReason);
  if (game.status === 'waiting') {
    const count = game.players.filter(({ open }) => open).length;
    return count > 1 ? speaker.say('status.seats', { count }) : speaker.say('status.waiting');
  }
  const { status, parts, passed } = sceneOf(game);
  const named = (seats: readonly Seat[]): RichText =>
    listed(
      seats.map((seat) => styled(seatName(game, seat, speaker), 'bold')),
      speaker,
    );
  const name = game.isFree ? [] : named(game.toMove);
  const told =
    Array.isArray(passed) &&
    passed.length > 0 &&
    speaker.say('status.passed', { name: named(passed), count: passed.length });
  if (isLabel(status)) return joined([told, speaker.label(game.type, status, { name })], ' ');
  if (name.length > 0)
    return joined([told, speaker.say(game.turn === null ? 'status.turns' : 'status.turn', { name })], ' ');
  return speaker.say(parts.length > 0 ? 'status.free' : 'status.active');
}

export const hasRanking = (game: Game): boolean =>
  sceneOf(game).parts.some((part) => part?.kind === 'list' && part.style === 'ranking');

/** The scene says who plays, in a ranking or in lists of names. */
export const listsSeats = (game: Game): boolean =>
  hasRanking(game) ||
  sceneOf(game).parts.some(
    (part) =>
      part?.kind === 'list' &&
      Array.isArray(part.items) &&
      part.items.some((item) => item?.seat !== undefined && item.text === undefined),
  );

/** The final order of three or more, unless the scene shows it. */
export function placesOf(game: Game, speaker: Speaker): RichText | null {
  const { result } = game;
  if (
    !result ||
    result.winners.length > 1 ||
    result.places.length < 3 ||
    new Set(result.places).size < 2 ||
    hasRanking(game)
  )
    return null;
  const places = seatsByPlace(result).map((seat) =>
    joined([`${result.places[seat]}. `, seatName(game, seat, speaker)]),
  );
  return speaker.say('result.places', { places: listed(places, speaker) });
}

export function offerOf(game: Game, speaker: Speaker): RichText | null {
  const { offer } = game;
  return offer && speaker.say('status.offer', { kind: offer.kind, name: seatName(game, offer.seat, speaker) });
}

export function seriesOf({ series: { round, wins, draws } }: Game, speaker: Speaker): RichText | null {
  if (round < 2) return null;
  if (wins.length === 2) return speaker.say('status.series', { round, first: wins[0]!, second: wins[1]!, draws });
  if (wins.length > LIMITS.seats) return speaker.say('status.round', { round });
  return speaker.say('status.wins', { round, wins: wins.join('–') });
}

export function durationText(seconds: number, speaker: Speaker): RichText {
  return speaker.say('duration', inLargestUnit(seconds));
}

/** Each person's time bank, as the present turn began. */
export function timeLeftOf(game: Game, speaker: Speaker): RichText | null {
  const times = (game.timeLeft ?? []).flatMap((seconds, seat) =>
    game.players[seat]?.computer || game.left?.includes(seat)
      ? []
      : [joined([seatName(game, seat, speaker), clockFace(seconds)], ' ')],
  );
  const isRunning = game.status === 'active' && times.length > 0;
  return isRunning ? speaker.say('status.timeLeft', { times: listed(times, speaker) }) : null;
}
