import type { Game } from '../play/game.js';

const PAGE_BYTES = 512 * 1024;
/** Generous, so that a game need not be serialised to be weighed. */
const BYTES = { game: 2500, move: 90, seat: 250 };

/** Keeps a page of games to about half a megabyte. Its first game always fits. */
export class PageBudget {
  private spent = 0;

  admits({ moves, players }: Game): boolean {
    const isFirst = this.spent === 0;
    this.spent += BYTES.game + moves.length * BYTES.move + players.length * BYTES.seat;
    return isFirst || this.spent <= PAGE_BYTES;
  }
}
