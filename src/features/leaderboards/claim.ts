import type { Schema } from '../../contract/index.js';
import type { Call } from '../../core/service/call.js';
import type { Context } from '../../core/service/context.js';
import { runCommand, type Answer } from '../../core/service/games/answers.js';
import { changeGame } from '../../core/service/games/change-game.js';
import { claimWin, outcomeOf } from './rules/outcomes.js';
import { planClaim } from './scoring.js';

/** A guest signs a win over the computer. */
export function claim(context: Context, caller: Call, id: string, signer: Schema<'ClaimRequest'>): Promise<Answer> {
  return runCommand(context, caller, (call) =>
    changeGame(context, call, id, async (loaded, { catalog }, tx) => {
      const module = catalog.get(loaded.type);
      const { seat, game, events } = claimWin(loaded, module, signer);
      const counted = await planClaim(context, tx, module, game, outcomeOf(game, module, seat));
      return { step: { game: counted, events }, viewer: seat };
    }),
  );
}
