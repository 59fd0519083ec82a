import type { Seat, Seen, Table, ThinkingTools, Tools, Viewing } from './module.js';
import type { Note } from './scene.js';

/** The task: `seat` is to move after `stones` moves, and wins in `winIn` of its own, the winning one included. */
export interface Puzzle {
  seat: Seat;
  winIn: number;
  stones: number;
}

/** A position in which the side to move has a proved win. */
export interface FoundPuzzle<Options = unknown> {
  options: Options;
  moves: string[];
  winIn: number;
  /** How hard it is, from about 600 to 2,300. */
  rating: number;
  /** The same for the same position, however it is mirrored or reached. */
  identity: string;
}

/** What gives a game of two puzzles without end. */
export interface Puzzles<Options, Position, State> {
  /** One near that rating, from `tools.random`, in a worker. With `null` it is called again with another seed. */
  compose(rating: number, tools: ThinkingTools): FoundPuzzle<Options> | null;
  /** The latest win that the seat let go in a finished game, found in a fraction of a second. */
  missedWin(seen: Seen<Options, State>, seat: Seat, tools: ThinkingTools): FoundPuzzle<Options> | null;
  /** A table that ends in a loss once the solver has let the win go. */
  begin(
    found: Pick<FoundPuzzle<Options>, 'options' | 'moves' | 'winIn'>,
    tools: Tools,
  ): Pick<Table<Options, Position>, 'options' | 'position' | 'moves'>;
}

export const movesUsed = ({ stones }: Puzzle, moveCount: number): number => Math.ceil((moveCount - stones) / 2);

/** In the game's own messages `puzzle.task` and `puzzle.left`. `sides` name the two seats there. */
export function taskNote(puzzle: Puzzle, moveCount: number, { finished }: Viewing, sides: readonly string[]): Note {
  const left = puzzle.winIn - movesUsed(puzzle, moveCount);
  const key = finished || left === puzzle.winIn ? 'puzzle.task' : 'puzzle.left';
  const values = { side: sides[puzzle.seat]!, count: puzzle.winIn, left: Math.max(0, left) };
  return { kind: 'note', id: 'task', text: { key, values } };
}
