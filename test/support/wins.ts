import { cellName } from '../../src/games/board/cells.js';
import { scoredCells } from '../../src/games/tic-tac-toe/solver.js';
import type { Api } from './api.js';

/** Plays perfect tic-tac-toe against `easy` until a game is won. The others are called off before they can count. */
export async function beatEasy(api: Api, player, { hint = false, ...more } = {}) {
  for (;;) {
    let game = await api.create({ type: 'tic-tac-toe', players: [player, { computer: 'easy' }], ...more });
    if (hint) await api.command(game, 'hint');
    while (game.status === 'active') {
      const { cell, score } = scoredCells(game.state.rows.join(''), 0)[0]!;
      const isDrawn = game.moves.length >= 4 && score === 0;
      game = await (isDrawn ? api.command(game, 'abort', { force: true }) : api.play(game, cellName(cell, 3)));
    }
    if (game.result.winner === 0) return game;
  }
}
