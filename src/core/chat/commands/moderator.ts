import { planVouch } from '../../service/rooms/moderators.js';
import { inTransaction } from '../../service/transact.js';
import { ChatRefusal } from '../refusals.js';
import type { Reply } from '../replies/reply.js';
import type { ChatRequest } from '../request.js';

type Run = (request: ChatRequest, rest: string) => Promise<Reply>;

/** The request, with its sender noted as the one who moderates. */
export const asModerator = (request: ChatRequest): ChatRequest => ({
  ...request,
  call: { ...request.call, moderator: request.user },
});

export const vouchFor = ({ service, call, room, user }: ChatRequest): Promise<boolean> =>
  inTransaction(service, { app: call.app }, (tx) => planVouch(tx, room.room, user));

/** For an admin's command that reaches the whole community. */
export const moderating =
  (run: Run): Run =>
  async (request, rest) => {
    if (!(await vouchFor(request))) throw new ChatRefusal('forbidden', 'refusal.not-ladder-admin');
    return run(asModerator(request), rest);
  };
