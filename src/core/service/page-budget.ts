import type { Game } from '../play/game.js';

const PAGE_BYTES = 512 * 1024;
/** Generous, so that nothing need be serialised to be weighed. */
const BYTES = { game: 2500, move: 90, seat: 250 };

/** Keeps a page to about half a megabyte. Its first item always fits. */
export class PageBudget {
  private spent = 0;

  admits({ moves, players }: Game): boolean {
    return this.spend(BYTES.game + moves.length * BYTES.move + players.length * BYTES.seat);
  }

  spend(bytes: number): boolean {
    const isFirst = this.spent === 0;
    this.spent += bytes;
    return isFirst || this.spent <= PAGE_BYTES;
  }
}
