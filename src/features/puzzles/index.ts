import type { Feature } from '../../core/feature.js';
import { created } from '../../core/http/handlers/games.js';
import { puzzle, summarisePuzzle } from './chat.js';
import { playPuzzle } from './service.js';
import { planPuzzleResult, readSolver, solverKey } from './solver.js';

export const puzzles: Feature = {
  gameEnded: (_context, tx, game) => planPuzzleResult(tx, game),

  async describePlayer(_context, store, playerId) {
    const { rating } = await readSolver(store, playerId);
    return { puzzleRating: rating ? Math.round(rating.rating) : null };
  },
  keysOfPlayer: (keys, playerId) => [solverKey(keys, playerId)],
  erasePlayer: (_context, last, playerId) => last.del(solverKey(last.keys, playerId)),
  moveRoom: null,

  routes: (service) => ({
    async playPuzzle({ call, path, body }) {
      const answer = await playPuzzle(service, call, path.type, body);
      return { ...created(answer, service.publicUrl), status: answer.isNew ? 201 : 200 };
    },
  }),

  chat: {
    commands: [{ name: 'puzzle', group: 'start', takesText: true, run: puzzle }],
    summarise: async (...args) => summarisePuzzle(...args),
  },
};
