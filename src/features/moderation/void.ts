import { throughFeatures } from '../../core/feature.js';
import { revised, unchanged } from '../../core/play/advance.js';
import { isOfficial, type Game, type Step } from '../../core/play/game.js';
import type { Call } from '../../core/service/call.js';
import type { Context } from '../../core/service/context.js';
import { answerOf, type Answer } from '../../core/service/games/answers.js';
import { changeGame, type GameChange } from '../../core/service/games/change-game.js';
import { ladderOf } from '../../core/service/rooms/settings.js';
import { findReceipt, transact } from '../../core/service/transact.js';
import { readGame } from '../../core/store/games.js';
import { idOfEntry, readList } from '../../core/store/lists.js';
import type { Receipt } from '../../core/store/receipts.js';
import type { Transaction } from '../../core/store/transaction.js';
import { invalidField, Refusal } from '../../games/refusal.js';
import { planLog } from './log.js';

const GAMES_AT_ONCE = 25;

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

export async function voidGame(
  context: Context,
  call: Call,
  id: string,
  room?: string,
  playerId?: string,
): Promise<Answer> {
  const change: GameChange = async (game, _play, tx) => {
    const step = await voided(context, tx, game, room);
    if (step.game !== game)
      await planLog(tx, call, { action: 'void', room: room ?? game.setup.room, playerId, detail: id });
    return { step, viewer: null };
  };
  return answerOf(context, call, await changeGame(context, call, id, change));
}

function stillCounts(game: Game, ladder: string | undefined, since: number): boolean {
  const { finishedAt, result, unrankedReason, setup } = game;
  if ((finishedAt ?? -Infinity) < since || result?.reason === 'aborted' || unrankedReason === 'voided') return false;
  if (unrankedReason !== null && !isOfficial(game) && !game.claimed) return false;
  return game.status === 'finished' && (ladder === undefined || (setup.ladder === ladder && !game.voidedInRoom));
}

/** A commit for each game, one after another, so a repeat finishes what was cut off. Gives how many it voided. */
export async function voidPlayer(
  context: Context,
  call: Call,
  playerId: string,
  { room, since = 0, reason }: { room?: string; since?: number; reason?: string },
): Promise<{ voided: number; replayed: boolean }> {
  const replay = ({ value }: Receipt): { voided: number; replayed: boolean } => ({
    voided: value as number,
    replayed: true,
  });
  const receipt = await findReceipt(context, call);
  if (receipt) return replay(receipt);

  const store = context.store(call.app);
  const ladder = room === undefined ? undefined : await ladderOf(store, room);
  const list = store.keys.list({ playerId }, 'all');
  let count = 0;
  for (let entries: string[] = []; (entries = await readList(store, list, entries.at(-1), GAMES_AT_ONCE)).length > 0;) {
    for (const game of await Promise.all(entries.map((entry) => readGame(store, idOfEntry(entry))))) {
      if (!game || !stillCounts(game, ladder, since)) continue;
      const { saved } = await changeGame(context, { app: call.app }, game.id, async (current, _play, tx) => ({
        step: await voided(context, tx, current, room),
        viewer: null,
      }));
      count += Number(saved);
    }
  }
  return transact(context, call, {
    replay,
    async decide(tx) {
      let total = count;
      if (ladder !== undefined)
        for (const feature of context.features)
          total += (await feature.playerVoided?.(tx, playerId, { ladder, since })) ?? 0;
      if (total > 0) await planLog(tx, call, { action: 'void-player', playerId, room, reason, detail: String(total) });
      return { result: { voided: total, replayed: false }, receipt: { value: total } };
    },
  });
}
