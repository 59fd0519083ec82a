import { isOfficial, type Game } from '../../core/play/game.js';
import type { Call } from '../../core/service/call.js';
import type { Keys } from '../../core/store/keys.js';
import { digest } from '../../core/store/receipts.js';
import type { Transaction } from '../../core/store/transaction.js';
import { Refusal } from '../../games/refusal.js';
import { areKeptApart, requireNotKeptOut } from './store.js';

const DAY_MS = 86_400_000;
/** Challenges in a day that nobody took: to one player, and to all together. */
const MOST_UNTAKEN = { toOne: 3, toAll: 20 };

/** The other player is a digest, so that erasing them need not find it. */
type Challenge = [other: string, at: number];

export const challengesKey = (keys: Keys, playerId: string): string => keys.named('challenges-of', playerId);

async function readChallenges(tx: Transaction, playerId: string): Promise<Challenge[]> {
  const all = JSON.parse((await tx.get(challengesKey(tx.keys, playerId))) ?? '[]') as Challenge[];
  return all.filter(([, at]) => at > tx.now() - DAY_MS);
}

async function planChallenge(tx: Transaction, playerId: string, otherId: string): Promise<void> {
  const [made, other] = [await readChallenges(tx, playerId), digest(otherId)];
  const isPestering = made.filter(([each]) => each === other).length >= MOST_UNTAKEN.toOne;
  if (isPestering || made.length >= MOST_UNTAKEN.toAll) {
    const limit = isPestering ? MOST_UNTAKEN.toOne : MOST_UNTAKEN.toAll;
    throw new Refusal('too-many-challenges', `${limit} of your challenges were not taken today. Offer an open seat.`, {
      limit,
    });
  }
  tx.set(challengesKey(tx.keys, playerId), JSON.stringify([...made, [other, tx.now()]]), DAY_MS);
}

/** Two who agree to play are pestering each other no more. */
async function planForgive(tx: Transaction, playerId: string, otherIds: readonly string[]): Promise<void> {
  const [made, others] = [await readChallenges(tx, playerId), otherIds.map(digest)];
  const rest = made.filter(([other]) => !others.includes(other));
  if (rest.length < made.length) tx.set(challengesKey(tx.keys, playerId), JSON.stringify(rest), DAY_MS);
}

async function requireNotApart(tx: Transaction, playerId: string, otherIds: readonly string[]): Promise<void> {
  const apart = await Promise.all(otherIds.map((id) => areKeptApart(tx, playerId, id)));
  if (apart.includes(true))
    throw new Refusal('blocked', 'One of those players has blocked the other. Play somebody else.');
}

const seatedIds = ({ players }: Game): string[] => players.flatMap(({ id }) => id ?? []);

/** A block holds for every challenge. The limit is for the app's users, since the app answers for its own calls. */
async function checkNewGame(tx: Transaction, call: Call, game: Game): Promise<void> {
  const userId = call.sender?.id ?? (call.token?.kind === 'player' ? call.token.playerId : undefined);
  const isByUser = userId !== undefined || call.token !== undefined;
  const seated = seatedIds(game);
  const invited = game.players.flatMap(({ reservedFor }) => reservedFor ?? []);
  // A user's rematch can seat the other player with no invitation.
  const others = isByUser && game.series.round > 1 ? [...seated, ...invited] : invited;
  await Promise.all(
    seated.map((id) =>
      requireNotApart(
        tx,
        id,
        others.filter((other) => other !== id),
      ),
    ),
  );
  const challengerId = userId ?? seated[0];
  if (isByUser && challengerId !== undefined) for (const id of invited) await planChallenge(tx, challengerId, id);
}

async function checkJoin(tx: Transaction, before: Game, game: Game): Promise<void> {
  const seated = seatedIds(before);
  const joinerId = seatedIds(game).find((id) => !seated.includes(id));
  if (joinerId === undefined) return;
  await Promise.all([
    requireNotApart(tx, joinerId, seated),
    requireNotKeptOut(tx, game.id, joinerId),
    planForgive(tx, joinerId, seated),
    ...seated.map((id) => planForgive(tx, id, [joinerId])),
  ]);
}

export function checkSeating(tx: Transaction, call: Call, before: Game | null, game: Game): Promise<void> | undefined {
  if (!before) return isOfficial(game) ? undefined : checkNewGame(tx, call, game);
  return before.status === 'waiting' && before.players !== game.players ? checkJoin(tx, before, game) : undefined;
}
