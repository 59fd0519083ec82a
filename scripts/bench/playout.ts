// Shared by the benchmarks: matches, flags and the report of a target.
export * from '../../src/game-kit/trials/match.js';

/** Prints one line of a benchmark. A missed target makes the process end with status 1. */
export function report(line: string, targetMet: boolean): void {
  console.log(`${targetMet ? 'ok    ' : 'MISSED'} ${line}`);
  if (!targetMet) process.exitCode = 1;
}

export function stop(message: string): never {
  console.error(message);
  process.exit(2);
}

export function countFlag(name: string, value: string): number {
  return /^[1-9]\d*$/.test(value) ? Number(value) : stop(`--${name} takes a whole number above 0.`);
}

/** All of `choices`, or the one that the flag names. */
export function choiceFlag<T extends string>(name: string, value: string | undefined, choices: readonly T[]): T[] {
  const chosen = choices.filter((choice) => value === undefined || choice === value);
  return chosen.length > 0 ? chosen : stop(`--${name} takes one of ${choices.join(', ')}.`);
}
