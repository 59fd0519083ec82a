import type { Player } from '../../core/play/game.js';
import type { Call } from '../../core/service/call.js';
import type { Context } from '../../core/service/context.js';
import { newGame, setupOf } from '../../core/service/games/new-game.js';
import { isRoomSeatTaken } from '../../core/service/games/room-seats.js';
import { saveStep } from '../../core/service/games/save-step.js';
import { inTransaction, transact } from '../../core/service/transact.js';
import { planEvent } from '../../core/store/feed.js';
import { readRoom } from '../../core/store/rooms.js';
import type { Transaction } from '../../core/store/transaction.js';
import { ModuleFault } from '../../games/module-fault.js';
import { isCallersFault } from '../../games/refusal.js';
import { areKeptApart } from '../blocks/index.js';
import { isBanned } from '../moderation/index.js';
import { nextMatch, type Seek } from './rules.js';
import { planPool, planSeek, readPool, readSeek, readSeeksOf } from './store.js';

/** The rest are seen to in the next commit. */
const CHANGES_IN_A_COMMIT = 20;

export async function planClose(
  tx: Transaction,
  call: Call,
  seek: Seek,
  status: 'matched' | 'cancelled' | 'expired',
  gameId?: string,
): Promise<void> {
  await planSeek(tx, { ...seek, status, gameId: gameId ?? null });
  planEvent(tx, {
    type: `seek.${status}`,
    seekId: seek.id,
    room: seek.room ?? undefined,
    answeredIn: call.origin?.room,
  });
}

export async function planCancelSeeksOf(
  tx: Transaction,
  call: Call,
  playerId: string,
  isWanted: (seek: Seek) => boolean | Promise<boolean> = () => true,
): Promise<void> {
  for (const seek of await readSeeksOf(tx, playerId)) {
    if (seek.status === 'waiting' && (await isWanted(seek))) await planClose(tx, call, seek, 'cancelled');
  }
}

async function canPlay(tx: Transaction, { player, room, hosting }: Seek): Promise<boolean> {
  return (
    !(await isBanned(tx, player.id, room)) &&
    (room === null || (await readRoom(tx, room)).games !== false) &&
    !(hosting && room !== null && (await isRoomSeatTaken(tx, room, player.id)))
  );
}

/** With one seek, the other seat is the computer's. A game between two rooms counts on neither's leaderboards. */
async function planGame(context: Context, tx: Transaction, call: Call, seeks: readonly Seek[]): Promise<void> {
  const { type, options, clock } = seeks[0]!;
  const { room, hosting } = seeks.find((seek) => seek.hosting) ?? seeks[0]!;
  const setup = await setupOf(tx, { clock: clock ?? undefined, room: room ?? undefined }, hosting);
  const computer: Player = { computer: context.catalog.get(type).dial ? 'adaptive' : 'medium' };
  const step = await newGame(context, tx, {
    ...{ type, options, randomFirst: seeks.length > 1 },
    players: [0, 1].map((seat) => seeks[seat]?.player ?? computer),
    origins: [0, 1].map((seat) => seeks[seat]?.origin ?? (seeks[seat]?.room ? { room: seeks[seat].room } : null)),
    setup: seeks.every((seek) => seek.room === room) ? setup : { ...setup, ladder: null },
  });
  const game = await saveStep(context, tx, call, null, step);
  for (const seek of seeks) await planClose(tx, call, seek, 'matched', game.id);
  // A matched player wants no second game.
  for (const { player } of seeks) await planCancelSeeksOf(tx, call, player.id);
}

/** Pairs whoever can be paired in the pool, and lets go of those who have waited long enough. */
export async function planMatches(
  context: Context,
  tx: Transaction,
  call: Call,
  pool: string,
  askerId?: string,
): Promise<void> {
  for (let changes = 0; changes < CHANGES_IN_A_COMMIT; changes++) {
    const seekers = await readPool(tx, pool);
    const due = nextMatch(seekers, tx.now()) ?? seekers.filter(({ until }) => until <= tx.now()).slice(0, 1);
    if (due.length === 0) return planPool(tx, pool, seekers);
    const found = await Promise.all(due.map(({ id }) => readSeek(tx, id)));
    const seeks = found.filter((seek) => seek !== null);
    const able = await Promise.all(seeks.map((seek) => canPlay(tx, seek)));

    if (seeks.length < due.length)
      planPool(
        tx,
        pool,
        seekers.filter(({ id }) => id !== due[found.indexOf(null)]!.id),
      );
    else if (able.includes(false)) await planClose(tx, { app: call.app }, seeks[able.indexOf(false)]!, 'cancelled');
    else if (seeks[1] && (await areKeptApart(tx, seeks[0]!.player.id, seeks[1].player.id)))
      planPool(
        tx,
        pool,
        seekers.map((each) => (each === due[0] ? { ...each, avoids: [...(each.avoids ?? []), due[1]!.id] } : each)),
      );
    else if (seeks.length === 1 && !seeks[0]!.wantsComputer)
      await planClose(tx, { app: call.app }, seeks[0]!, 'expired');
    // Only a match that the call is part of is told by its answer.
    else await planGame(context, tx, seeks.some(({ id }) => id === askerId) ? call : { app: call.app }, seeks);
  }
}

export async function runDueSeeks(context: Context, app: string, pool: string): Promise<void> {
  const call = { app };
  try {
    await transact(context, call, {
      queue: pool,
      decide: async (tx) => ({ result: await planMatches(context, tx, call, pool) }),
    });
  } catch (error) {
    // The seeks' game cannot be made, as when its module has been taken away, and no later try would do better.
    if (!isCallersFault(error) && !(error instanceof ModuleFault)) throw error;
    await inTransaction(context, call, async (tx) => {
      const seeks = await Promise.all((await readPool(tx, pool)).map(({ id }) => readSeek(tx, id)));
      for (const seek of seeks) if (seek) await planClose(tx, call, seek, 'cancelled');
      return planPool(tx, pool, []);
    });
  }
}
