import { createRequire } from 'node:module';
import type { Step } from '../../../src/game-kit/computer/rules.js';
import type { Simulator } from '../../../src/game-kit/computer/simulator.js';
import { cpuMs } from '../../../src/game-kit/trials/match.js';
import { installBoardgame } from '../http/boardgame.js';
import type { Rival } from './duel.js';

/** Immer leaves an instance of a class alone, so the peer pays nothing for drafts of our positions. */
class Held {
  constructor(readonly step: Step) {}
}

interface Context {
  G: { held: Held };
}

interface BotNode {
  visits: number;
  children: BotNode[];
  parentAction: { payload: { args: [string] } };
}

const PLAYOUT_DEPTH = 1000;

function gameFrom(step: Step, simulator: Simulator): object {
  const seatOf = ({ G }: Context): number => G.held.step.seat;
  return {
    setup: () => ({ held: new Held(step) }),
    moves: { play: ({ G }: Context, move: string) => ({ held: new Held(simulator.after(G.held.step, move)) }) },
    turn: { maxMoves: 1, order: { first: seatOf, next: seatOf } },
    endIf({ G }: Context) {
      const winner = G.held.step.result?.indexOf(1);
      return winner === undefined ? undefined : winner < 0 ? { draw: true } : { winner: String(winner) };
    },
  };
}

/** boardgame.io's `MCTSBot` on the same rules. Its own loop counts iterations, so this one runs its steps by the clock. */
export function mctsBot(thinkMs: number): Rival {
  // Otherwise it checks after each move that the state can be serialised.
  process.env.NODE_ENV = 'production';
  const load = createRequire(`${installBoardgame()}/`);
  const { MCTSBot } = load('boardgame.io/ai');
  const { InitializeGame, ProcessGameConfig } = load('boardgame.io/internal');
  let seed = 0;
  return {
    name: 'MCTSBot',
    choose(step, simulator) {
      const legal = simulator.legal(step);
      if (legal.length === 1) return legal[0]!;
      const game = ProcessGameConfig({ ...gameFrom(step, simulator), disableUndo: true });
      const enumerate = ({ held }: Context['G']): object[] =>
        held.step.result ? [] : simulator.legal(held.step).map((move) => ({ move: 'play', args: [move] }));
      const bot = new MCTSBot({ game, enumerate, seed: seed++, playoutDepth: PLAYOUT_DEPTH });
      const root: BotNode = bot.createNode({
        state: InitializeGame({ game, numPlayers: 2 }),
        playerID: String(step.seat),
      });
      for (const end = cpuMs() + thinkMs; root.visits === 0 || cpuMs() < end;) {
        const child = bot.expand(bot.select(root));
        bot.backpropagate(child, bot.playout(child));
      }
      return root.children.reduce((best, child) => (child.visits > best.visits ? child : best)).parentAction.payload
        .args[0];
    },
  };
}
