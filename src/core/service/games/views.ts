import type { GameView } from '../../../contract/index.js';
import type { ModuleFault } from '../../../games/module-fault.js';
import type { Seat } from '../../../games/module.js';
import { unchanged } from '../../play/advance.js';
import { creditOutages } from '../../play/clock.js';
import { abortForFault } from '../../play/endings.js';
import type { Game, Hosting, Origin } from '../../play/game.js';
import { isCurrent } from '../../play/guards.js';
import { viewOf } from '../../play/view.js';
import type { Call } from '../call.js';
import { playContextAt, type Context } from '../context.js';
import { changeGame } from './change-game.js';

/** One version of a game, for a caller that words it for several readers. */
export interface GameViews {
  /** A seat's view or, with `null`, the spectator's. */
  view(viewer: Seat | null): GameView;
  /** Whether a command that was made for this version would still be taken. */
  isCurrent(version: number): boolean;
  /** Some of the seats that move at once have moved, and others have yet to. */
  isMidRound: boolean;
  hosting: Hosting | null;
  /** Whether it can count on a room's leaderboards. */
  hasLadder: boolean;
  /** The chat that each seat's holder plays from. */
  origins: readonly (Origin | null)[];
}

/** A module that cannot show its game may take a second to fail, so that is found out only once. */
async function giveUpShowing(context: Context, { app }: Call, id: string, fault: ModuleFault): Promise<void> {
  context.log.error({ gameId: id, reason: fault.message }, 'A game cannot be shown because its module failed');
  await changeGame(context, { app }, id, (game, play) => {
    const marked = { ...game, unviewable: true } as const;
    return { step: game.status === 'finished' ? unchanged(marked) : abortForFault(marked, play), viewer: null };
  });
}

/** The time that outages took is stored only when the old deadline comes, but is shown at once. */
export const withTrueDeadline = (context: Context, { app }: Call, game: Game): Game =>
  creditOutages(game, playContextAt(context, app, context.now()));

export function present(context: Context, call: Call, game: Game, viewer: Seat | null): GameView {
  return viewOf(withTrueDeadline(context, call, game), viewer, {
    catalog: context.catalog,
    now: context.now(),
    dictionaries: context.dictionaries,
    baseUrl: context.publicUrl,
    withScene: call.withScene,
    isForApp: !call.token,
    onFault: (fault) => context.background.run(giveUpShowing(context, call, game.id, fault)),
  });
}

export function viewsOf(context: Context, call: Call, game: Game): GameViews {
  const made = new Map<Seat | null, GameView>();
  return {
    view: (viewer) => made.get(viewer) ?? made.set(viewer, present(context, call, game, viewer)).get(viewer)!,
    isCurrent: (version) => isCurrent(game, version),
    isMidRound: game.round !== undefined,
    hosting: game.setup.hosting,
    hasLadder: game.setup.ladder !== null,
    origins: game.players.map((_, seat) => game.origins?.[seat] ?? null),
  };
}
