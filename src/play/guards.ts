import { Refusal } from '../games/refusal.js';
import type { Seat } from '../games/module.js';
import { type Game, turnOf } from './game.js';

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

export function requireTurn(game: Game, seat: Seat): void {
  requireActive(game);
  const turn = turnOf(game);
  if (turn !== seat) throw new Refusal('not-your-turn', `Seat ${turn} is on turn. Wait for its move.`);
}
