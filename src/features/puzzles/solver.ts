import { seatedPeople, type Game } from '../../core/play/game.js';
import type { Reader } from '../../core/store/app-store.js';
import type { Keys } from '../../core/store/keys.js';
import { digest } from '../../core/store/receipts.js';
import type { Transaction } from '../../core/store/transaction.js';
import type { FoundPuzzle } from '../../games/puzzle.js';
import { fixedRating, NEWCOMER, ratingAfter, type Rating } from '../leaderboards/index.js';

/** What is kept of a player of puzzles. */
export interface Solver {
  rating?: Rating;
  /** The number of their next puzzle in each stock, by type and band. */
  next: Record<string, number>;
  /** Their latest puzzle's game, by type. */
  open: Record<string, string>;
  /** By type, when the last of their games that has been searched for a missed win ended. */
  searchedTo: Record<string, number>;
}

/** A hash of the record, and of a digest of each puzzle that the player has had. */
export const solverKey = (keys: Keys, playerId: string): string => keys.named('puzzles-of', playerId);

export async function readSolver(reader: Reader, playerId: string): Promise<Solver> {
  const text = await reader.hget(solverKey(reader.keys, playerId), 'solver');
  return text === null ? { next: {}, open: {}, searchedTo: {} } : (JSON.parse(text) as Solver);
}

export function planSolver(tx: Transaction, playerId: string, solver: Solver): void {
  tx.hset(solverKey(tx.keys, playerId), 'solver', JSON.stringify(solver));
}

export async function hasSeen(reader: Reader, playerId: string, { identity }: FoundPuzzle): Promise<boolean> {
  return (await reader.hget(solverKey(reader.keys, playerId), digest(identity))) !== null;
}

export function planSeen(tx: Transaction, playerId: string, { identity }: FoundPuzzle): void {
  tx.hset(solverKey(tx.keys, playerId), digest(identity), '');
}

/** A puzzle is an opponent of a fixed rating. Gives the game with the change noted. */
export async function planPuzzleResult(tx: Transaction, game: Game): Promise<Game> {
  const { setup, result, players } = game;
  const seat = seatedPeople(game)[0]!;
  const id = players[seat]?.id;
  if (!setup.puzzle || id === undefined || result!.reason === 'aborted') return game;
  const solver = await readSolver(tx, id);
  const before = solver.rating ?? NEWCOMER;
  const puzzle = { place: 2, rating: fixedRating(setup.puzzle.rating), tag: '' };
  const rating = ratingAfter(before, result!.winner === seat ? 1 : 3, [puzzle]);
  planSolver(tx, id, { ...solver, rating });
  const playerRating = { before: Math.round(before.rating), after: Math.round(rating.rating) };
  return { ...game, setup: { ...setup, puzzle: { ...setup.puzzle, playerRating } } };
}
