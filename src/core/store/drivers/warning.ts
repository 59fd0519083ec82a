import type { Logger } from 'pino';

const EVERY_MS = 5000;

/** Logs a failure that every request meets only now and then. Only its message: a Redis error may carry a password. */
export function throttledWarning(log: Logger, message: string): (error: Error) => void {
  let loggedAt = -Infinity;
  return (error) => {
    if (performance.now() - loggedAt < EVERY_MS) return;
    loggedAt = performance.now();
    log.warn({ reason: error.message || (error as NodeJS.ErrnoException).code }, message);
  };
}
