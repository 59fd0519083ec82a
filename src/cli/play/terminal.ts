import { createInterface } from 'node:readline';
import { plain, type RichText, type Style } from '../../render/rich-text.js';

const SGR: Record<Style, string> = {
  bold: '1',
  faint: '2',
  seat0: '1;36',
  seat1: '1;33',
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

const painted = (text: RichText): string =>
  text
    .map((span) => (span.style && span.text ? `\u001b[${SGR[span.style]}m${span.text}\u001b[0m` : span.text))
    .join('');

export class Terminal {
  private readonly format = wantsColour(process.env, process.stdout.isTTY) ? painted : plain;
  private readonly isScreen = Boolean(process.stdout.isTTY && process.stdin.isTTY) && process.env.TERM !== 'dumb';
  private readonly reader = createInterface({ input: process.stdin, output: process.stdout, terminal: this.isScreen });
  // An iterator, not `question`, which loses the lines of a pipe that arrive between two questions.
  private readonly typed = this.reader[Symbol.asyncIterator]();
  private isClosed = false;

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

  /** `null` at the end of input, or after Ctrl-C or Ctrl-D. */
  async ask(prompt: RichText): Promise<string | null> {
    const text = `${this.format(prompt)} `;
    if (this.isClosed) process.stdout.write(text);
    else {
      this.reader.setPrompt(text);
      this.reader.prompt();
    }
    const { done, value } = await this.typed.next();
    if (done || !process.stdin.isTTY) process.stdout.write('\n');
    return done ? null : value.trim();
  }

  close(): void {
    this.reader.close();
  }
}
