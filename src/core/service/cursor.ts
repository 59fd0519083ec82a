import { invalidField } from '../../games/refusal.js';

export const makeCursor = (text: string): string => Buffer.from(text).toString('base64url');

/** The groups of `shape` in the cursor's text. */
export function parseCursor(cursor: string, shape: RegExp): string[] {
  const parts = shape.exec(Buffer.from(cursor, 'base64url').toString());
  if (!parts) throw invalidField('/cursor', 'must be the nextCursor of an earlier page, unchanged.');
  return parts.slice(1);
}
