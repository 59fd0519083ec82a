/** A `Date` header counts whole seconds, so a smaller difference says nothing about this device's clock. */
const TOLERANCE_MS = 2000;
let error = 0;

export function readServiceClock({ headers }: Response): void {
  const difference = Date.parse(headers.get('date') ?? '') - Date.now();
  error = Math.abs(difference) > TOLERANCE_MS ? difference : 0;
}

/** By the service's clock, which is the one that deadlines are on. */
export const secondsUntil = (time: string): number => (Date.parse(time) - Date.now() - error) / 1000;
