// Whole games between two players, with no service around them.
import {
  otherSeat,
  type Ending,
  type GameModule,
  type Level,
  type MoveInput,
  type Seat,
  type Seen,
  type Table,
  type ThinkingTools,
  type Tools,
} from '../../games/module.js';
import { placesOf } from '../../games/places.js';
import { createRandom } from '../../games/random.js';
import { seatsToMove, seenAt, withMove } from '../../games/turns.js';
import type { Dictionaries } from '../../games/words/dictionary.js';

export type AnyTable = Table<unknown, unknown>;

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
  /** Searches count positions, so that a seed gives the same game on any machine. */
  repeatable?: boolean;
  /** Games start from the dial's balanced openings. */
  balanced?: boolean;
}

export interface Score {
  won: number;
  drawn: number;
  lost: number;
}

export function cpuMs(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

export const computer = (rules: GameModule, level: Level): Player => ({
  level,
  choose: (seen, seat, tools) => rules.choose!(seen, seat, level, tools),
});

export const dialled = (rules: GameModule, setting: number): Player => ({
  level: 'medium',
  choose: (seen, seat, tools) => rules.dial!.choose(seen, seat, setting, tools),
});

export function afterMove(
  rules: GameModule,
  table: AnyTable,
  input: MoveInput & { seat: Seat },
  tools: Tools,
): AnyTable {
  return withMove(rules, table, rules.play(table, input, tools));
}

/** Of a game between two. */
export function winnerOf(ending: Ending): Seat | null {
  const [first, second] = placesOf({ seatCount: 2, left: [] }, ending);
  return first === second ? null : Number(second! < first!);
}

/** Thinking is timed on the CPU, so that a busy machine does not weaken a level. */
function toolsFor({ dictionaries, thinkMs = 0, repeatable = false }: Arena, seed: string): ThinkingTools {
  return { dictionaries, random: createRandom(seed), now: cpuMs, thinkMs, repeatable };
}

const openingFor = (arena: Arena, seed: string): string[] =>
  (arena.balanced && arena.rules.dial?.opening?.(arena.options, toolsFor(arena, `${seed} opening`))) || [];

export function playOut(
  arena: Arena,
  players: readonly [Player, Player],
  seed: string,
  opening: readonly string[] = openingFor(arena, seed),
): { winner: Seat | null; table: AnyTable } {
  const { rules, options } = arena;
  const dealing = toolsFor(arena, `${seed} deal`);
  const thinking = toolsFor(arena, `${seed} think`);
  const position = rules.start(options, [players[0].level, players[1].level], dealing);
  let table: AnyTable = { options, position, moves: [], seatCount: 2, left: [] };
  for (;;) {
    const ending = rules.ending(table);
    if (ending) return { winner: winnerOf(ending), table };
    const seat = seatsToMove(rules, table)[0]!;
    const move = opening[table.moves.length];
    const input = move === undefined ? players[seat]!.choose(seenAt(rules, table, seat), seat, thinking) : { move };
    if (!input) return { winner: otherSeat(seat), table };
    table = afterMove(rules, table, { ...input, seat }, dealing);
  }
}

/** The first player's score. Seats alternate unless `seats` is `fixed`, and each opening is played from both. */
export function match(
  arena: Arena,
  [player, rival]: readonly [Player, Player],
  games: number,
  seats: 'alternate' | 'fixed' = 'alternate',
  seed: string = 'game',
): Score {
  const score = { won: 0, drawn: 0, lost: 0 };
  let opening: string[] = [];
  for (let game = 0; game < games; game++) {
    const seat = seats === 'fixed' ? 0 : game % 2;
    if (seat === 0) opening = openingFor(arena, `${seed} ${game}`);
    const { winner } = playOut(arena, seat === 0 ? [player, rival] : [rival, player], `${seed} ${game}`, opening);
    score[winner === null ? 'drawn' : winner === seat ? 'won' : 'lost']++;
  }
  return score;
}

export const shareOf = ({ won, drawn, lost }: Score): number => (won + drawn / 2) / (won + drawn + lost);

export const percent = (share: number): string => `${(share * 100).toFixed(1)}%`;

export const describeScore = (score: Score): string =>
  `${percent(shareOf(score))} (won ${score.won}, drew ${score.drawn}, lost ${score.lost})`;
