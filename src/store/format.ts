import { deflateRawSync, inflateRawSync } from 'node:zlib';
import { Refusal } from '../games/refusal.js';
import type { Game, Result } from '../play/game.js';

/** A new number needs a migration in `decodeGame` and a sample in test/fixtures/stored/. */
export const FORMAT = 2;

type Envelope = { format: number } & ({ game: Game } | { deflated: string });

/** Finished games are compressed: they are nearly all of what the store holds, and are seldom read. */
export function encodeGame(game: Game): string {
  if (game.status !== 'finished') return JSON.stringify({ format: FORMAT, game });
  return JSON.stringify({ format: FORMAT, deflated: deflateRawSync(JSON.stringify(game)).toString('base64') });
}

/** In format 1 a game had two seats, and its result only a winner. */
export function withPlaces<Given extends Partial<Result>>(result: Given): Given {
  if (result.places) return result;
  return { ...result, places: [0, 1].map((seat) => ((result.winner ?? seat) === seat ? 1 : 2)), ratings: [null, null] };
}

function fromFormat1(game: Game): Game {
  const { swapped, ...series } = game.series as Game['series'] & { swapped: boolean };
  // The turn was in the position, or else passed with each move that was not an action.
  const turn = (game.position as { turn?: number }).turn ?? game.moves.filter(({ move }) => move).length % 2;
  return {
    ...game,
    turn: game.status === 'active' ? turn : null,
    left: [],
    result: game.result && withPlaces(game.result),
    series: { ...series, shift: Number(swapped) },
  };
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
  return stored.format === 1 ? fromFormat1(game) : game;
}
