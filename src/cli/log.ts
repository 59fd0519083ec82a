import { destination, type Logger, pino, stdTimeFunctions } from 'pino';

/** JSON lines on standard output. Those of one turn of the event loop go out in one write. */
export function createLog(level: string): Logger {
  const output = destination({ fd: 1, sync: true });
  let pending = '';
  const flush = (): void => {
    if (pending) output.write(pending);
    pending = '';
  };
  process.on('exit', flush);
  const options = {
    level,
    base: null,
    timestamp: stdTimeFunctions.isoTime,
    formatters: { level: (label: string) => ({ level: label }) },
  };
  return pino(options, {
    write(line) {
      if (!pending) setImmediate(flush);
      pending += line;
    },
  });
}
