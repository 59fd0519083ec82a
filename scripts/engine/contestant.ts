import { type ChildProcessByStdio, spawn } from 'node:child_process';
import { createInterface } from 'node:readline';
import type { Readable, Writable } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import type { GomokuOptions, Variant } from '../../src/games/gomoku/options.js';

const RULES: Record<Variant, number> = { freestyle: 0, standard: 1, renju: 4 };
const START_PATIENCE_MS = 20_000;
const MOVE_PATIENCE_MS = 10_000;
/** Some engines drop a command that arrives in the instant after they have answered. */
const PAUSE_MS = 8;
const MATCH_MS = 100_000_000;

/** The engine crashed, hung or refused. It loses the game. */
export class Forfeit extends Error {}

/** An engine in another process, played as a black box over the Gomocup protocol. */
export class Contestant {
  /** The wall time of each move, from sending the command to reading the answer. */
  readonly moveTimes: number[] = [];
  private child: ChildProcessByStdio<Writable, Readable, null> | undefined;
  private listener: ((line: string | null) => void) | undefined;
  private answeredAt = 0;
  private knowsBoard = false;

  constructor(
    readonly command: string,
    private readonly options: GomokuOptions,
    readonly limitMs: number,
  ) {}

  async newGame(): Promise<void> {
    const isRunning = this.child !== undefined;
    if (!isRunning) this.launch();
    await this.ask([isRunning ? 'RESTART' : `START ${this.options.size}`], /^OK/, START_PATIENCE_MS);
    const terms = {
      timeout_turn: this.limitMs,
      timeout_match: MATCH_MS,
      time_left: MATCH_MS,
      rule: RULES[this.options.variant],
    };
    this.send(Object.entries(terms).map(([key, value]) => `INFO ${key} ${value}`));
    this.knowsBoard = false;
  }

  /** Asks the engine for its next move. The answer is unchecked, and may be off the board. */
  async move(moves: readonly number[]): Promise<{ column: number; row: number }> {
    const { size } = this.options;
    const point = (cell: number): string => `${cell % size},${Math.floor(cell / size)}`;
    const stones = moves.map((cell, index) => `${point(cell)},${(moves.length - index) % 2 === 0 ? 1 : 2}`);
    const lines = this.knowsBoard ? [`TURN ${point(moves.at(-1)!)}`] : ['BOARD', ...stones, 'DONE'];
    this.knowsBoard = true;
    const { answer, ms } = await this.ask(lines, /^-?\d+\s*,\s*-?\d+$/, this.limitMs + MOVE_PATIENCE_MS);
    this.moveTimes.push(ms);
    const [column, row] = answer.split(',').map(Number);
    return { column: column!, row: row! };
  }

  stop(): void {
    const { child } = this;
    if (!child) return;
    this.child = undefined;
    child.stdin.end('END\n');
    setTimeout(() => child.kill('SIGKILL'), 1000).unref();
  }

  private launch(): void {
    // With `exec` the engine takes the shell's place, so that a signal reaches it.
    const command = process.platform === 'win32' ? this.command : `exec ${this.command}`;
    const child = spawn(command, { shell: true, stdio: ['pipe', 'pipe', 'inherit'] });
    this.child = child;
    const tell = (line: string | null): void => {
      if (this.child === child) this.listener?.(line);
    };
    child.stdin.on('error', () => tell(null));
    createInterface({ input: child.stdout })
      .on('line', (line) => tell(line.trim()))
      .on('close', () => tell(null));
  }

  private send(lines: string[]): void {
    this.child!.stdin.write(`${lines.join('\n')}\n`);
  }

  private async ask(lines: string[], expected: RegExp, patienceMs: number): Promise<{ answer: string; ms: number }> {
    if (performance.now() - this.answeredAt < PAUSE_MS) await sleep(PAUSE_MS);
    const sentAt = performance.now();
    let timer: NodeJS.Timeout | undefined;
    try {
      const answer = await new Promise<string>((resolve, reject) => {
        const fail = (reason: string): void => reject(new Forfeit(`${this.command}: ${reason} after ${lines[0]}`));
        timer = setTimeout(() => fail('no answer'), patienceMs);
        this.listener = (line) => {
          if (line === null) fail('it exited');
          else if (expected.test(line)) resolve(line);
          else if (/^(ERROR|UNKNOWN)/.test(line)) fail(line);
        };
        this.send(lines);
      });
      this.answeredAt = performance.now();
      return { answer, ms: this.answeredAt - sentAt };
    } catch (error) {
      this.stop();
      throw error;
    } finally {
      clearTimeout(timer);
      this.listener = undefined;
    }
  }
}
