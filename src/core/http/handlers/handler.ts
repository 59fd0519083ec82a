import type { operations } from '../../../contract/index.js';
import type { Call } from '../../service/call.js';
import type { HttpReply } from '../reply.js';

export type OperationId = keyof operations;

type JsonOf<Message> = Message extends { content: { 'application/json': infer Json } } ? Json : never;
type Responses<Id extends OperationId> = operations[Id]['responses'];

/** A request that has been checked against its operation in the contract. */
export interface Incoming<Id extends OperationId> {
  call: Call;
  path: NonNullable<operations[Id]['parameters']['path']>;
  query: NonNullable<operations[Id]['parameters']['query']>;
  body: JsonOf<NonNullable<operations[Id]['requestBody']>>;
  idempotencyKey: string | undefined;
  /** Where callers reach the service, with no slash at the end. */
  baseUrl(): string;
}

type ReplyTo<Id extends OperationId> = HttpReply<JsonOf<Responses<Id>[keyof Responses<Id>]>>;

export type Handlers = { [Id in OperationId]: (incoming: Incoming<Id>) => ReplyTo<Id> | Promise<ReplyTo<Id>> };

export const noContent = (done: Promise<unknown>): Promise<HttpReply<never>> => done.then(() => ({ status: 204 }));
