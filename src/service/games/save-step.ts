import { withShare } from '../../play/daily.js';
import { type Game, roomOfSeat, type Step } from '../../play/game.js';
import { playerIdsOf } from '../../play/seats.js';
import { planGameEvents } from '../../store/feed.js';
import { planSave } from '../../store/games.js';
import { planKnown } from '../../store/players.js';
import { planKeepRoom } from '../../store/rooms.js';
import type { Transaction } from '../../store/transaction.js';
import type { Call } from '../call.js';
import type { Context } from '../context.js';
import { planDailyResult } from '../dailies/results.js';
import { withPairLimit } from '../leaderboards/pair-limit.js';
import { planScoring } from '../leaderboards/scoring.js';
import { requireNotBanned } from '../moderation/bans.js';
import { planTournamentResult } from '../tournaments/results.js';
import { planAdaptiveResult } from './adaptive.js';
import { planRoomSeats } from './room-seats.js';

async function admitPlayers(tx: Transaction, before: Game | null, game: Game): Promise<void> {
  const admissions = game.players.flatMap(({ id, name }, seat) => {
    const held = before?.players[seat];
    if (id === undefined || (id === held?.id && name === held.name)) return [];
    planKnown(tx, id, name);
    return id === held?.id ? [] : requireNotBanned(tx, id, roomOfSeat(game, seat));
  });
  await Promise.all(admissions);
}

async function concluded(context: Context, tx: Transaction, game: Game): Promise<Game> {
  const module = context.catalog.find(game.type);
  if (!module || game.result!.reason === 'aborted') return game;
  if (game.setup.daily) {
    await planDailyResult(tx, module, game);
    return withShare(game, module);
  }
  const [scored] = await Promise.all([planScoring(context, tx, module, game), planAdaptiveResult(tx, module, game)]);
  return scored;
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
  const hasNewStatus = game.status !== before?.status;
  if (hasNewStatus || game.players !== before?.players || game.left !== before.left || game.setup !== before.setup) {
    [game] = await Promise.all([
      hasNewStatus && playerIdsOf(game).length > 1 ? withPairLimit(context, tx, game) : game,
      admitPlayers(tx, before, game),
      planRoomSeats(context, tx, before, game),
    ]);
  }
  if (hasNewStatus && game.status === 'finished') game = await concluded(context, tx, game);
  if (hasNewStatus && game.status === 'finished' && game.setup.tournamentId)
    await planTournamentResult(context, tx, game);
  if (!before && game.setup.room !== null) planKeepRoom(tx, game.setup.room);

  const saved = { game, events: step.events };
  planSave(tx, before, game);
  planGameEvents(tx, saved, call.origin?.room);
  tx.afterCommit(() => countEvents(context, saved));
  return game;
}
