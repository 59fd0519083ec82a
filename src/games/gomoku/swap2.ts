import { seatOnTurn } from '../board/board-rules.js';
import { cellName } from '../board/cells.js';
import {
  otherSeat,
  type Analysis,
  type GameModule,
  type Level,
  type MoveInput,
  type PlayedMove,
  type Seat,
  type ThinkingTools,
  type Tools,
  type Viewing,
} from '../module.js';
import type { Random } from '../random.js';
import { Refusal } from '../refusal.js';
import type { Scene } from '../scene.js';
import { offeredStone, prefersWhite } from './openings.js';
import type { GomokuOptions } from './options.js';
import type { GomokuPosition, GomokuState, GomokuTable } from './rules.js';
import { cellsPlayed, engineAfter, POSITIONS_A_MS, type SeenGomoku } from './thinking.js';

// Swap2: the first seat places three stones, and the second takes a colour, or adds two and leaves the choice to the first.
// Seats stay as they are, so either may have black. The rules and players below this file know only colours.

export const SWAP2_ACTIONS = ['take-black', 'take-white', 'add-two'] as const;

export interface Swap2 {
  /** Stones that the seat on turn has yet to place. At 0 it chooses, unless `black` is known. */
  toPlace: number;
  /** The seat that has black, once the colours are chosen. */
  black: Seat | null;
}

type Module = GameModule<GomokuOptions, GomokuPosition, GomokuState & { swap2?: Swap2 }>;
type Played = { options: GomokuOptions; moves: readonly PlayedMove[] };

/** In positions, for each level's judgement of an opening. */
const EFFORT: Record<Level, number> = { easy: 200, medium: 1000, hard: 5000, master: Infinity };

const stonesIn = (moves: readonly PlayedMove[]): PlayedMove[] =>
  moves.filter(({ move }) => move !== undefined).map((played, index) => ({ ...played, seat: seatOnTurn(index) }));

/** The same game with no opening, in which seat 0 has black. */
const byColour = <T extends Played>(game: T): T =>
  game.options.opening ? { ...game, moves: stonesIn(game.moves) } : game;

function stageOf({ options, moves }: Played): Swap2 & { turn: Seat; canAdd: boolean } {
  const stones = stonesIn(moves).length;
  const choice = moves.find(({ action }) => action?.startsWith('take'));
  if (choice || !options.opening) {
    const black = !choice ? 0 : choice.action === 'take-black' ? choice.seat : otherSeat(choice.seat);
    return { toPlace: 0, black, turn: black ^ seatOnTurn(stones), canAdd: false };
  }
  const hasAdded = moves.some(({ action }) => action === 'add-two');
  const toPlace = (hasAdded ? 5 : 3) - stones;
  return { toPlace, black: null, turn: Number(hasAdded === toPlace > 0), canAdd: !hasAdded && toPlace === 0 };
}

function openingMove(game: Played, positions: number, random: Random): MoveInput {
  const { options } = game;
  const { toPlace } = stageOf(game);
  const cells = cellsPlayed(byColour(game));
  const engine = engineAfter(options, cells, positions < 10_000 ? 14 : undefined);
  if (toPlace === 0) return { action: prefersWhite(engine, { positions }) ? 'take-white' : 'take-black' };
  const cell = offeredStone(engine, { options, stones: cells, toPlace }, positions, random);
  return { move: cellName(cell, options.size) };
}

/** White is to move at either choice, so its chance decides. */
function analyseOpening(base: Module, seen: SeenGomoku, tools: ThinkingTools): Analysis {
  const entry = (move: string, winChance: number): Analysis['best'][number] => ({ move, winChance, line: [move] });
  if (stageOf(seen).toPlace > 0)
    return { best: [entry(openingMove(seen, tools.thinkMs * POSITIONS_A_MS, tools.random).move!, 0.5)] };
  const white = Math.min(0.99, Math.max(0.01, base.board!.analyse(byColour(seen), tools).best[0]!.winChance));
  const choices = [entry('take-white', white), entry('take-black', Math.round(1000 * (1 - white)) / 1000)];
  return { best: choices.sort((one, other) => other.winChance - one.winChance) };
}

