import { randomGame } from '../playouts.js';
import type { Step } from '../rules.js';
import type { Simulator } from '../simulator.js';
import { findBoard, type Board } from './board.js';
import { valueAt } from './data.js';
import { codesIn, findSlots, type Slot } from './slots.js';
import { findSymmetries, type Swap, type TurnField } from './symmetry.js';
import { boardTuples, slotTuples, type Tuple } from './tuples.js';

const SAMPLE = { games: 60, stepsAGame: 30 };
const STAGES = 4;
/** Games whose lengths differ by less than this have an opening and an ending, which are worth judging apart. */
const STEADY_LENGTH = 1.5;
const MOST_PATTERNS = { twoSides: 20_000, many: 1000 };

/** How a game's positions are read. Plain data, which is saved with the weights. */
export interface Layout {
  board: Board | undefined;
  /** Their codes follow the board's. */
  slots: Slot[];
  swap: Swap | undefined;
  tuples: Tuple[];
  /** One where a seat loses what the other wins, and else one for each seat. */
  outputs: number;
  stages: number;
  pliesAStage: number;
}

function asTurnField({ path, item }: Slot, steps: readonly Step[]): TurnField | undefined {
  const values: unknown[] = [];
  const holds = steps.every(({ table, seat }) => {
    const value = valueAt(table.position, path);
    return (seat in values ? values[seat] : (values[seat] = value)) === value;
  });
  return holds && item === undefined ? { path, values } : undefined;
}

/** Works a layout out from random games. */
export function findLayout(simulator: Simulator): Layout {
  const { rules, setup, tools } = simulator;
  const games = Array.from({ length: SAMPLE.games }, () => randomGame(simulator));
  const live = games.map((game) => game.filter(({ result }) => !result)).filter((game) => game.length > 0);
  const steps = live.flatMap((game) => tools.random.shuffled(game).slice(0, SAMPLE.stepsAGame));
  const tables = steps.map(({ table }) => table);
  const board = findBoard(rules, tables);
  const found = findSlots(
    tables.map(({ position }) => position),
    board?.path,
  );
  const turnFields = found.flatMap((slot) => asTurnField(slot, steps) ?? []);
  const slots = found.filter((slot) => !turnFields.some(({ path }) => path === slot.path));
  const trials = live.flatMap((game) => [game.at(-1)!, tools.random.pick(game)]);
  const { mirrors = [], swap } = (board && findSymmetries(simulator, board, turnFields, trials)) ?? {};

  const results = games.map((game) => game.at(-1)!.result ?? simulator.even);
  const hasTwoSides = setup.seatCount === 2 && results.every(([one, other]) => one! + other! === 1);
  const mostPatterns = MOST_PATTERNS[hasTwoSides ? 'twoSides' : 'many'];
  const lengths = games.map(({ length }) => length).sort((one, other) => one - other);
  const [short, long] = [lengths[SAMPLE.games / 10]!, lengths.at(-SAMPLE.games / 10)!];
  const stages = board && hasTwoSides && long < short * STEADY_LENGTH ? STAGES : 1;
  return {
    board,
    slots,
    swap: hasTwoSides ? swap : undefined,
    tuples: [
      ...(board ? boardTuples(board, mirrors, mostPatterns) : []),
      ...slotTuples(slots.map(codesIn), board ? board.columns * board.rows : 0, mostPatterns, tools.random),
    ],
    outputs: hasTwoSides ? 1 : setup.seatCount,
    stages,
    pliesAStage: long / stages,
  };
}
