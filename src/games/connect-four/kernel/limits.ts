declare function isLate(): bool;

const POSITIONS_BETWEEN_LOOKS = 2048;

export let positions: i32 = 0;
/** Once set, results mean nothing and nothing is stored. */
export let stopped: bool = false;
let lastPosition: i32 = 0;

export function allow(more: i32): void {
  positions = 0;
  lastPosition = more;
  stopped = false;
}

export function countPosition(): bool {
  positions++;
  if (positions > lastPosition || (positions % POSITIONS_BETWEEN_LOOKS === 0 && isLate())) stopped = true;
  return stopped;
}
