import type { Variant } from '../../games/gomoku/options.js';

const RULE_EXACTLY_FIVE = 1;
const RULE_RENJU = 4;

/** Kept back from every move, for the pipe and the manager's own clock. */
const RESERVE = { ms: 4, share: 0.03 };
/** One move may use this share of what is left of the match. */
const SHARE_OF_MATCH = 1 / 15;

const TABLE_BITS = { least: 18, most: 27 };
/** About what a millisecond of search writes into the table. */
const TABLE_BYTES_A_MS = 16 * 1024;
const MEMORY_BESIDE_TABLE = 80 * 2 ** 20;

/** What the manager has said by INFO. The names are the protocol's own. */
export class Terms {
  private readonly values = new Map([
    ['timeout_turn', 5000],
    ['timeout_match', 0],
    ['time_left', Infinity],
    ['max_memory', 0],
    ['rule', 0],
  ]);

  /** The protocol wants unknown keys ignored, and has no answer to INFO. */
  set(key: string, text: string): void {
    if (!this.values.has(key) || !/^-?\d+$/.test(text)) return;
    this.values.set(key, Math.max(0, Number(text)));
    if (key === 'timeout_match') this.startGame();
  }

  startGame(): void {
    this.values.set('time_left', this.get('timeout_match') || Infinity);
  }

  /** For a manager that does not send `time_left` before each move. */
  spend(ms: number): void {
    this.values.set('time_left', this.get('time_left') - ms);
  }

  /** `undefined` for rules that Parlor does not play: continuous games and Caro. */
  get variant(): Variant | undefined {
    const rule = this.get('rule');
    if (rule & ~(RULE_EXACTLY_FIVE | RULE_RENJU)) return undefined;
    if (rule & RULE_RENJU) return 'renju';
    return rule & RULE_EXACTLY_FIVE ? 'standard' : 'freestyle';
  }

  get thinkMs(): number {
    const allowed = Math.min(this.get('timeout_turn'), this.get('time_left') * SHARE_OF_MATCH);
    return Math.max(1, allowed * (1 - RESERVE.share) - RESERVE.ms);
  }

  get tableBits(): number {
    const useful = Math.ceil(Math.log2(this.get('timeout_turn') * TABLE_BYTES_A_MS));
    const room = Math.max(1, (this.get('max_memory') || Infinity) - MEMORY_BESIDE_TABLE);
    return Math.max(TABLE_BITS.least, Math.min(TABLE_BITS.most, useful, Math.floor(Math.log2(room))));
  }

  private get(key: string): number {
    return this.values.get(key)!;
  }
}
