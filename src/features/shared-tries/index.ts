import type { Feature } from '../../core/feature.js';
import { isOfficial, tableOf, type Game } from '../../core/play/game.js';
import { isOpenToAll } from '../../core/play/seats.js';
import type { Call } from '../../core/service/call.js';
import type { Context } from '../../core/service/context.js';
import type { Transaction } from '../../core/store/transaction.js';
import { Refusal } from '../../games/refusal.js';

/** After so long with no guess, nobody else is wanting the tries. */
const QUIET_MS = 60_000;

/**
 * Where a whole room draws on the same tries, one member has half of them. They may have more while nobody else guesses,
 * but never all. It is judged before the move, so a refusal says nothing of the guess. The app answers for its own calls.
 */
function requireShare({ catalog }: Context, tx: Transaction, call: Call, before: Game | null, game: Game): void {
  if (!before || game.moves.length <= before.moves.length) return;
  if (!(call.sender ?? call.token) || call.origin?.direct || game.setup.room === null || isOfficial(game)) return;
  const module = catalog.get(game.type);
  if (!module.sharedTries || !isOpenToAll(module, game.options)) return;
  const { total, spentBy } = module.sharedTries(tableOf(before));
  const own = spentBy.filter((seat) => seat === game.moves.at(-1)!.seat).length;
  const limit = Math.ceil(total / 2);
  if (own < limit) return;
  const reason = own < total - 1 ? 'wait' : 'last';
  if (reason === 'wait' && tx.now() - Date.parse(before.moves.at(-1)!.at) >= QUIET_MS) return;
  throw new Refusal('too-many-tries', 'You have had your share of the tries. Let somebody else guess.', {
    limit,
    reason,
  });
}

export const sharedTries: Feature = { allowStep: requireShare, erasePlayer: null, moveRoom: null };
