import { recall, remember } from '../storage.js';
import type { Game, Seat } from '../types.js';

/** How this browser takes part in a game. It is kept out of the address, which people copy and pass on. */
export interface Seating {
  token?: string;
  /** The friend's link, for whoever made the game. */
  invitation?: string;
  /** Both people play at this screen. */
  together?: boolean;
}

const GAMES_KEPT = 50;

const recentGames = (): [id: string, Seating][] => recall('games') ?? [];

export const latestGameId = (): string | undefined => recentGames()[0]?.[0];

export const recallSeating = (gameId: string): Seating => recentGames().find(([id]) => id === gameId)?.[1] ?? {};

export function rememberSeating(gameId: string, seating: Seating): void {
  const others = recentGames().filter(([id]) => id !== gameId);
  remember('games', [[gameId, seating], ...others].slice(0, GAMES_KEPT));
}

/** The seats that this screen acts for: none for somebody who only watches. */
export function seatsOf(game: Game, { token, together }: Seating): Seat[] {
  if (token) return game.viewer === null ? [] : [game.viewer];
  if (together) return [0, 1];
  if (game.players[0]!.computer) return game.players[1]!.computer || game.players[1]!.open ? [] : [1];
  return game.players[1]!.computer && !game.players[0]!.open ? [0] : [];
}

/** Whose view to ask for. Views differ only where there are hands, and a token brings its own. */
export function viewWanted(game: Game, seating: Seating): Seat | undefined {
  if (seating.token || !('hands' in game.state)) return undefined;
  const seats = seatsOf(game, seating);
  return seats.length > 1 ? (game.turn ?? undefined) : seats[0];
}
