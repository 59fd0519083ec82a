import type { Seat } from '../../games/module.js';
import { Refusal } from '../../games/refusal.js';
import { moversOf, type Game } from './game.js';

/** While seats move at once, the moves of some do not outdate what the others have read. */
export const isCurrent = (game: Game, version: number): boolean =>
  version <= game.version && version >= (game.roundVersion ?? game.version);

export function requireVersion(game: Game, version: number | undefined): void {
  if (version !== undefined && !isCurrent(game, version)) {
    throw new Refusal('version-conflict', `The game is at version ${game.version}, not ${version}. Read it again.`);
  }
}

export function requireUnfinished(game: Game): void {
  if (game.status === 'finished') throw new Refusal('game-over', 'The game is over. Start a rematch or a new game.');
}

export function requireActive(game: Game): void {
  requireUnfinished(game);
  if (game.status === 'waiting') {
    throw new Refusal('game-not-started', 'The game has an open seat. It starts when somebody joins.');
  }
}

export function requirePlaying(game: Game, seat: Seat): void {
  requireActive(game);
  if (game.left.includes(seat))
    throw new Refusal('not-a-player', `Seat ${seat} has left this game, and can only watch.`);
}

export function requireTurn(game: Game, seat: Seat): void {
  requirePlaying(game, seat);
  const seats = moversOf(game);
  if (seats.length === 0 || seats.includes(seat)) return;
  const whose =
    seats.length > 1
      ? `Seats ${seats.join(', ')} are to move. Wait for them.`
      : `Seat ${seats[0]} is on turn. Wait for its move.`;
  throw new Refusal('not-your-turn', whose);
}

export const bannedPlayer = (): Refusal =>
  new Refusal('banned', 'That player is banned here. Lift the ban, or leave them out.');
