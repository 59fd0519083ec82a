import { deflateRawSync, inflateRawSync } from 'node:zlib';
import { Refusal } from '../../games/refusal.js';
import type { Game } from '../play/game.js';
import { upgradeGame } from '../../migrations/records.js';

/** A new number needs an upgrade in migrations/records.ts and samples in test/fixtures/stored/. */
export const FORMAT = 2;

type Envelope = { format: number } & ({ game: Game } | { deflated: string });

/** Finished games are compressed: they are nearly all of what the store holds, and are seldom read. */
export function encodeGame(game: Game): string {
  if (game.status !== 'finished') return JSON.stringify({ format: FORMAT, game });
  return JSON.stringify({ format: FORMAT, deflated: deflateRawSync(JSON.stringify(game)).toString('base64') });
}

let lastRead: { text: string; game: Game } | undefined;

/** A chat move reads its game twice, and a race is read by many at once. A game is never changed in place. */
export function decodeGame(text: string): Game {
  if (lastRead?.text !== text) lastRead = { text, game: parseGame(text) };
  return lastRead.game;
}

function parseGame(text: string): Game {
  const stored = JSON.parse(text) as Envelope;
  if (stored.format > FORMAT) {
    // In a rolling upgrade another instance can read it, so the caller should retry.
    const detail = `A newer release stored this game (format ${stored.format}). Retry, or upgrade.`;
    throw new Refusal('store-unavailable', detail);
  }
  const game =
    'game' in stored
      ? stored.game
      : (JSON.parse(inflateRawSync(Buffer.from(stored.deflated, 'base64')).toString()) as Game);
  return upgradeGame(game, stored.format);
}
