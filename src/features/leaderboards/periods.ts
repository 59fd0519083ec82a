import { PERIOD_UNITS, spanAround, spanOn, type PeriodUnit } from '../../core/play/periods.js';
import type { Context } from '../../core/service/context.js';
import { presentIdOf, zoneOf } from '../../core/service/rooms/settings.js';
import { inTransaction } from '../../core/service/transact.js';
import { cancelDue, scheduleDue } from '../../core/store/due.js';
import { planEventOnce } from '../../core/store/feed.js';
import type { Transaction } from '../../core/store/transaction.js';

/** Only a period in which somebody won has an end to announce. */
export function schedulePeriodEnds(tx: Transaction, room: string | null, zone: string): void {
  for (const unit of PERIOD_UNITS) {
    const { date, end } = spanAround(unit, tx.now(), zone);
    scheduleDue(tx, 'period', `${unit} ${date} ${room ?? ''}`, end);
  }
}

export function endPeriod(context: Context, app: string, id: string): Promise<void> {
  const [, unit, date, named] = /^(\w+) (\S+) (.*)$/s.exec(id)! as unknown as [string, PeriodUnit, string, string];
  return inTransaction(context, { app }, async (tx) => {
    const room = named === '' ? undefined : await presentIdOf(tx, named);
    const { end } = spanOn(unit, date, await zoneOf(tx, room, context.timeZone));
    // The zone has changed since this was scheduled.
    if (end > tx.now()) return scheduleDue(tx, 'period', id, end);
    cancelDue(tx, 'period', id);
    return await planEventOnce(tx, { type: 'period.ended', room, period: { unit, date } });
  });
}
