// What the benchmarks of whole games share: players, one game between two of them, and a match.
import { createRandom } from '../../src/games/random.js';
import type {
  Level,
  MoveInput,
  Outcome,
  GameModule,
  Seat,
  Seen,
  Table,
  ThinkingTools,
} from '../../src/games/module.js';
import type { Dictionaries } from '../../src/games/words/dictionary.js';

export interface Player {
  /** `null` plays as a person. */
  level: Level | null;
  /** `null` gives up. */
  choose(seen: Seen<unknown, unknown>, seat: Seat, tools: ThinkingTools): MoveInput | null;
}

export interface Arena {
  rules: GameModule;
  options: unknown;
  dictionaries: Dictionaries;
  thinkMs?: number;
}

export function cpuMs(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

export const computer = (rules: GameModule, level: Level): Player => ({
  level,
  choose: (seen, seat, tools) => rules.choose(seen, seat, level, tools),
});

export function playOut(
  { rules, options, dictionaries, thinkMs = 0 }: Arena,
  players: readonly [Player, Player],
  seed: string,
): { winner: Outcome['winner']; table: Table<unknown, unknown> } {
  const dealing = { dictionaries, random: createRandom(`${seed} deal`) };
  // Thinking is timed on the CPU, so that a busy machine does not weaken a level.
  const thinking = { dictionaries, random: createRandom(`${seed} think`), now: cpuMs, thinkMs, repeatable: false };
  const position = rules.start(options, [players[0].level, players[1].level], dealing);
  let table: Table<unknown, unknown> = { options, position, moves: [] };
  for (;;) {
    const outcome = rules.ending(table);
    if (outcome) return { winner: outcome.winner, table };
    const seat = rules.turn(table);
    const seen = { options, state: rules.view(table, seat, false), moves: table.moves };
    const input = players[seat].choose(seen, seat, thinking);
    if (!input) return { winner: seat === 0 ? 1 : 0, table };
    const played = rules.play(table, input, dealing);
    table = { options, position: played.position, moves: [...table.moves, played.move] };
  }
}

export interface Score {
  won: number;
  drawn: number;
  lost: number;
}

/** The first player's score. Seats alternate unless `seats` is `fixed`. */
export function match(
  arena: Arena,
  [player, rival]: readonly [Player, Player],
  games: number,
  seats: 'alternate' | 'fixed' = 'alternate',
): Score {
  const score = { won: 0, drawn: 0, lost: 0 };
  for (let game = 0; game < games; game++) {
    const seat = seats === 'fixed' ? 0 : game % 2;
    const { winner } = playOut(arena, seat === 0 ? [player, rival] : [rival, player], `game ${game}`);
    score[winner === null ? 'drawn' : winner === seat ? 'won' : 'lost']++;
  }
  return score;
}

export const shareOf = ({ won, drawn, lost }: Score): number => (won + drawn / 2) / (won + drawn + lost);

export const percent = (share: number): string => `${(share * 100).toFixed(1)}%`;

export const describeScore = (score: Score): string =>
  `${percent(shareOf(score))} (won ${score.won}, drew ${score.drawn}, lost ${score.lost})`;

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
