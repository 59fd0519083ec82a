import { rulesOf } from '../games/catalog.js';
import { restartTimer } from './clock.js';
import { type Game, type GameEvent, type Circumstances, type Result, type Step, toolsFor } from './game.js';

export const unchanged = (game: Game): Step => ({ game, events: [] });

/** The game's next version. */
export function revised(game: Game, fields: Partial<Game>): Game {
  return { ...game, ...fields, version: game.version + 1 };
}

/** Ends a game that already has its new version. */
function ended(game: Game, result: Result, events: GameEvent[], moment: Circumstances): Step {
  const position = rulesOf(game.type).finish?.(game, toolsFor(game, 'reveal', moment)) ?? game.position;
  return {
    game: { ...game, position, status: 'finished', result, offer: null, timer: null, finishedAt: moment.now },
    events: [...events, { type: 'game.finished', result }],
  };
}

export function endWith(game: Game, result: Result, moment: Circumstances): Step {
  return ended(revised(game, {}), result, [], moment);
}

/** After the position or the seats have changed: the game is over, or the next turn begins. */
export function settle(game: Game, events: GameEvent[], moment: Circumstances): Step {
  const outcome = game.status === 'active' ? rulesOf(game.type).ending(game) : null;
  return outcome ? ended(game, outcome, events, moment) : { game: restartTimer(game, moment), events };
}
