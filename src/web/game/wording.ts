import type { Schema } from '../../contract/index.js';
import type { Messages } from '../messages/index.js';
import type { Game, Seat } from '../types.js';
import type { Table } from './use-table.js';

/** Keeps a right-to-left name from turning the sentence around it. */
export const isolated = (name: string): string => `\u2068${name}\u2069`;

export function namesOf(t: Messages, game: Game, seats: readonly Seat[]): string[] {
  return game.players.map(({ name, id, computer, open }, seat) => {
    if (computer) return t.players.computer;
    if (open) return t.players.open;
    if (name || id) return (name || id)!;
    if (seats.length !== 1) return t.players.numbered(seat + 1);
    return seats[0] === seat ? t.players.you : t.players.guest;
  });
}

export function moveText(t: Messages, { move }: Pick<Schema<'Move'>, 'move'>): string {
  return move ?? t.words.shuffled;
}

/** Where the game stands, in a few words. */
export function headline(t: Messages, { game, seats }: Table, names: readonly string[]): string {
  const alone = seats.length === 1 ? seats[0] : undefined;
  if (game.result) {
    const { winner, reason } = game.result;
    if (winner === null) return reason === 'aborted' ? t.status.aborted : t.status.draw;
    if (alone === undefined) return t.status.wins(isolated(names[winner]!));
    return winner === alone ? t.status.youWin : t.status.youLose;
  }
  if (game.turn === null) return t.status.waiting;
  if (game.turn === alone) return t.status.yourTurn;
  const thinking = game.players[game.turn]!.computer && game.computerReply === 'auto';
  return thinking ? t.status.thinking : t.status.turnOf(isolated(names[game.turn]!));
}

/** What has just happened. */
export function subline(t: Messages, { game, hint }: Table, names: readonly string[]): string {
  if (game.result) return t.reasons[game.result.reason] ?? '';
  if (hint) return t.status.hint(moveText(t, hint));
  if ('lastWord' in game.state && game.state.lastWord) return t.status.lastWord;
  const last = game.moves.at(-1);
  return last ? t.status.played(isolated(names[last.seat]!), moveText(t, last)) : '';
}
