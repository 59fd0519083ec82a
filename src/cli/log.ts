import { isatty } from 'node:tty';
import { destination, type Logger, pino, stdTimeFunctions } from 'pino';

function forPeople(line: string): string {
  const { level, time, msg, url: _url, requestId: _id, ...fields } = JSON.parse(line) as Record<string, string>;
  const details = Object.entries(fields).map(([name, value]) => ` ${name}=${value}`);
  return `${time!.slice(11, 19)} ${level === 'info' ? '' : `${level}: `}${msg}${details.join('')}\n`;
}

/** JSON lines on standard output, or plain ones on a terminal. Those of one turn of the event loop are one write. */
export function createLog(level: string): Logger {
  const output = destination({ fd: 1, sync: true });
  const isTerminal = isatty(1);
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
      pending += isTerminal ? forPeople(line) : line;
    },
  });
}
