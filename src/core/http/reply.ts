import { STATUS_CODES } from 'node:http';
import type { Schema } from '../../contract/index.js';
import type { Refusal } from '../../games/refusal.js';
import { statusOf } from './statuses.js';

/** A handler's answer: `json` as the contract types it, or `content` of a `mediaType`. */
export interface HttpReply<Json = unknown> {
  /** 200 by default. */
  status?: number;
  json?: Json;
  content?: string | Buffer;
  mediaType?: string;
  headers?: Record<string, string>;
  replayed?: boolean;
}

const HEADERS_BY_STATUS: Record<number, Record<string, string>> = {
  401: { 'WWW-Authenticate': 'Bearer' },
  429: { 'Retry-After': '1' },
  503: { 'Retry-After': '1' },
};

export function problemReply({ code, message, facts }: Refusal, requestId: string): HttpReply<Schema<'Problem'>> {
  const status = statusOf(code);
  return {
    status,
    mediaType: 'application/problem+json',
    headers: HEADERS_BY_STATUS[status],
    json: {
      type: 'about:blank',
      title: STATUS_CODES[status]!,
      status,
      code: code as Schema<'ProblemCode'>,
      detail: message,
      requestId,
      ...facts,
    },
  };
}
