import { spanAround, spanOn } from '../../core/play/periods.js';
import type { Context } from '../../core/service/context.js';
import { presentIdOf } from '../../core/service/rooms/settings.js';
import { inTransaction } from '../../core/service/transact.js';
import { cancelDue, scheduleDue } from '../../core/store/due.js';
import { planEventOnce } from '../../core/store/feed.js';
import type { Transaction } from '../../core/store/transaction.js';

/** A room that has stopped playing stops hearing of it. */
const MORNINGS_FOR_A_ROOM = 3;

/** With no room it is the app's own, which schedules the next when it comes. */
export function scheduleMornings(tx: Transaction, zone: string, room?: string): void {
  let day = spanAround('day', tx.now(), zone);
  for (let count = room === undefined ? 1 : MORNINGS_FOR_A_ROOM; count > 0; count--) {
    day = spanAround('day', day.end, zone);
    scheduleDue(tx, 'morning', `${day.date} ${room ?? ''}`, day.start);
  }
}

export function beginDay(context: Context, app: string, id: string): Promise<void> {
  const [date, named] = [id.slice(0, id.indexOf(' ')), id.slice(id.indexOf(' ') + 1)];
  return inTransaction(context, { app }, async (tx) => {
    const room = named === '' ? undefined : await presentIdOf(tx, named);
    const { start, end } = spanOn('day', date, context.timeZone);
    // The zone has changed since this was scheduled.
    if (start > tx.now()) return scheduleDue(tx, 'morning', id, start);
    cancelDue(tx, 'morning', id);
    if (room === undefined) scheduleMornings(tx, context.timeZone);
    if (end > tx.now()) await planEventOnce(tx, { type: 'daily.started', room, date });
  });
}
