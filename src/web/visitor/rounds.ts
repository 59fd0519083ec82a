import { type Api, tolerating } from '../net/api.js';
import type { Game } from '../types.js';

/** Follows a game's rematches to the last. A round that cannot be read ends the way there. */
export async function currentRound(api: Api, first: Game): Promise<Game> {
  let game = first;
  while (game.rematchId !== null) {
    const next = await api.readGame(game.rematchId).catch(tolerating('not-found', 'forbidden'));
    if (!next) break;
    game = next;
  }
  return game;
}
