import { rulesOf } from '../../games/catalog.js';
import { createRandom } from '../../games/random.js';
import type { Analysis, Level, MoveInput, Seat, Seen } from '../../games/module.js';
import type { Dictionaries } from '../../games/words/dictionary.js';

/** Plain data, since it may be sent to a worker. */
export interface Task {
  /** A level's own move, a suggestion for a person, or an analysis. */
  kind: Level | 'hint' | 'analysis';
  type: string;
  seen: Seen<unknown, unknown>;
  seat: Seat;
  seed: string;
  thinkMs: number;
  repeatable: boolean;
}

export function runTask(
  { kind, type, seen, seat, seed, thinkMs, repeatable }: Task,
  dictionaries: Dictionaries,
): MoveInput | Analysis {
  const rules = rulesOf(type);
  const tools = { random: createRandom(seed), dictionaries, now: () => performance.now(), thinkMs, repeatable };
  if (kind === 'analysis') return rules.board!.analyse(seen, tools);
  if (kind === 'hint') return rules.hint?.(seen, seat, tools) ?? rules.choose(seen, seat, 'master', tools);
  return rules.choose(seen, seat, kind, tools);
}
