import type { Game, PlayContext, Step } from '../../play/game.js';
import { readGame } from '../../store/games.js';
import { idOfEntry, readList } from '../../store/lists.js';
import type { Transaction } from '../../store/transaction.js';
import type { Call } from '../call.js';
import { type Context, playContextOf } from '../context.js';
import { transact } from '../transact.js';
import { saveStep } from './save-step.js';

const GAMES_AT_ONCE = 20;

/** `null` leaves the game alone. It is also called for an entry whose game is gone. */
type Rewrite = (
  game: Game | null,
  play: PlayContext,
  tx: Transaction,
  entry: string,
) => Step | null | Promise<Step | null>;

/** Changes each game of a list in a commit of its own, so that a long list holds nothing up and a repeat finishes it. */
export async function rewriteGames(context: Context, { app }: Call, list: string, rewrite: Rewrite): Promise<void> {
  const call = { app };
  const rewriteOne = (entry: string): Promise<unknown> =>
    transact<unknown, Game | null>(context, call, {
      queue: idOfEntry(entry),
      load: (tx) => readGame(tx, idOfEntry(entry)),
      async decide(tx, game) {
        const step = await rewrite(game, playContextOf(context, tx), tx, entry);
        if (step) await saveStep(context, tx, call, game, step);
        return { result: undefined };
      },
    });
  for (
    let entries: string[] = [];
    (entries = await readList(context.store(app), list, entries.at(-1), GAMES_AT_ONCE)).length > 0;
  ) {
    await Promise.all(entries.map(rewriteOne));
  }
}
