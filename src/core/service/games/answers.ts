import type { GameView } from '../../../contract/index.js';
import { ReadCache } from '../../store/read-cache.js';
import type { Call } from '../call.js';
import type { Context } from '../context.js';
import type { Committed } from './change-game.js';
import { playComputers } from './computer.js';
import { viewsOf, type GameViews } from './views.js';

export interface Answer {
  /** In the view of whoever acted. */
  game: GameView;
  views: GameViews;
  isNew: boolean;
  replayed: boolean;
}

export function answerOf(context: Context, call: Call, { game, viewer, isNew, replayed }: Committed): Answer {
  const views = viewsOf(context, call, game);
  return { game: views.view(viewer), views, isNew, replayed };
}

/** So that the computer's reply need not load again what the command has read. */
export const withCache = (context: Context, call: Call): Call =>
  call.cache ? call : { cache: new ReadCache(context.store(call.app)), ...call };

/** Runs a command: the commit, then the computer's reply, which needs no load of its own. */
export async function runCommand(
  context: Context,
  caller: Call,
  commit: (call: Call) => Promise<Committed>,
): Promise<Answer> {
  const call = withCache(context, caller);
  const committed = await commit(call);
  const game = committed.saved ? await playComputers(context, call, committed.game) : committed.game;
  return answerOf(context, call, { ...committed, game });
}
