import { spanAround } from '../../core/play/periods.js';
import type { Context } from '../../core/service/context.js';
import { ladderOf, presentIdOf, stableIdOf } from '../../core/service/rooms/settings.js';
import { inTransaction } from '../../core/service/transact.js';
import { cancelDue, scheduleDue } from '../../core/store/due.js';
import type { Keys } from '../../core/store/keys.js';
import { readRoom } from '../../core/store/rooms.js';
import type { Transaction } from '../../core/store/transaction.js';
import { planTurn } from './service.js';

// Seasons that turn by themselves. A ladder's due work goes by its stable id, and a note says when and where.

interface NextTurn {
  at: number;
  /** The room whose settings ask for it. */
  room: string;
  /** The chat in which they were set. A ladder may be a whole server, in which nothing can be posted. */
  announceIn?: string;
}

const turnKey = (keys: Keys, ladder: string): string => keys.named('season-turn', ladder);

const readTurn = async (tx: Transaction, ladder: string): Promise<NextTurn | null> =>
  JSON.parse((await tx.get(turnKey(tx.keys, ladder))) ?? 'null') as NextTurn | null;

function nextStart(length: 'month' | 'quarter', now: number, zone: string): number {
  let month = spanAround('month', now, zone);
  while (length === 'quarter' && Number(month.date.slice(5, 7)) % 3 !== 0) month = spanAround('month', month.end, zone);
  return month.end;
}

function planNoTurn(tx: Transaction, ladder: string): false {
  tx.del(turnKey(tx.keys, ladder));
  cancelDue(tx, 'season', ladder);
  return false;
}

/** Schedules the room's next turn, or cancels it, as its settings now say. Gives whether there is one. */
export async function planCalendar(context: Context, tx: Transaction, room: string, chat?: string): Promise<boolean> {
  const { seasons, timeZone, stableId: ladder = room } = await readRoom(tx, room);
  if (!seasons || (await ladderOf(tx, room)) !== ladder) return planNoTurn(tx, ladder);
  const at = nextStart(seasons, tx.now(), timeZone ?? context.timeZone);
  const announceIn = chat ?? (await readTurn(tx, ladder))?.announceIn;
  tx.set(turnKey(tx.keys, ladder), JSON.stringify({ at, room, announceIn } satisfies NextTurn));
  scheduleDue(tx, 'season', ladder, at);
  return true;
}

export async function turnWhenDue(context: Context, app: string, ladder: string): Promise<void> {
  await inTransaction(context, { app }, async (tx) => {
    const turn = await readTurn(tx, ladder);
    if (!turn) return planNoTurn(tx, ladder);
    if (turn.at > tx.now()) return scheduleDue(tx, 'season', ladder, turn.at);
    const room = (await stableIdOf(tx, turn.room)) === ladder ? turn.room : await presentIdOf(tx, turn.room);
    if (!(await planCalendar(context, tx, room))) return planNoTurn(tx, ladder);
    const chat = await presentIdOf(tx, turn.announceIn ?? room);
    return planTurn(tx, { app }, (await ladderOf(tx, chat)) === ladder ? chat : room);
  });
}
