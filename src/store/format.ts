import { deflateRawSync, inflateRawSync } from 'node:zlib';
import { Refusal } from '../games/refusal.js';
import type { Game } from '../play/game.js';

/** A new number needs a migration in `decodeGame` and a sample in test/fixtures/stored/. */
export const FORMAT = 1;

type Envelope = { format: number } & ({ game: Game } | { deflated: string });

/** Finished games are compressed: they are nearly all of what Redis holds, and are seldom read. */
export function encodeGame(game: Game): string {
  if (game.status !== 'finished') return JSON.stringify({ format: FORMAT, game });
  return JSON.stringify({ format: FORMAT, deflated: deflateRawSync(JSON.stringify(game)).toString('base64') });
}

export function decodeGame(text: string): Game {
  const stored = JSON.parse(text) as Envelope;
  if (stored.format > FORMAT) {
    // In a rolling upgrade another instance can read it, so the caller should retry.
    const detail = `A newer release stored this game (format ${stored.format}). Retry, or upgrade.`;
    throw new Refusal('store-unavailable', detail);
  }
  if ('game' in stored) return stored.game;
  return JSON.parse(inflateRawSync(Buffer.from(stored.deflated, 'base64')).toString()) as Game;
}
