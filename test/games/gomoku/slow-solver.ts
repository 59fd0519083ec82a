// Solvers that know only the rules. The engine may suggest the winner's moves, but nothing that it says is trusted.
import { RenjuBoard } from '../../../src/games/gomoku/renju.js';
import { engineAfter } from '../../../src/games/gomoku/thinking.js';

const SIZE = 15;
const WIDTH = SIZE + 1;
const STEPS = [1, WIDTH, WIDTH + 1, WIDTH - 1];
const CELLS = Array.from({ length: SIZE * SIZE }, (_, cell) => cell);
const [FREE, WALL] = [2, 3];
const POINTS = CELLS.map((cell) => cell + Math.floor(cell / SIZE) + WIDTH + 1);

export class SlowBoard {
  moves = [];
  private points = new Uint8Array((SIZE + 3) * WIDTH).fill(WALL);
  private renju;

  constructor(moves, variant = 'freestyle') {
    if (variant === 'renju') this.renju = new RenjuBoard('.'.repeat(SIZE * SIZE), SIZE);
    for (const cell of CELLS) this.points[POINTS[cell]] = FREE;
    moves.forEach((cell, index) => this.put(cell, index % 2));
    this.moves = [...moves];
  }

  /** Whether the seat, on turn, can force a five within `count` moves. Every move of both sides is tried. */
  winsWithin(seat, count) {
    if (this.fives(seat).length > 0) return true;
    if (count === 1) return false;
    if (count > 2 && this.winsWithin(seat, count - 1)) return true;
    const fives = this.fives(1 - seat);
    return (fives.length > 0 ? fives : this.legal(seat)).some((cell) =>
      this.after(cell, seat, () => fives.length < 2 && this.losesWithin(1 - seat, count - 1, cell)),
    );
  }

  /** Whether the moves that `advise` gives the seat, on turn, make five within `count` against every defence. */
  adviceWins(seat, count, advise) {
    if (this.fives(seat).length > 0) return count >= 1;
    const cell = count > 1 ? advise(this.moves, count) : undefined;
    if (!this.legal(seat).includes(cell)) return false;
    return this.after(cell, seat, () => {
      if (this.fives(1 - seat).length > 0) return false;
      const legal = this.legal(1 - seat);
      const fives = this.fives(seat);
      const replies = fives.length > 0 ? legal.filter((reply) => fives.includes(reply)) : legal;
      return replies.every((reply) => this.after(reply, 1 - seat, () => this.adviceWins(seat, count - 1, advise)));
    });
  }

  /** The seat has no five to make, and `last` is the rival's move. */
  private losesWithin(seat, count, last) {
    if (count === 1 && !STEPS.some((step) => this.stonesNear(last, step, 1 - seat) >= 4)) return false;
    const fives = this.fives(1 - seat);
    // A seat that can afford to pass can afford any move.
    if (fives.length === 0 && !this.winsWithin(1 - seat, count)) return false;
    const replies = fives.length > 0 ? fives : this.legal(seat);
    return replies.every((cell) => this.after(cell, seat, () => this.winsWithin(1 - seat, count)));
  }

  private stonesNear(cell, step, seat) {
    let stones = 0;
    for (let far = -4; far <= 4; far++) if (this.points[POINTS[cell] + far * step] === seat) stones++;
    return stones;
  }

  private legal(seat) {
    return CELLS.filter((cell) => this.points[POINTS[cell]] === FREE && !(seat === 0 && this.renju?.forbids(cell)));
  }

  private fives(seat) {
    const { points } = this;
    const longest = seat === 0 && this.renju ? 5 : Infinity;
    const found = [];
    for (const cell of CELLS) {
      const point = POINTS[cell];
      if (points[point] !== FREE) continue;
      for (const step of STEPS) {
        let run = 1;
        for (let next = point + step; points[next] === seat; next += step) run++;
        for (let next = point - step; points[next] === seat; next -= step) run++;
        if (run >= 5 && run <= longest && found.at(-1) !== cell) found.push(cell);
      }
    }
    return found;
  }

  private put(cell, seat) {
    this.points[POINTS[cell]] = seat;
    this.renju?.put(cell, 'xo.'[seat]);
  }

  private after(cell, seat, look) {
    this.put(cell, seat);
    this.moves.push(cell);
    const result = look();
    this.moves.pop();
    this.put(cell, FREE);
    return result;
  }
}

/** Whether white, on turn in renju, wins with the moves of the engine's proof. */
export function foulWinHolds(position) {
  const options = { size: SIZE, variant: 'renju' } as const;
  const engine = engineAfter(options, position);
  const limit = { positions: 2e6 };
  if (!engine.proveByThreats(1, limit) && !engine.prove(1, limit)) return false;
  // The notes of that proof stay, so each later move is read from it.
  function advise(moves) {
    engine.setUp(options, moves);
    engine.kernel.setLimits(limit.positions, Infinity);
    if (engine.kernel.provePlies() === 0) return undefined;
    const point = engine.kernel.provedMove.value;
    return engine.kernel.rowOf(point) * SIZE + engine.kernel.columnOf(point);
  }
  return new SlowBoard(position, 'renju').adviceWins(1, 60, advise);
}
