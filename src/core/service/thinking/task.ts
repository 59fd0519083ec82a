import { settingFor } from '../../../games/dial.js';
import type { Analysis, Daily, GameModule, Level, MoveInput, Seat, Seen } from '../../../games/module.js';
import type { FoundPuzzle } from '../../../games/puzzle.js';
import { createRandom } from '../../../games/random.js';
import { avoiding, type Dictionaries } from '../../../games/words/dictionary.js';

interface Thought {
  type: string;
  seed: string;
  thinkMs: number;
  repeatable: boolean;
  /** Words that the thinker must not come up with. */
  denied?: readonly string[];
}

interface AtTable extends Thought {
  seen: Seen<unknown, unknown>;
  seat: Seat;
}

/** Plain data, since it may be sent to a worker. */
export type Task =
  | (AtTable & { kind: Level | 'hint' })
  | (AtTable & { kind: 'rated'; rating: number })
  | (AtTable & { kind: 'analysis' })
  | (AtTable & { kind: 'missed-win' })
  /** A puzzle that a player is waiting for, or one for later. */
  | (Thought & { kind: 'puzzle' | 'stock'; band: number })
  | (Thought & { kind: 'daily'; options: unknown; weekday: number });

export type ResultOf<Given extends Task> = Given extends { kind: 'analysis' }
  ? Analysis
  : Given extends { kind: 'daily' }
    ? ReturnType<Daily<unknown, unknown>['prepare']>
    : Given extends { kind: 'puzzle' | 'stock' | 'missed-win' }
      ? FoundPuzzle | null
      : MoveInput;

export function runTask(task: Task, module: GameModule, all: Dictionaries): ResultOf<Task> {
  const dictionaries = avoiding(all, task.denied);
  const { seed, thinkMs, repeatable } = task;
  const tools = { random: createRandom(seed), dictionaries, now: () => performance.now(), thinkMs, repeatable };
  if (task.kind === 'daily') return module.daily!.prepare(task.options, task.weekday, tools);
  if ('band' in task) return module.puzzles!.compose(task.band, tools);
  const { seen, seat } = task;
  switch (task.kind) {
    case 'missed-win':
      return module.puzzles!.missedWin(seen, seat, tools);
    case 'analysis':
      return module.board!.analyse(seen, tools);
    case 'hint':
      return module.hint?.(seen, seat, tools) ?? module.choose!(seen, seat, 'master', tools);
    case 'rated':
      return module.dial!.choose(seen, seat, settingFor(module.dial!.scale(seen.options), task.rating), tools);
    default:
      return module.choose!(seen, seat, task.kind, tools);
  }
}
