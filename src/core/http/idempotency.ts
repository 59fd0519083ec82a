import { invalidField } from '../../games/refusal.js';
import type { Call, Idempotency } from '../service/call.js';
import { digest } from '../store/receipts.js';

const MAX_KEY_LENGTH = 255;

/** The header is a quoted string by its standard, and bare as most people send it. */
export function readIdempotencyKey(header: string | undefined): string | undefined {
  if (header === undefined) return undefined;
  const key = /^"(.*)"$/.exec(header)?.[1]?.replace(/\\(["\\])/g, '$1') ?? header;
  if (key === '' || key.length > MAX_KEY_LENGTH) {
    throw invalidField('/Idempotency-Key', `must be 1 to ${MAX_KEY_LENGTH} characters.`);
  }
  return key;
}

function inKeyOrder(_key: string, value: unknown): unknown {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([first], [second]) => (first < second ? -1 : 1)));
}

/** A request is the same one whatever its spacing and the order of its fields. */
export function idempotencyOf({ token, admin }: Call, key: string, request: unknown): Idempotency {
  return {
    key: `http ${(token ?? admin)?.text ?? 'app'} ${key}`,
    fingerprint: digest(JSON.stringify(request, inKeyOrder)),
  };
}
