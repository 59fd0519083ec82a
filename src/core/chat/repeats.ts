import type { Schema } from '../../contract/index.js';
import { isCallersFault, Refusal } from '../../games/refusal.js';
import type { RichText } from '../render/rich-text.js';
import type { Call, Idempotency } from '../service/call.js';
import { digest, type Receipt } from '../store/receipts.js';
import { ChatGame } from './chat-game.js';
import { refusalReply } from './replies/refusal-reply.js';
import type { ChangeCode, RefusalReply, Reply } from './replies/reply.js';
import type { ChatRequest } from './request.js';

/** What a receipt says of its input. A look-up has none of these, and is simply answered again. */
interface Note {
  change?: ChangeCode;
  said?: { code: string; text: RichText };
  refusal?: Omit<RefusalReply, 'kind'>;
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

export function callNoting({ call, user, opponent }: ChatRequest, note: Note, named: string[] = []): Call {
  const quotesSomebody = (note.said ?? note.refusal)?.text.some((span) => span.quoted);
  return {
    ...call,
    idempotency: call.idempotency && {
      ...call.idempotency,
      note: JSON.stringify(note),
      playerIds: quotesSomebody ? [user.id, ...(opponent ? [opponent.id] : []), ...named] : undefined,
    },
  };
}

const noteIn = ({ note = '{}' }: Receipt): Note => JSON.parse(note) as Note;

const isBusy = (code: string): boolean => code === 'overloaded';

/** The rest are the store's troubles or the bot's mistakes, and are for the bot to see. */
const isForUser = (error: unknown): error is Refusal =>
  error instanceof Refusal &&
  (isBusy(error.code) || (isCallersFault(error) && error.code !== 'idempotency-key-reused'));

async function orRefusal(request: ChatRequest, work: () => Promise<Reply>): Promise<Reply> {
  try {
    return await work();
  } catch (error) {
    if (isForUser(error)) return refusalReply(request, error);
    throw error;
  }
}

async function recalled({ service, call }: ChatRequest, receipt: Receipt, again: () => Promise<Reply>): Promise<Reply> {
  const { change, said, refusal } = noteIn(receipt);
  if (refusal) return { kind: 'refusal', ...refusal };
  if (said) return { kind: 'text', ...said };
  if (!change) return again();
  const game = new ChatGame(service, await service.games.views({ ...call, cache: undefined }, receipt.gameId!));
  return { kind: 'change', code: change, game, hint: receipt.hint, replayed: true };
}

function noteOf(reply: Reply): Note {
  if (reply.kind === 'text' && reply.change) return { said: { code: reply.code, text: reply.text } };
  if (reply.kind !== 'refusal') return {};
  const { kind: _, ...refusal } = reply;
  return { refusal };
}

/**
 * Runs an input unless its key has been used. A refusal uses the key up too: otherwise a move that came out of turn
 * would be played when it is delivered again. `earlier` is the receipt that was there when the input arrived.
 */
export async function runUnlessRepeated(
  request: ChatRequest,
  earlier: Receipt | null,
  work: () => Promise<Reply>,
): Promise<{ reply: Reply; replayed: boolean }> {
  let receipt = earlier;
  if (!receipt) {
    const reply = await orRefusal(request, work);
    if (reply.kind === 'change') return { reply, replayed: reply.replayed };
    if (reply.kind === 'refusal' && isBusy(reply.code)) return { reply, replayed: false };
    receipt = await request.service.receipts.keep(callNoting(request, noteOf(reply)));
    // The receipt that is found may be the one that the command itself has just left.
    if ('change' in reply && reply.change) return { reply, replayed: reply.change.replayed };
    if (!receipt) return { reply, replayed: false };
  }
  const found = receipt;
  return { reply: await orRefusal(request, () => recalled(request, found, work)), replayed: true };
}
