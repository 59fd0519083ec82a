import { ModuleFault } from '../../games/module-fault.js';
import type { Ending } from '../../games/module.js';
import { seatsToMove } from '../../games/turns.js';
import { keepTimer, restartTimer } from './clock.js';
import { tableOf, toolsFor, type Game, type GameEvent, type PlayContext, type Step } from './game.js';
import { resultOf } from './places.js';

export const NO_TURN = { turn: null, toMove: undefined, round: undefined, roundVersion: undefined } as const;

export const unchanged = (game: Game): Step => ({ game, events: [] });

/** The game's next version. */
export function revised(game: Game, fields: Partial<Game> = {}): Game {
  return { ...game, ...fields, version: game.version + 1 };
}

/** Closes a game that already has its new version and its result. */
export function closed(game: Game, events: GameEvent[], { now }: PlayContext): Step {
  return {
    game: { ...game, ...NO_TURN, status: 'finished', offer: null, timer: null, finishedAt: now },
    events: [...events, { type: 'game.finished' }],
  };
}

export function revealed(game: Game, context: PlayContext): Game {
  if (!context.catalog.canPlay(game)) return game;
  const position = context.catalog.get(game.type).finish?.(tableOf(game), toolsFor(game, 'reveal', context));
  return position === undefined ? game : { ...game, position };
}

/** Ends a game that already has its new version. */
export function ended(game: Game, ending: Ending, events: GameEvent[], context: PlayContext): Step {
  return closed({ ...revealed(game, context), ...resultOf(game, ending) }, events, context);
}

/** After the position or the seats have changed: the game is over, or the next turn begins. */
export function settle(game: Game, events: GameEvent[], context: PlayContext): Step {
  if (game.status === 'waiting') return { game: restartTimer(game, context), events };
  const module = context.catalog.get(game.type);
  const table = tableOf(game);
  const ending = module.ending(table);
  if (ending) return ended(game, ending, events, context);
  if (!module.turn) return { game: restartTimer(game, context), events };
  const seats = seatsToMove(module, table);
  if (seats.length === 0) throw new ModuleFault(game.type, 'has no seat to move in a game that is not over');
  const [turn, toMove] = seats.length > 1 ? [null, seats] : [seats[0]!, undefined];
  const beginsRound = toMove && module.simultaneous;
  const roundVersion = game.round ? game.roundVersion : beginsRound ? game.version : undefined;
  // Most games have neither field, and to add one makes every later copy of the game slow.
  const hasOneMover = !toMove && !game.toMove && game.roundVersion === undefined;
  const next = hasOneMover ? { ...game, turn } : { ...game, turn, toMove, roundVersion };
  return { game: game.round ? keepTimer(next, game.timer, context) : restartTimer(next, context), events };
}
