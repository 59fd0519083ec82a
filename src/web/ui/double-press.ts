/** Slower than any double click, and quicker than anybody reads what a press has brought up. */
const DOUBLE_PRESS_MS = 400;
const SAME_SPOT_PX = 30;

/** Where a second press is harmless or meant, as on the letters of a word. */
const REPEATABLE = '[data-repeatable], label, input, select, textarea, summary';

function repeats(earlier: MouseEvent, press: MouseEvent): boolean {
  if (press.timeStamp - earlier.timeStamp > DOUBLE_PRESS_MS) return false;
  const byKeyboard = press.detail === 0;
  if (byKeyboard) return press.target === earlier.target;
  return Math.hypot(press.clientX - earlier.clientX, press.clientY - earlier.clientY) < SAME_SPOT_PX;
}

/** Swallows the tail of a double press before anything sees it, whatever has come to lie under the finger since. */
export function guardAgainstDoublePresses(): void {
  let last: MouseEvent | undefined;
  function judge(press: MouseEvent): void {
    if (last && repeats(last, press)) {
      press.preventDefault();
      press.stopImmediatePropagation();
      last = press;
    } else {
      last = (press.target as Element).closest(REPEATABLE) ? undefined : press;
    }
  }
  addEventListener('click', judge, { capture: true });
  // A press that follows typing is deliberate, not a double press.
  addEventListener('input', () => (last = undefined), { capture: true });
}
