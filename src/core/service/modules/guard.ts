import { createContext, Script } from 'node:vm';
import { ModuleFault } from '../../../games/module-fault.js';
import type { Ending, GameModule, Table } from '../../../games/module.js';
import { Refusal } from '../../../games/refusal.js';

/** Rules take microseconds. This is long enough that a busy machine is not taken for an endless loop. */
const RULES_TIMEOUT_MS = 1000;
const LARGEST_VALUE = 256 * 1024;
/** Only these may turn input down. */
const REFUSING = ['resolveOptions', 'start', 'play', 'prepare'];
/** These functions run in a worker, which has a deadline of its own. */
const THINKING = ['choose', 'hint', 'analyse', 'prepare', 'opening'];

const sandbox = createContext({ run: undefined }) as { run?: () => unknown };
const RUN = new Script('run()');

/** The only way that Node offers to stop a loop on the main thread. */
function withDeadline(run: () => unknown): unknown {
  sandbox.run = run;
  return RUN.runInContext(sandbox, { timeout: RULES_TIMEOUT_MS });
}

function asPlainData(value: unknown): unknown {
  if (typeof (value as Promise<unknown> | null | undefined)?.then === 'function') {
    // Left alone, its rejection would end the process.
    Promise.resolve(value).catch(() => undefined);
    throw new Error('it is async, and must not be');
  }
  const text = JSON.stringify(value) as string | undefined;
  if (text !== undefined && text.length > LARGEST_VALUE) throw new Error('its result is over 256 KiB');
  return text === undefined ? undefined : JSON.parse(text);
}

const isSeat = (seat: unknown, { seatCount }: Table<unknown, unknown>): boolean =>
  Number.isInteger(seat) && (seat as number) >= 0 && (seat as number) < seatCount;

function isEnding(ending: Ending, table: Table<unknown, unknown>): boolean {
  if (typeof ending.reason !== 'string') return false;
  if ('places' in ending) return ending.places.length === table.seatCount && ending.places.every(Number.isFinite);
  if ('winners' in ending) return ending.winners.every((seat) => isSeat(seat, table));
  return 'failed' in ending || ending.winner === null || isSeat(ending.winner, table);
}

type Check = (result: never, table: Table<unknown, unknown>, input: { seat: number }) => boolean;

/** What the service would store, or index with, must be sound. */
const CHECKS: Readonly<Record<string, Check>> = {
  turn: (seat: number, table) => isSeat(seat, table) && !table.left.includes(seat),
  toMove: (seats: number[], table) => seats.every((seat) => isSeat(seat, table)),
  teams: (teams: number[], _options, seatCount: unknown) => teams.length === seatCount && teams.every(Number.isInteger),
  viewMove: (shown: { seat: number } | null, move: unknown) => !shown || shown.seat === (move as typeof shown).seat,
  ending: (ending: Ending | null, table) => !ending || isEnding(ending, table),
  play: ({ move }: { move: { seat: number } }, _table, { seat }) => move.seat === seat,
  score: (points: number) => Number.isSafeInteger(points),
  seconds: (seconds: number) => seconds > 0,
  view: (state: unknown) => typeof state === 'object' && state !== null,
  scene: ({ parts }: { parts: unknown }) => Array.isArray(parts),
};

function guardedMembers<T extends object>(type: string, owner: T): T {
  const entries = Object.entries(owner).map(([name, member]: [string, unknown]) => {
    if (['board', 'dial', 'daily', 'timer'].includes(name) && member) return [name, guardedMembers(type, member)];
    if (typeof member !== 'function') return [name, member];
    const guarded = (...args: unknown[]): unknown => {
      const run = (): unknown => asPlainData(member.apply(owner, args));
      try {
        const result = THINKING.includes(name) ? run() : withDeadline(run);
        const check = CHECKS[name] as ((...values: unknown[]) => boolean) | undefined;
        if (check?.(result, ...args) === false) throw new Error(`it gave ${JSON.stringify(result)?.slice(0, 100)}`);
        return result;
      } catch (error) {
        throw error instanceof Refusal && REFUSING.includes(name)
          ? error
          : new ModuleFault(type, `failed in ${name}`, error);
      }
    };
    return [name, guarded];
  });
  return Object.fromEntries(entries) as T;
}

/** A user's game, in which whatever goes wrong becomes a `ModuleFault`. Its computer always thinks in a worker. */
export function guarded(module: GameModule): GameModule & { isUsers: true } {
  return { ...guardedMembers(module.type, module), isInstant: undefined, isUsers: true };
}
