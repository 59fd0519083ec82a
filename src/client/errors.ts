import type { Schema } from '../contract/index.js';

/** An answer that is not a success. */
export class ParlorError extends Error {
  override readonly name: string = 'ParlorError';
  readonly status: number;
  /** `code` and `problem` are absent if the answer came from something else, such as a proxy. */
  readonly code?: Schema<'Problem'>['code'];
  readonly problem?: Schema<'Problem'>;

  constructor(status: number, body: unknown) {
    const problem = typeof body === 'object' && body && 'code' in body ? (body as Schema<'Problem'>) : undefined;
    super(problem?.detail ?? `The answer had status ${status}, and did not come from Parlor.`);
    this.status = status;
    this.code = problem?.code;
    this.problem = problem;
  }
}

/** The data of a call, for those who would rather catch a `ParlorError` than check `error`. */
export async function unwrap<Data>(call: Promise<{ data?: Data; error?: unknown; response: Response }>): Promise<Data> {
  const { data, error, response } = await call;
  if (!response.ok) throw new ParlorError(response.status, error);
  return data as Data;
}
