import type { Call } from '../service/call.js';
import type { Service } from '../service/index.js';
import { requireOwnCommunity } from '../service/tokens/admin-tokens.js';
import type { Operation } from './contract.js';

type Fields = Record<string, unknown>;

/**
 * Holds the admin token of one community to that community. A request that leaves its `room` out would act on the whole
 * app, so it is given the token's. An operation with no `room` at all must check for itself.
 */
export async function confineAdmin(
  service: Service,
  call: Call,
  { parameters, body: schema }: Operation,
  request: { path: unknown; query: unknown; body: unknown },
): Promise<void> {
  if (call.admin?.room === undefined) return;
  const place = parameters.find(({ name }) => name === 'room')?.in ?? (schema?.properties?.room && 'body');
  if (place === undefined || place === 'header') return;
  const fields = request[place] as Fields;
  fields.room ??= call.admin.room;
  await requireOwnCommunity(service.store(call.app), call, fields.room as string);
}
