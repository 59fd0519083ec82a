/** The facts for wording the refusal in another language. Each becomes a member of the problem document. */
export interface RefusalFacts {
  errors?: { pointer: string; detail: string }[];
  /** Moves that the player may have meant. */
  suggestions?: string[];
  /** The cell or word, as it was read. */
  move?: string;
  /** Why a word is not accepted, or a cell is forbidden. */
  reason?: string;
  /** The form of the word that can be played. */
  baseForm?: string;
  /** The letters that a word needs and does not have. */
  missing?: string[];
  /** The board size or word length that was not met. */
  limit?: number;
  columns?: number;
  rows?: number;
  /** The first letter that is missing, and how many of it there are. */
  letter?: string;
  available?: number;
  /** The cells of each line that makes a foul. */
  lines?: string[][];
}

const BRAND = Symbol.for('parlor.refusal');

/**
 * A request that is turned down, with nothing changed. The code is the contract's or a game's own, and the message says
 * what to do about it.
 */
export class Refusal extends Error {
  readonly [BRAND] = true;

  /** A user's game may bring its own copy of this class. */
  static override [Symbol.hasInstance](value: unknown): boolean {
    if (this !== Refusal) return Function.prototype[Symbol.hasInstance].call(this, value);
    return typeof value === 'object' && value !== null && BRAND in value;
  }

  constructor(
    readonly code: string,
    detail: string,
    readonly facts: RefusalFacts = {},
  ) {
    super(detail);
  }
}

/** `pointer` is a JSON pointer into the request, such as `/options/size`. */
export function invalidField(pointer: string, detail: string): Refusal {
  return new Refusal('invalid-request', `${pointer}: ${detail}`, { errors: [{ pointer, detail }] });
}

const SERVICE_TROUBLES = ['rate-limited', 'internal', 'overloaded', 'store-unavailable'];

/** A refusal of what was asked, which no retry would change. */
export const isCallersFault = (error: unknown): error is Refusal =>
  error instanceof Refusal && !SERVICE_TROUBLES.includes(error.code);