function playIn(
  base: Module,
  table: GomokuTable,
  input: MoveInput & { seat: Seat },
  tools: Tools,
): ReturnType<Module['play']> {
  const { seat } = input;
  const { toPlace, black, canAdd } = stageOf(table);
  // A list of set moves has only text, so a choice may come as a move.
  const action = input.action ?? SWAP2_ACTIONS.find((each) => each === input.move);
  const mustChoose = black === null && toPlace === 0;
  if (mustChoose ? action === undefined || (action === 'add-two' && !canAdd) : action !== undefined) {
    const wanted = mustChoose
      ? `Choose an action: take-black${canAdd ? ', take-white or add-two' : ' or take-white'}.`
      : 'There is no colour to choose now. Send a cell.';
    throw new Refusal('wrong-stage', wanted, { reason: mustChoose ? 'choose' : 'place' });
  }
  if (action !== undefined) return { position: table.position, move: { seat, action } };
  const { position, move } = base.play(byColour(table), input, tools);
  return { position, move: { ...move, seat } };
}

function sceneIn(base: Module, seen: Parameters<Module['scene']>[0], viewing: Viewing): Scene {
  const scene = base.scene(byColour(seen), viewing);
  if (!seen.options.opening) return scene;
  const { toPlace, black, turn, canAdd } = stageOf(seen);
  const next = seatOnTurn(stonesIn(seen.moves).length);
  // Until the choice, the seat on turn is shown with the colour that is to move.
  const first = black ?? turn ^ next;
  const mustChoose = black === null && toPlace === 0 && !viewing.finished;
  const parts = scene.parts.map((part) =>
    part.kind === 'grid' ? { ...part, sides: [first, 1 - first], ...(mustChoose && { legal: [] }) } : part,
  );
  if (black !== null || viewing.finished) return { ...scene, parts };
  const actions = mustChoose ? SWAP2_ACTIONS.slice(0, canAdd ? 3 : 2) : [];
  return {
    ...scene,
    parts,
    status: {
      key: mustChoose ? 'swap2.choose' : 'swap2.place',
      values: { count: toPlace, side: next === 0 ? 'black' : 'white' },
    },
    buttons: mustChoose ? [actions.map((action) => ({ label: { key: `action.${action}` }, input: { action } }))] : [],
  };
}

export function withSwap2(base: Module): Module {
  const [board, dial] = [base.board!, base.dial!];
  const seatOf = (game: Played, colour: Seat): Seat => colour ^ stageOf(game).black!;
  const colourOf = (game: Played): Seat => seatOnTurn(stonesIn(game.moves).length);
  const isOpening = (game: Played): boolean => !!game.options.opening && stageOf(game).black === null;
  return {
    ...base,
    actions: SWAP2_ACTIONS,
    refusalCodes: [...base.refusalCodes!, 'wrong-stage'],
    turn: (table) => (table.options.opening ? stageOf(table).turn : base.turn!(table)),
    play: (table, input, tools) =>
      table.options.opening || input.action ? playIn(base, table, input, tools) : base.play(table, input, tools),
    ending(table) {
      const ending = base.ending(byColour(table));
      const isWon = table.options.opening && ending && 'winner' in ending && ending.winner !== null;
      return isWon ? { ...ending, winner: seatOf(table, ending.winner!) } : ending;
    },
    view(table, viewer, finished) {
      const state = base.view(byColour(table), viewer, finished);
      if (!table.options.opening) return state;
      const { toPlace, black } = stageOf(table);
      return { ...state, swap2: { toPlace, black } };
    },
    scene: (seen, viewing) => sceneIn(base, seen, viewing),

    choose(seen, seat, level, tools) {
      if (isOpening(seen))
        return openingMove(seen, Math.min(EFFORT[level], tools.thinkMs * POSITIONS_A_MS), tools.random);
      return base.choose!(byColour(seen), seen.options.opening ? colourOf(seen) : seat, level, tools);
    },
    dial: {
      ...dial,
      choose: (seen, seat, setting, tools) =>
        isOpening(seen)
          ? openingMove(seen, EFFORT.easy * 100 ** setting, tools.random)
          : dial.choose(byColour(seen), seat, setting, tools),
    },
    board: {
      ...board,
      undo: (table) => (table.moves.at(-1)!.action ? table.position : board.undo!(byColour(table))),
      playAll: (table, moves) => (table.options.opening ? null : board.playAll!(table, moves)),
      playFoul: (table, move) => (table.options.opening ? null : board.playFoul!(table, move)),
      analyse(seen, tools) {
        if (isOpening(seen)) return analyseOpening(base, seen, tools);
        const { forcedWin, ...analysis } = board.analyse(byColour(seen), tools);
        return forcedWin ? { ...analysis, forcedWin: { ...forcedWin, seat: seatOf(seen, forcedWin.seat) } } : analysis;
      },
    },
  };
}
