import type { Schema } from '../../contract/index.js';
import { moveName } from '../../core/render/describe.js';
import type { Texts } from '../text/context.js';
import { isolated } from '../text/figures.js';
import { gameText, wordLabel } from '../text/games.js';
import type { Game, Seat } from '../types.js';
import type { Table } from './use-table.js';

export function namesOf(t: Texts, { players }: Pick<Game, 'players'>, seats: readonly Seat[]): string[] {
  const computers = players.filter(({ computer }) => computer).length;
  return players.map(({ name, id, computer, open }, seat) => {
    if (computer) return t('players.computer') + (computers > 1 ? ` ${seat + 1}` : '');
    if (open) return t('players.open');
    if (name?.trim() || id) return name?.trim() || id!;
    if (seats.length === 1 && seats[0] === seat) return t('players.you');
    return seats.length === 1 && players.length === 2
      ? t('players.guest')
      : t('players.numbered', { number: seat + 1 });
  });
}

/** A column's bare number would be taken for the number of the move. */
export const movesByColumn = ({ scene }: Game): boolean =>
  scene.parts.some((part) => part.kind === 'grid' && part.style === 'discs');

export const moveText = (t: Texts, game: Game, played: Parameters<typeof moveName>[1]): string =>
  played.move && movesByColumn(game)
    ? t('moves.column', { move: played.move })
    : moveName(game.type, played, t.speaker);

/** How the end should feel to those at this screen. */
export function outcomeFor(
  { winners, places, reason, failed }: Schema<'Result'>,
  seats: readonly Seat[],
): 'win' | 'loss' | 'draw' {
  if (reason === 'aborted') return 'draw';
  if (winners.length > 0) return seats.length !== 1 || winners.includes(seats[0]!) ? 'win' : 'loss';
  const sharesFirst = !failed && (seats.length !== 1 || places[seats[0]!] === 1);
  return sharesFirst ? 'draw' : 'loss';
}

const namesAmong = (names: readonly string[], seats: readonly Seat[]): string =>
  isolated(seats.map((seat) => names[seat]).join(', '));

function resultLine(t: Texts, { gameType, seats }: Table, result: Schema<'Result'>, names: readonly string[]): string {
  const { winner, winners, places, reason, failed } = result;
  const own = seats.length === 1 ? seats[0] : undefined;
  if (reason === 'aborted') return t('status.aborted');
  if (winners.length > 1) {
    const all = namesAmong(names, winners);
    return own !== undefined && winners.includes(own)
      ? t('status.youWin')
      : t.speaker.text('result.winners', { winners: all });
  }
  if (winner === null) {
    const first = places.flatMap((place, seat) => (place === 1 ? seat : []));
    if (failed || first.length < 2) return t('status.over');
    return places.length === 2 ? t('status.draw') : t('status.tie', { names: namesAmong(names, first) });
  }
  if (winner === own) return t('status.youWin');
  return own !== undefined && places.length === 2 && gameType.turns === 'ordered'
    ? t('status.youLose')
    : t('status.wins', { name: isolated(names[winner]!) });
}

/** Where the game stands, in a few words. */
export function headline(t: Texts, table: Table, names: readonly string[]): string {
  const { game, seats } = table;
  const { toMove, result } = game;
  if (game.rematchId) return t('status.rematchStarted');
  if (result) return resultLine(t, table, result, names);
  if (game.status === 'waiting') return t('status.waiting');
  if (game.isFree) return sceneStatus(t, game, names) ?? t.speaker.text('status.free');
  const own = seats.find((seat) => toMove.includes(seat));
  if (seats.length === 1 && own !== undefined) return t('status.yourTurn');
  const thinking = toMove.every((seat) => game.players[seat]!.computer) && game.computerReply === 'auto';
  return thinking
    ? t('status.thinking')
    : t('status.turnOf', { name: namesAmong(names, own === undefined ? toMove : [own]) });
}

/** These messages speak of a seat in the third person, where "You" would not fit. */
function inThirdPerson(t: Texts, { players }: Game, names: readonly string[]): string[] {
  return players.map(({ computer, name, id }, seat) =>
    computer || name || id ? names[seat]! : t('players.numbered', { number: seat + 1 }),
  );
}

function sceneStatus(t: Texts, game: Game, names: readonly string[]): string | undefined {
  const { scene, type, toMove, isFree } = game;
  const named = inThirdPerson(t, game, names);
  const passed =
    scene.passed?.length &&
    t.speaker.text('status.passed', { name: namesAmong(named, scene.passed), count: scene.passed.length });
  const status = scene.status && wordLabel(t, type, scene.status, { name: isFree ? '' : namesAmong(named, toMove) });
  return [passed, status].filter(Boolean).join(' ') || undefined;
}

function whyAborted(t: Texts, { players, clock, moves, createdAt, finishedAt }: Game): string {
  if (players.some(({ open }) => open)) return t('end.nobodyCame');
  const idleSeconds = (Date.parse(finishedAt!) - Date.parse(moves.at(-1)?.at ?? createdAt)) / 1000;
  return clock && idleSeconds >= clock.perMoveSeconds - 1 ? t('end.noFirstMove') : '';
}

function whyEnded(
  t: Texts,
  game: Game,
  { reason, winners, places }: Schema<'Result'>,
  names: readonly string[],
): string {
  if (game.result!.fault) return t.speaker.text('end.fault');
  if (reason === 'aborted') return whyAborted(t, game);
  if (reason === 'resigned' || reason === 'timeout' || reason === 'forfeit' || reason === 'agreed')
    return t(`end.${reason}`);
  const losers = places.flatMap((place, seat) => (place === Math.max(...places) ? seat : []));
  const values = { winner: namesAmong(names, winners), loser: namesAmong(names, losers), count: places.length };
  return gameText(t, game.type, `end.${reason}`, values) ?? '';
}

/** A line about the latest event in the game. */
export function subline(t: Texts, table: Table, names: readonly string[]): string {
  const { game, hint, seats } = table;
  if (game.result) {
    const why = whyEnded(t, game, game.result, names);
    return game.rematchId ? [resultLine(t, table, game.result, names), why].filter(Boolean).join(' · ') : why;
  }
  if (hint) return t('status.hint', { move: moveText(t, game, hint) });
  if (table.playing && seats.length === 0) return t('invite.joined');
  const told = game.status === 'active' && !game.isFree && sceneStatus(t, game, names);
  if (told) return told;
  if (seats.length === 1 && game.left?.includes(seats[0]!)) return t('status.youAreOut');
  const last = game.moves.at(-1);
  if (!last) return '';
  const move = moveText(t, game, last);
  return game.players.length === 1 ? move : t('status.played', { name: isolated(names[last.seat]!), move });
}
