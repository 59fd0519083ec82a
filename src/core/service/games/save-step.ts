import { admitPlayer, throughFeatures } from '../../feature.js';
import { isOfficial, roomOfSeat, seatedPeople, type Game, type Step } from '../../play/game.js';
import { planGameEvents } from '../../store/feed.js';
import { planSave } from '../../store/games.js';
import { planKnown } from '../../store/players.js';
import { planKeepRoom } from '../../store/rooms.js';
import type { Transaction } from '../../store/transaction.js';
import type { Call } from '../call.js';
import type { Context } from '../context.js';
import { ladderRoomOf, requireGamesOn } from '../rooms/settings.js';
import { planAdaptiveResult } from './adaptive.js';
import { allowHelpIn } from './help.js';
import { planRoomSeats } from './room-seats.js';

async function admitPlayers(context: Context, tx: Transaction, before: Game | null, game: Game): Promise<void> {
  const admissions = game.players.flatMap(({ id, name }, seat) => {
    const held = before?.players[seat];
    if (id === undefined || (id === held?.id && name === held.name)) return [];
    planKnown(tx, id, name);
    return id === held?.id ? [] : admitPlayer(context, tx, id, roomOfSeat(game, seat));
  });
  await Promise.all(admissions);
}

/** A new game keeps its room's settings alive, and those of its ladder, in which nobody may ever play. */
async function planUseRoom(tx: Transaction, game: Game, room: string): Promise<void> {
  if (!isOfficial(game)) await requireGamesOn(tx, room);
  for (const each of new Set([room, await ladderRoomOf(tx, room)])) planKeepRoom(tx, each);
}

const seatsSomebody = (before: Game | null, game: Game): boolean =>
  !before || seatedPeople(game).length > seatedPeople(before).length;

async function planEnding(context: Context, tx: Transaction, game: Game): Promise<Game> {
  const module = context.catalog.find(game.type);
  const [ended] = await Promise.all([
    throughFeatures(context, game, (feature, each) => feature.gameEnded?.(context, tx, each)),
    module && planAdaptiveResult(tx, module, game),
  ]);
  return ended;
}

function countEvents({ metrics }: Context, { game, events }: Step): void {
  for (const { type, seat } of events) {
    if (type === 'game.moved') metrics.moves.inc({ type: game.type, by: game.players[seat!]!.computer ?? 'person' });
    if (type === 'game.finished') metrics.finished.inc({ type: game.type, reason: game.result!.reason });
  }
}

/**
 * Saves a step with all that follows from it, in one commit, which is why a game counts exactly once. `before` is `null`
 * for a new game. Gives the game as it was saved.
 */
export async function saveStep(
  context: Context,
  tx: Transaction,
  call: Call,
  before: Game | null,
  step: Step,
): Promise<Game> {
  let { game } = step;
  if (game === before) return game;
  const allowing = context.features.filter((feature) => feature.allowStep !== undefined);
  await Promise.all(allowing.map(async (feature) => feature.allowStep!(context, tx, call, before, step.game)));

  const hasNewStatus = game.status !== before?.status;
  if (hasNewStatus || game.players !== before?.players || game.left !== before.left || game.setup !== before.setup) {
    [game] = await Promise.all([
      hasNewStatus
        ? throughFeatures(context, game, (feature, each) => feature.statusChanged?.(context, tx, each))
        : game,
      admitPlayers(context, tx, before, game),
      seatsSomebody(before, game) && !isOfficial(game) && allowHelpIn(context, call, game, null),
      planRoomSeats(context, tx, before, game),
    ]);
  }
  if (hasNewStatus && game.status === 'finished') game = await planEnding(context, tx, game);
  if (!before && game.setup.room !== null) await planUseRoom(tx, game, game.setup.room);

  const saved = { game, events: step.events };
  planSave(tx, before, game);
  planGameEvents(tx, saved, call.origin?.room);
  tx.afterCommit(() => countEvents(context, saved));
  return game;
}
