import { nextRound, roundCountOf } from '../../src/features/tournaments/rules/pairing.js';

/** A tournament that has just started, as it is stored. */
export function startedField(format, count: number, roundCount: number | null = null): any {
  const entrants = Array.from({ length: count }, () => ({}));
  const field = { format, entrants, rounds: [], roundCount, status: 'running', usesBuchholz: format === 'swiss' };
  return { ...field, roundCount: roundCountOf(field) };
}

/** The next round, with no pauses. */
export function pairNow(field): any[] | null {
  const work = nextRound(field);
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
  }
}
