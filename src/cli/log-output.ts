import { writeSync } from 'node:fs';

/** Lines that wait for a slow reader. Any more are dropped. */
const MAX_WAITING_BYTES = 1 << 20;
const RETRY_MS = 100;
const NEWLINE = 10;

/** Writes lines to a descriptor that does not block. Those that cannot be written are counted, and never stop the service. */
export class LogOutput {
  dropped = 0;
  private lines: string[] = [];
  private length = 0;
  private unwritten: Buffer = Buffer.alloc(0);
  private isMidLine = false;
  private isScheduled = false;

  constructor(private readonly descriptor: number) {}

  /** Lines logged in one turn of the event loop are written together. */
  write(line: string): void {
    if (this.length + this.unwritten.length > MAX_WAITING_BYTES) return void this.dropped++;
    this.lines.push(line);
    this.length += line.length;
    if (this.isScheduled) return;
    this.isScheduled = true;
    setImmediate(() => this.flush());
  }

  flush(): void {
    this.isScheduled = false;
    this.unwritten = Buffer.concat([this.unwritten, Buffer.from(this.lines.join(''))]);
    [this.lines, this.length] = [[], 0];
    try {
      while (this.unwritten.length > 0) {
        const written = writeSync(this.descriptor, this.unwritten);
        this.isMidLine = this.unwritten[written - 1] !== NEWLINE;
        this.unwritten = this.unwritten.subarray(written);
      }
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'EAGAIN') return this.dropWaiting();
      this.isScheduled = true;
      setTimeout(() => this.flush(), RETRY_MS).unref();
    }
  }

  /** The rest of a line that was begun is kept, so that it cannot spoil the next. */
  private dropWaiting(): void {
    const kept = this.isMidLine ? this.unwritten.indexOf(NEWLINE) + 1 : 0;
    for (const byte of this.unwritten.subarray(kept)) if (byte === NEWLINE) this.dropped++;
    this.unwritten = this.unwritten.subarray(0, kept);
  }
}
