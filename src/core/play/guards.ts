import type { Seat } from '../../games/module.js';
import { Refusal } from '../../games/refusal.js';
import type { Game } from './game.js';

export function requireVersion(game: Game, version: number | undefined): void {
  if (version !== undefined && version !== game.version) {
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
  const { turn } = game;
  if (turn !== null && turn !== seat) throw new Refusal('not-your-turn', `Seat ${turn} is on turn. Wait for its move.`);
}

export const bannedPlayer = (): Refusal =>
  new Refusal('banned', 'That player is banned here. Lift the ban, or leave them out.');
