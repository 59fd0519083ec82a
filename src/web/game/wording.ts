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
  { winner, places, reason, failed }: Schema<'Result'>,
  seats: readonly Seat[],
): 'win' | 'loss' | 'draw' {
  if (reason === 'aborted') return 'draw';
  if (winner !== null) return seats.length !== 1 || seats[0] === winner ? 'win' : 'loss';
  const sharesFirst = !failed && (seats.length !== 1 || places[seats[0]!] === 1);
  return sharesFirst ? 'draw' : 'loss';
}

function resultLine(t: Texts, { gameType, seats }: Table, result: Schema<'Result'>, names: readonly string[]): string {
  const { winner, places, reason } = result;
  const own = seats.length === 1 ? seats[0] : undefined;
  if (reason === 'aborted') return t('status.aborted');
  if (winner === null) return t(places.length === 2 && gameType.turns === 'ordered' ? 'status.draw' : 'status.over');
  if (winner === own) return t('status.youWin');
  return own !== undefined && places.length === 2
    ? t('status.youLose')
    : t('status.wins', { name: isolated(names[winner]!) });
}

/** Where the game stands, in a few words. */
export function headline(t: Texts, table: Table, names: readonly string[]): string {
  const { game, seats } = table;
  const { turn, result } = game;
  if (game.rematchId) return t('status.rematchStarted');
  if (result) return resultLine(t, table, result, names);
  if (game.status === 'waiting') return t('status.waiting');
  if (turn === null) return sceneStatus(t, game, names) ?? t.speaker.text('status.free');
  if (seats.length === 1 && seats[0] === turn) return t('status.yourTurn');
  const thinking = game.players[turn]!.computer && game.computerReply === 'auto';
  return thinking ? t('status.thinking') : t('status.turnOf', { name: isolated(names[turn]!) });
}

function sceneStatus(t: Texts, { scene, type, turn, players }: Game, names: readonly string[]): string | undefined {
  // The message speaks of the seat in the third person, where "You" would not fit.
  const unnamed = turn !== null && !players[turn]!.computer && !players[turn]!.name && !players[turn]!.id;
  const name = turn === null ? '' : unnamed ? t('players.numbered', { number: turn + 1 }) : isolated(names[turn]!);
  return scene.status && wordLabel(t, type, scene.status, { name });
}

function whyAborted(t: Texts, { players, clock, moves, createdAt, finishedAt }: Game): string {
  if (players.some(({ open }) => open)) return t('end.nobodyCame');
  const idleSeconds = (Date.parse(finishedAt!) - Date.parse(moves.at(-1)?.at ?? createdAt)) / 1000;
  return clock && idleSeconds >= clock.perMoveSeconds - 1 ? t('end.noFirstMove') : '';
}

function whyEnded(
  t: Texts,
  game: Game,
  { reason, winner, places }: Schema<'Result'>,
  names: readonly string[],
): string {
  if (game.result!.fault) return t.speaker.text('end.fault');
  if (reason === 'aborted') return whyAborted(t, game);
  if (reason === 'resigned' || reason === 'timeout' || reason === 'forfeit' || reason === 'agreed')
    return t(`end.${reason}`);
  const loser = places.indexOf(Math.max(...places));
  const values = { winner: isolated(names[winner ?? 0]!), loser: isolated(names[loser]!), count: places.length };
  return gameText(t, game.type, `end.${reason}`, values) ?? '';
}

/** A line about the latest event in the game. */
export function subline(t: Texts, table: Table, names: readonly string[]): string {
  const { game, hint, seats } = table;
  if (game.result) {
    const why = whyEnded(t, game, game.result, names);
    return game.rematchId ? [resultLine(t, table, game.result, names), why].filter(Boolean).join(' · ') : why;
  }
  if (hint?.move && movesByColumn(game)) return t('status.hint', { move: moveText(t, game, hint) });
  if (hint)
    return t('status.hint', { move: hint.move ?? gameText(t, game.type, `action.${hint.action}`) ?? hint.action! });
  if (game.turn !== null && game.scene.status) return sceneStatus(t, game, names)!;
  if (seats.length === 1 && game.left?.includes(seats[0]!)) return t('status.youAreOut');
  const last = game.moves.at(-1);
  if (!last) return '';
  const move = moveText(t, game, last);
  return game.players.length === 1 ? move : t('status.played', { name: isolated(names[last.seat]!), move });
}
