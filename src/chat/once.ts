import type { Schema } from '../contract/index.js';
import { isCallersFault, type Refusal } from '../games/refusal.js';
import type { RichText } from '../render/rich-text.js';
import type { Idempotency } from '../service/call.js';
import { digest, type Receipt } from '../store/receipts.js';
import { refusalOutcome } from './present.js';
import type { Deed, Outcome, Visit } from './visit.js';

/** What a receipt's note holds. A look-up has neither, and is simply answered again. */
interface Note {
  deed?: Deed;
  refusal?: { code: string; text: RichText };
}

/** An event is its id alone: a message that comes again with other text, as after an edit, is still a repeat. */
export function eventIdempotency(room: string, { eventId, user }: Schema<'ChatInput'>): Idempotency | undefined {
  return eventId === undefined
    ? undefined
    : { key: `chat ${JSON.stringify([room, user.id, eventId])}`, fingerprint: '' };
}

export function headerIdempotency(room: string, input: Schema<'ChatInput'>, key?: string): Idempotency | undefined {
  const { eventId, user, text, button, opponent } = input;
  const request = JSON.stringify([room, eventId, user.id, text, button, opponent?.id]);
  return key === undefined ? undefined : { key: `chat-header ${key}`, fingerprint: digest(request) };
}

/** The rest are the service's troubles or the bot's mistakes, and are for the bot to see. */
const isForUser = (error: unknown): error is Refusal =>
  isCallersFault(error) && error.code !== 'idempotency-key-reused';

async function orRefusal(visit: Visit, work: () => Promise<Outcome>): Promise<Outcome> {
  try {
    return await work();
  } catch (error) {
    if (isForUser(error)) return refusalOutcome(visit, error);
    throw error;
  }
}

async function recalled({ service, call }: Visit, receipt: Receipt, again: () => Promise<Outcome>): Promise<Outcome> {
  const { deed, refusal } = JSON.parse(receipt.note ?? '{}') as Note;
  if (refusal) return { kind: 'refusal', ...refusal };
  if (!deed) return again();
  const game = await service.games.read(call, receipt.gameId!);
  return { kind: 'deed', code: deed, game, hint: receipt.hint, replayed: true };
}

/**
 * Runs an input unless its key has been used. A refusal uses the key up too: otherwise a move that came out of turn
 * would be played when it is delivered again. `earlier` is the receipt that was there when the input arrived.
 */
export async function once(
  visit: Visit,
  earlier: Receipt | null,
  work: () => Promise<Outcome>,
): Promise<{ outcome: Outcome; replayed: boolean }> {
  let receipt = earlier;
  if (!receipt) {
    const { service, call } = visit;
    const outcome = await orRefusal(visit, work);
    if (outcome.kind === 'deed') return { outcome, replayed: outcome.replayed };
    const note: Note = outcome.kind === 'refusal' ? { refusal: { code: outcome.code, text: outcome.text } } : {};
    const idempotency = call.idempotency && { ...call.idempotency, note: JSON.stringify(note) };
    receipt = await service.receipts.keep({ ...call, idempotency });
    if (!receipt) return { outcome, replayed: false };
  }
  const found = receipt;
  return { outcome: await orRefusal(visit, () => recalled(visit, found, work)), replayed: true };
}
