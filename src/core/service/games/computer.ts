import { ModuleFault } from '../../../games/module-fault.js';
import type { MoveInput, Seat } from '../../../games/module.js';
import { Refusal } from '../../../games/refusal.js';
import { avoiding } from '../../../games/words/dictionary.js';
import { unchanged } from '../../play/advance.js';
import { isLevel } from '../../play/computers.js';
import {
  awaitsReply,
  computerToMove,
  moversOf,
  seedFor,
  type Game,
  type PlayContext,
  type Step,
} from '../../play/game.js';
import { playMove } from '../../play/moves.js';
import { seenBy } from '../../play/view.js';
import type { Call } from '../call.js';
import type { Context } from '../context.js';
import { deniedWordsIn } from '../rooms/settings.js';
import { changeGame, endIfFault } from './change-game.js';

/** Clients give up at 15 s. A reply that takes longer than this comes by the feed instead. */
const LONGEST_WAIT_MS = 10_000;
/** A computer that keeps the turn for longer will never give it up. */
const MOST_MOVES_IN_A_TURN = 100;

export interface Thought {
  input: MoveInput;
  /** The room's denied words, as the thinker knew them. */
  denied: readonly string[];
}

/** The rules must see the words that the thinker saw, or a computer that has none left could not pass. */
export const asThought = ({ dictionaries }: Context, play: PlayContext, { denied }: Thought): PlayContext => ({
  ...play,
  dictionaries: avoiding(dictionaries, denied),
});

/** The thinker gets the seat's view and nothing more. For a person's seat, the move is a hint. */
export async function thinkFor(context: Context, call: Call, game: Game, seat: Seat): Promise<Thought> {
  const module = context.catalog.get(game.type);
  const denied = await deniedWordsIn(context.store(call.app), module, game.setup);
  const { computer, rating } = game.players[seat]!;
  const task = {
    type: game.type,
    seen: seenBy(game, module, seat),
    denied,
    seat,
    seed: seedFor(game, computer ? 'choice' : 'hint'),
    thinkMs: context.thinkMs,
    repeatable: game.setup.seed !== null,
  };
  const input = await (!computer || isLevel(computer)
    ? context.pool.think(call, { ...task, kind: computer ?? 'hint' })
    : context.pool.think(call, { ...task, kind: 'rated', rating: rating!, repeatable: true }));
  return { input, denied };
}

/** Whether what was thought out for one still holds for the other. */
export function isSamePosition(first: Game, second: Game): boolean {
  return (
    String(moversOf(first)) === String(moversOf(second)) &&
    first.moves.length === second.moves.length &&
    first.undoCount === second.undoCount
  );
}

export function playComputersMove(game: Game, input: MoveInput, play: PlayContext): Step {
  const mover = computerToMove(game)!;
  const latest = game.moves.slice(-MOST_MOVES_IN_A_TURN);
  if (latest.length === MOST_MOVES_IN_A_TURN && latest.every(({ seat }) => seat === mover)) {
    throw new ModuleFault(game.type, 'has a computer that never gives up the turn');
  }
  try {
    return playMove(game, mover, input, play);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    throw new ModuleFault(game.type, `has a computer that played ${JSON.stringify(input)}`, error.message);
  }
}

/** Thinking comes before the transaction, so that the game can be resigned or taken back meanwhile. */
async function moveOnce(
  context: Context,
  call: Call,
  game: Game,
  thinking: Promise<Thought>,
  isAwaited: () => boolean,
): Promise<Game> {
  // A chat that has stopped waiting must hear of the move from the feed.
  const teller = (): Call => (isAwaited() ? call : { app: call.app });
  try {
    const thought = await thinking;
    const committed = await changeGame(context, teller(), game.id, (current, play) => ({
      step: isSamePosition(current, game)
        ? playComputersMove(current, thought.input, asThought(context, play, thought))
        : unchanged(current),
      viewer: null,
    }));
    return committed.game;
  } catch (error) {
    return (await endIfFault(context, teller(), game.id, error)).game;
  }
}

/**
 * Plays for the computers while `isOwed`, and gives the game as it then stands. It never fails: what went before is
 * saved, and its due time makes some instance try again.
 */
export async function playComputers(context: Context, caller: Call, start: Game, isOwed = awaitsReply): Promise<Game> {
  if (!isOwed(start)) return start;
  const call = { ...caller, idempotency: undefined };
  let game = start;
  let committing: Promise<unknown> | undefined;
  let isAwaited = true;

  async function playAll(): Promise<Game> {
    context.replying.add(start.id);
    try {
      while (isOwed(game)) {
        const thinking = thinkFor(context, call, game, computerToMove(game)!);
        const moving: Promise<Game> = moveOnce(context, call, game, thinking, () => {
          committing = moving;
          return isAwaited && !(call.origin && call.hangUp?.().aborted);
        }).then((moved) => (game = moved));
        await moving;
      }
    } catch (error) {
      context.log.warn(
        { gameId: game.id, reason: (error as Error).message },
        "The computer's move will be tried again",
      );
    } finally {
      context.replying.delete(start.id);
    }
    return game;
  }

  const playing = playAll();
  context.background.run(playing);
  await context.background.within(LONGEST_WAIT_MS, playing);
  isAwaited = false;
  // A move that is being committed as answered must be in the answer.
  await committing?.catch(() => undefined);
  return game;
}
