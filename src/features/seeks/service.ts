import type { Schema } from '../../contract/index.js';
import { readClock } from '../../core/play/clock.js';
import type { Hosting } from '../../core/play/game.js';
import { rankingKey } from '../../core/play/options.js';
import type { Call } from '../../core/service/call.js';
import type { Context } from '../../core/service/context.js';
import { checkTwoPlayerGame } from '../../core/service/games/duel.js';
import { requireTokenMayStart } from '../../core/service/games/game-limits.js';
import { newId } from '../../core/service/games/new-game.js';
import { requireGamesOn, stableIdOf } from '../../core/service/rooms/settings.js';
import { ownPerson, requireOwnRoom, requireSelf } from '../../core/service/tokens/seating.js';
import { inTransaction, transact } from '../../core/service/transact.js';
import { digest } from '../../core/store/receipts.js';
import type { Transaction } from '../../core/store/transaction.js';
import { invalidField, Refusal } from '../../games/refusal.js';
import { requireAllowedOptions } from '../denied-words/index.js';
import { readAppRating } from '../leaderboards/index.js';
import { requireNotBanned } from '../moderation/index.js';
import { planCancelSeeksOf, planClose, planMatches } from './matching.js';
import { viewOfSeek, type Seek } from './rules.js';
import { planForgetSeeks, planSeek, planSeeksOf, readPool, readSeek, readSeeksOf } from './store.js';

const WAIT_SECONDS = 600;
const MOST_OF_A_PLAYER = 5;
const MOST_IN_A_POOL = 500;

function ownSeek(call: Call, seek: Seek | null): Seek {
  if (!seek) throw new Refusal('not-found', 'There is no such seek. Check its id; seeks are removed after a day.');
  requireSelf(call, seek.player.id);
  return seek;
}

export function eraseSeeks(context: Context, { app }: Call, playerId: string): Promise<void> {
  return inTransaction(context, { app }, async (tx) => {
    tx.markAsRemoval();
    await planCancelSeeksOf(tx, { app }, playerId);
    return planForgetSeeks(tx, playerId, await readSeeksOf(tx, playerId));
  });
}

/** A player who is waiting for the same game already is given that seek. */
export async function createSeek(
  context: Context,
  call: Call,
  request: Schema<'CreateSeek'>,
  hosting: Hosting | null = null,
): Promise<{ seek: Schema<'Seek'>; replayed: boolean }> {
  const { type, computerAfterSeconds, anyRoom = false, room = null } = request;
  const { module, options } = await checkTwoPlayerGame(context, call, type, request.options);
  const [player, clock] = [ownPerson(call, request.player, '/player/id'), readClock(request.clock)];
  requireOwnRoom(call, room);
  if (computerAfterSeconds !== undefined && !module.choose)
    throw invalidField('/computerAfterSeconds', `${type} has no computer.`);
  const stableId = anyRoom || room === null ? null : await stableIdOf(context.store(call.app), room);
  const pool = digest(JSON.stringify([type, Object.entries(options).sort(), clock, stableId]));

  const add = async (tx: Transaction): Promise<string> => {
    const [own, seekers, rating] = await Promise.all([
      readSeeksOf(tx, player.id),
      readPool(tx, pool),
      readAppRating(tx.store, type, rankingKey(module, options), player.id),
      requireNotBanned(tx, player.id, room),
      requireTokenMayStart(tx, call),
      requireAllowedOptions(tx, module, options, room),
      requireGamesOn(tx, room),
    ]);
    const waiting = own.filter(({ status }) => status === 'waiting');
    const same = waiting.find((each) => each.pool === pool);
    if (same) return same.id;
    if (waiting.length >= MOST_OF_A_PLAYER) {
      throw new Refusal('limit-reached', `A player may have ${MOST_OF_A_PLAYER} seeks. Give one up first.`, {
        limit: MOST_OF_A_PLAYER,
      });
    }
    if (seekers.length >= MOST_IN_A_POOL)
      throw new Refusal('overloaded', 'Too many are waiting for that game. Retry shortly.');
    const seek: Seek = {
      ...{ id: newId('s'), pool, type, options, clock, player, room, hosting, origin: call.origin },
      rating,
      since: tx.now(),
      until: tx.now() + 1000 * (computerAfterSeconds ?? WAIT_SECONDS),
      wantsComputer: computerAfterSeconds !== undefined,
      status: 'waiting',
      gameId: null,
    };
    planSeeksOf(tx, player.id, [...own, seek]);
    await planSeek(tx, seek);
    await planMatches(context, tx, call, pool, seek.id);
    return seek.id;
  };
  const answer = async (
    tx: Transaction,
    id: string,
    replayed: boolean,
  ): Promise<{ seek: Schema<'Seek'>; replayed: boolean }> => ({
    seek: viewOfSeek(ownSeek(call, await readSeek(tx, id))),
    replayed,
  });
  return transact(context, call, {
    queue: pool,
    replay: ({ value }, _nothing, tx) => answer(tx, value as string, true),
    async decide(tx) {
      const id = await add(tx);
      return { result: await answer(tx, id, false), receipt: { value: id } };
    },
  });
}

export async function getSeek(
  context: Context,
  call: Call,
  id: string,
  { waitSeconds: seconds = 0 } = {},
): Promise<Schema<'Seek'>> {
  const load = async (): Promise<Seek> => ownSeek(call, await readSeek(context.store(call.app), id));
  const wait = { seconds, signal: seconds > 0 ? call.hangUp?.() : undefined };
  return viewOfSeek(await context.waiters.until(call.app, id, wait, load, ({ status }) => status !== 'waiting'));
}

export async function waitingSeeksOf(context: Context, { app }: Call, playerId: string): Promise<Schema<'Seek'>[]> {
  return (await readSeeksOf(context.store(app), playerId)).filter(({ status }) => status === 'waiting').map(viewOfSeek);
}

/** A seek that has been matched meanwhile stays so, and the answer says that. */
export function cancelSeek(context: Context, call: Call, id: string): Promise<Schema<'Seek'>> {
  return transact<Schema<'Seek'>, Seek | null>(context, call, {
    load: (tx) => readSeek(tx, id),
    async decide(tx, stored) {
      const seek = ownSeek(call, stored);
      if (seek.status === 'waiting') await planClose(tx, call, seek, 'cancelled');
      return { result: viewOfSeek((await readSeek(tx, id))!) };
    },
  });
}
