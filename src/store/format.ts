import { Refusal } from '../games/refusal.js';
import type { Game } from '../play/game.js';

/** A new number needs a migration in `decodeGame` and a sample in test/fixtures/stored/. */
export const FORMAT = 1;

export function encodeGame(game: Game): string {
  return JSON.stringify({ format: FORMAT, game });
}

export function decodeGame(text: string): Game {
  const { format, game } = JSON.parse(text) as { format: number; game: Game };
  if (format > FORMAT) {
    // In a rolling upgrade another instance can read it, so the caller should retry.
    throw new Refusal('store-unavailable', `A newer release stored this game (format ${format}). Retry, or upgrade.`);
  }
  return game;
}
