/** Work that holds a turn this long is thinking or waiting on a lost store, so the queue stops waiting for it. */
const LONGEST_TURN_MS = 1000;

interface Line {
  waiting: (() => void)[];
  timer?: NodeJS.Timeout;
}

/**
 * Lets this process's work on one thing go one at a time, in the order of arrival. That only saves conflicts: it is the
 * guards of a commit that make it right.
 */
export class Turns {
  private readonly lines = new Map<string, Line>();

  isTaken(name: string): boolean {
    return this.lines.has(name);
  }

  async take<T>(name: string, work: () => Promise<T>): Promise<T> {
    const busy = this.lines.get(name);
    const line = busy ?? { waiting: [] };
    if (busy) {
      line.timer ??= setTimeout(() => this.disband(name, line), LONGEST_TURN_MS);
      await new Promise<void>((resolve) => line.waiting.push(resolve));
    } else this.lines.set(name, line);

    try {
      return await work();
    } finally {
      const next = line.waiting.shift();
      if (next) {
        line.timer!.refresh();
        next();
      } else this.disband(name, line);
    }
  }

  private disband(name: string, line: Line): void {
    clearTimeout(line.timer);
    if (this.lines.get(name) === line) this.lines.delete(name);
    for (const go of line.waiting.splice(0)) go();
  }
}
