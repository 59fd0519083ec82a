import { createInterface } from 'node:readline';
import { plain, type RichText, type Style } from '../../core/render/rich-text.js';

const SEAT_SGR = ['1;36', '1;33', '1;32', '1;35', '1;34', '1;31'];
const SGR: Partial<Record<Style, string>> = {
  bold: '1',
  faint: '2',
  exact: '1;30;42',
  near: '1;30;43',
  last: '1;31',
  winning: '1;30;42',
  warning: '31',
};
const CLEAR_SCREEN = '\u001b[H\u001b[2J';
const CLEAR_SCROLLBACK = '\u001b[3J';

/** As no-color.org and force-color.org have it: a variable counts when it is not empty. */
export function wantsColour({ NO_COLOR, FORCE_COLOR, TERM }: NodeJS.ProcessEnv, isTerminal: boolean): boolean {
  if (NO_COLOR) return false;
  if (FORCE_COLOR) return FORCE_COLOR !== '0' && FORCE_COLOR !== 'false';
  return isTerminal && TERM !== 'dumb';
}

const sgrOf = (style: Style): string => SGR[style] ?? SEAT_SGR[Number(style.slice('seat'.length)) % SEAT_SGR.length]!;

const painted = (text: RichText): string =>
  text
    .map((span) => (span.style && span.text ? `\u001b[${sgrOf(span.style)}m${span.text}\u001b[0m` : span.text))
    .join('');

export class Terminal {
  private readonly format = wantsColour(process.env, process.stdout.isTTY) ? painted : plain;
  private readonly isScreen = Boolean(process.stdout.isTTY && process.stdin.isTTY) && process.env.TERM !== 'dumb';
  private readonly reader = createInterface({ input: process.stdin, output: process.stdout, terminal: this.isScreen });
  // An iterator, not `question`, which loses the lines of a pipe that arrive between two questions.
  private readonly typed = this.reader[Symbol.asyncIterator]();
  private isClosed = false;
  /** The latest question, until it is answered. */
  private answer: ((line: string | null) => void) | null = null;

  constructor() {
    this.reader.on('close', () => (this.isClosed = true));
  }

  print(text: RichText): void {
    process.stdout.write(`${this.format(text)}\n`);
  }

  /** With `secrets`, what was shown cannot be scrolled back to either. */
  clear(secrets = false): void {
    process.stdout.write(this.isScreen ? CLEAR_SCREEN + (secrets ? CLEAR_SCROLLBACK : '') : '\n');
  }

  /** `null` at the end of input, or after Ctrl-C or Ctrl-D. A question that is still open is never answered. */
  ask(prompt: RichText): Promise<string | null> {
    const text = `${this.format(prompt)} `;
    if (this.isClosed) process.stdout.write(text);
    else {
      this.reader.setPrompt(text);
      this.reader.prompt();
    }
    if (!this.answer) void this.readLine();
    return new Promise((resolve) => (this.answer = resolve));
  }

  private async readLine(): Promise<void> {
    const { done, value } = await this.typed.next();
    if (done || !process.stdin.isTTY) process.stdout.write('\n');
    this.answer?.(done ? null : value.trim());
    this.answer = null;
  }

  close(): void {
    this.reader.close();
  }
}
