import { Refusal } from '../../../games/refusal.js';
import { iso } from '../../play/game.js';
import type { Reader } from '../../store/app-store.js';
import type { Keys } from '../../store/keys.js';
import type { Transaction } from '../../store/transaction.js';
import type { Call } from '../call.js';
import type { Context } from '../context.js';
import { randomText } from '../games/new-game.js';
import { planModerator, readModerator } from '../rooms/moderators.js';
import { ladderOf, presentIdOf } from '../rooms/settings.js';
import { transact } from '../transact.js';
import { badToken, encoded, isSigned, sign } from './token.js';

const ADMIN_TOKEN_MS = 86_400_000;
/** Stands for a ladder in a token for the whole app. */
const WHOLE_APP = '';

const scopeOf = async (reader: Reader, room: string | undefined): Promise<string> =>
  room === undefined ? WHOLE_APP : ladderOf(reader, room);

const secretKey = (keys: Keys, scope: string): string => keys.named('admin-secret', scope);

/** `planMore` adds writes to the commit that makes it. */
export function makeAdminToken(
  context: Context,
  call: Call,
  room: string | undefined,
  planMore: (tx: Transaction) => Promise<void>,
): Promise<{ token: string; expiresAt: string; replayed: boolean }> {
  const { app, moderator } = call;
  const made = (secret: string, expiresAt: number): { token: string; expiresAt: string } => {
    const claim = `admin.${app}.${encoded(moderator?.id ?? '')}.${encoded(room ?? '')}.${expiresAt}`;
    return { token: `${claim}.${sign(secret, claim)}`, expiresAt: iso(expiresAt) };
  };
  return transact(context, call, {
    async load(tx) {
      const scope = await scopeOf(tx, room);
      return { scope, secret: (await tx.get(secretKey(tx.keys, scope))) ?? randomText() };
    },
    replay: ({ value }, { secret }) => ({ ...made(secret, value as number), replayed: true }),
    async decide(tx, { scope, secret }) {
      const expiresAt = tx.now() + ADMIN_TOKEN_MS;
      tx.set(secretKey(tx.keys, scope), secret, ADMIN_TOKEN_MS);
      if (moderator) planModerator(tx, scope, (await readModerator(tx, scope, moderator.id)) ?? moderator);
      await planMore(tx);
      return { result: { ...made(secret, expiresAt), replayed: false as boolean }, receipt: { value: expiresAt } };
    },
  });
}

export async function planRevokeAdminTokens(tx: Transaction, room: string | undefined): Promise<void> {
  tx.del(secretKey(tx.keys, await scopeOf(tx, room)));
}

/**
 * Fills in the token's room as it is now, and the call's moderator. The secret is the community's, so the token ends when
 * its room leaves that community.
 */
export async function verifyAdmin(context: Context, call: Call): Promise<void> {
  const [store, admin] = [context.store(call.app), call.admin!];
  const room = admin.room && (await presentIdOf(store, admin.room));
  const scope = await scopeOf(store, room);
  const [secret, now, moderator] = await Promise.all([
    store.get(secretKey(store.keys, scope)),
    store.now(),
    admin.by === undefined ? undefined : readModerator(store, scope, admin.by),
  ]);
  const claim = admin.text.slice(0, admin.text.lastIndexOf('.'));
  if (secret === null || moderator === null || admin.expiresAt <= now || !isSigned(secret, claim, admin))
    throw badToken();
  admin.room = room;
  call.moderator = moderator;
}

/** For the admin token of one community, a refusal of any room outside it. */
export async function requireOwnCommunity(reader: Reader, { admin }: Call, room: string | null): Promise<void> {
  if (admin?.room === undefined) return;
  const [own, theirs] = await Promise.all([ladderOf(reader, admin.room), room && ladderOf(reader, room)]);
  if (own !== theirs) throw new Refusal('forbidden', 'This token is for another community.');
}
