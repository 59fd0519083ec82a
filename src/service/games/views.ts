import type { GameView } from '../../contract/index.js';
import type { Seat } from '../../games/module.js';
import type { Game, Hosting, Origin } from '../../play/game.js';
import { viewOf } from '../../play/view.js';
import type { Call } from '../call.js';
import type { Context } from '../context.js';

/** One version of a game, for a caller that words it for several readers. */
export interface GameViews {
  /** A seat's view or, with `null`, the spectator's. */
  view(viewer: Seat | null): GameView;
  hosting: Hosting | null;
  /** The chat that each seat's holder plays from. */
  origins: readonly (Origin | null)[];
}

export function present({ catalog, publicUrl }: Context, call: Call, game: Game, viewer: Seat | null): GameView {
  const { withScene, token } = call;
  return viewOf(game, viewer, { catalog, now: Date.now(), baseUrl: publicUrl, withScene, withMetadata: !token });
}

export function viewsOf(context: Context, call: Call, game: Game): GameViews {
  const made = new Map<Seat | null, GameView>();
  return {
    view: (viewer) => made.get(viewer) ?? made.set(viewer, present(context, call, game, viewer)).get(viewer)!,
    hosting: game.setup.hosting,
    origins: game.players.map((_, seat) => game.origins?.[seat] ?? null),
  };
}
