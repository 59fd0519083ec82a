import { throughFeatures } from '../../core/feature.js';
import { revised, unchanged } from '../../core/play/advance.js';
import type { Game, Step } from '../../core/play/game.js';
import type { Call } from '../../core/service/call.js';
import type { Context } from '../../core/service/context.js';
import { answerOf, type Answer } from '../../core/service/games/answers.js';
import { changeGame, type GameChange } from '../../core/service/games/change-game.js';
import { ladderOf } from '../../core/service/rooms/settings.js';
import type { Transaction } from '../../core/store/transaction.js';
import { invalidField, Refusal } from '../../games/refusal.js';

/** With a `room`, the game stops counting there alone, so that a room's admin changes nothing of another's. */
async function voided(context: Context, tx: Transaction, game: Game, room?: string): Promise<Step> {
  if (game.status !== 'finished')
    throw new Refusal('game-not-over', 'Only a finished game can be voided. Abort this one instead.');
  if (
    room !== undefined &&
    game.setup.ladder !== (await ladderOf(tx, room)) &&
    (game.setup.ladder === null || game.setup.room !== room)
  )
    throw invalidField(
      '/room',
      'must be a room on whose leaderboards the game counts. Leave it out to void the game everywhere.',
    );
  if (game.unrankedReason === 'voided' || (room !== undefined && game.voidedInRoom)) return unchanged(game);

  const reach = room === undefined ? 'everywhere' : 'room';
  const taken = await throughFeatures(context, game, (feature, each) => feature.gameVoided?.(context, tx, each, reach));
  const result = { ...game.result!, ratings: game.players.map(() => null) };
  const marks: Partial<Game> =
    reach === 'room' ? { voidedInRoom: true } : { unrankedReason: 'voided', result, counted: undefined };
  return { game: revised(taken, marks), events: [{ type: 'game.voided' }] };
}

export async function voidGame(context: Context, call: Call, id: string, room?: string): Promise<Answer> {
  const change: GameChange = async (game, _play, tx) => ({ step: await voided(context, tx, game, room), viewer: null });
  return answerOf(context, call, await changeGame(context, call, id, change));
}
