import { type Logger, pino, stdTimeFunctions } from 'pino';
import { LogOutput } from './log-output.js';

const output = new LogOutput(1);

export const droppedLogLines = (): number => output.dropped;

function forPeople(line: string): string {
  const { level, time, msg, url: _url, requestId: _id, ...fields } = JSON.parse(line) as Record<string, string>;
  const details = Object.entries(fields).map(([name, value]) => ` ${name}=${value}`);
  return `${time!.slice(11, 19)} ${level === 'info' ? '' : `${level}: `}${msg}${details.join('')}\n`;
}

/** JSON lines on standard output, or plain ones on a terminal. */
export function createLog(level: string): Logger {
  // Opening the stream is also what makes a pipe refuse a write that it has no room for, instead of blocking.
  const isTerminal = process.stdout.isTTY;
  process.on('exit', () => output.flush());
  const options = {
    level,
    base: null,
    timestamp: stdTimeFunctions.isoTime,
    formatters: { level: (label: string) => ({ level: label }) },
  };
  return pino(options, { write: (line) => output.write(isTerminal ? forPeople(line) : line) });
}
