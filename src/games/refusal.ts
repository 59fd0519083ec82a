/** Every code that the service answers with, and its HTTP status. */
export const REFUSAL_STATUS = {
  'malformed-json': 400,
  'bad-encoding': 400,
  unauthorized: 401,
  forbidden: 403,
  'not-a-player': 403,
  'not-found': 404,
  'method-not-allowed': 405,
  'not-your-turn': 409,
  'not-computers-turn': 409,
  'version-conflict': 409,
  'game-over': 409,
  'game-not-started': 409,
  'seat-taken': 409,
  'undo-not-allowed': 409,
  'nothing-to-undo': 409,
  'draw-not-allowed': 409,
  'hint-not-allowed': 409,
  'claim-not-allowed': 409,
  'abort-not-allowed': 409,
  'already-playing': 409,
  'cursor-expired': 410,
  'too-large': 413,
  'invalid-request': 422,
  'player-required': 422,
  'idempotency-key-reused': 422,
  'unreadable-move': 422,
  'ambiguous-move': 422,
  'off-board': 422,
  'cell-occupied': 422,
  'forbidden-move': 422,
  'not-a-word': 422,
  'word-used': 422,
  'letters-unavailable': 422,
  'source-word': 422,
  'word-too-short': 422,
  'word-too-long': 422,
  'rate-limited': 429,
  internal: 500,
  overloaded: 503,
  'store-unavailable': 503,
} as const;

export type RefusalCode = keyof typeof REFUSAL_STATUS;

/** What a caller needs to word the refusal in another language. Each becomes a member of the problem document. */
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
}

/** A request that is turned down, with nothing changed. The message says what to do about it. */
export class Refusal extends Error {
  constructor(
    readonly code: RefusalCode,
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
