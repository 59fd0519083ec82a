import type { Schema } from '../../../contract/index.js';
import type { Seat } from '../../../games/module.js';
import { invalidField, Refusal } from '../../../games/refusal.js';
import { admitPlayer } from '../../feature.js';
import { unchanged } from '../../play/advance.js';
import { iso, type Game } from '../../play/game.js';
import { optionalSeat, requireSeat } from '../../play/seats.js';
import { readGame } from '../../store/games.js';
import { planKnown, readName } from '../../store/players.js';
import type { Call } from '../call.js';
import type { Context } from '../context.js';
import { changeGame, requireGame } from '../games/change-game.js';
import { randomText } from '../games/new-game.js';
import { saveStep } from '../games/save-step.js';
import { presentIdOf } from '../rooms/settings.js';
import { inTransaction, transact } from '../transact.js';
import { makeGameToken, seatNamedBy } from './game-tokens.js';
import { seatOfCaller } from './seating.js';
import { badToken, encoded, isSigned, sign } from './token.js';

const PLAYER_TOKEN_MS = 30 * 86_400_000;

/** An invitation to a reserved seat lets its holder join as that player, so only the app makes one. */
function seatToInvite({ token }: Call, { players }: Game, { playerId, seat }: Schema<'TokenRequest'>): Seat {
  const found = players.findIndex(
    ({ open, reservedFor }, each) => open && (seat ?? each) === each && (playerId ?? reservedFor) === reservedFor,
  );
  if (found < 0)
    throw new Refusal('seat-taken', 'An invitation needs an open seat. Create the game with {"open": true}.');
  if (token && players[found]!.reservedFor !== undefined)
    throw new Refusal('forbidden', 'That seat is kept for another player.');
  return found;
}

export class Tokens {
  constructor(private readonly context: Context) {}

  async forGame(
    call: Call,
    id: string,
    request: Schema<'TokenRequest'>,
  ): Promise<{ token: string; seat: Seat; replayed: boolean }> {
    const { kind = 'seat' } = request;
    if (call.token && kind === 'seat')
      throw new Refusal('forbidden', 'Only the app can make a seat token. Ask for an "invitation".');
    if (kind === 'watch' && (request.seat ?? request.playerId) !== undefined)
      throw invalidField('/kind', 'names no seat when it is "watch".');
    const { game, viewer, replayed } = await changeGame(this.context, call, id, (current) => {
      seatOfCaller(call, current);
      const seatOf = {
        seat: () => requireSeat(optionalSeat(current, request)),
        invitation: () => seatToInvite(call, current, request),
        watch: () => 0,
      };
      return { step: unchanged(current), viewer: seatOf[kind]() };
    });
    return { token: makeGameToken(kind, call.app, game, viewer!), seat: viewer!, replayed };
  }

  /** The rounds that follow get the new secret too, so that a new token opens them as before. */
  async revokeForGame(call: Call, id: string): Promise<void> {
    const secret = randomText();
    for (let next: string | null = id; next !== null;) {
      const round: string = next;
      next = await transact<string | null, Game | null>(this.context, call, {
        queue: round,
        load: (tx) => readGame(tx, round),
        decide: async (tx, stored) => {
          if (!stored && round !== id) return { result: null };
          const game = requireGame(stored);
          await saveStep(this.context, tx, call, game, unchanged({ ...game, series: { ...game.series, secret } }));
          return { result: game.rematchId };
        },
      });
    }
  }

  forPlayer(
    call: Call,
    id: string,
    { name, room }: Schema<'PlayerTokenRequest'>,
  ): Promise<{ token: string; expiresAt: string; replayed: boolean }> {
    const { context } = this;
    const made = (
      secret: string,
      expiresAt: number,
      replayed: boolean,
    ): { token: string; expiresAt: string; replayed: boolean } => {
      const claim = `player.${call.app}.${encoded(id)}.${encoded(room ?? '')}.${expiresAt}`;
      return { token: `${claim}.${sign(secret, claim)}`, expiresAt: iso(expiresAt), replayed };
    };
    return transact(this.context, call, {
      load: (tx) => tx.get(tx.keys.tokenSecret(id)),
      // A token that has been revoked since is given again as it now is: of no use.
      replay: ({ value }, secret) => made(secret ?? randomText(), value as number, true),
      async decide(tx, held) {
        await admitPlayer(context, tx, id, room ?? null);
        const [secret, expiresAt] = [held ?? randomText(), tx.now() + PLAYER_TOKEN_MS];
        tx.set(tx.keys.tokenSecret(id), secret, PLAYER_TOKEN_MS);
        planKnown(tx, id, name);
        return { result: made(secret, expiresAt, false), receipt: { value: expiresAt } };
      },
    });
  }

  revokeForPlayer(call: Call, id: string): Promise<void> {
    return inTransaction(this.context, call, (tx) => tx.del(tx.keys.tokenSecret(id)));
  }

  /** A game's token needs this only for a request that touches no game by which it could be checked. */
  async verify({ token }: Call): Promise<void> {
    if (!token) return;
    const store = this.context.store(token.app);
    if (token.kind !== 'player') {
      const game = await readGame(store, token.gameId);
      if (!game) throw badToken();
      return void seatNamedBy(token, game);
    }
    const { playerId, text, expiresAt } = token;
    const [secret, name, now, room] = await Promise.all([
      store.get(store.keys.tokenSecret(playerId)),
      readName(store, playerId),
      store.now(),
      token.room && presentIdOf(store, token.room),
    ]);
    if (secret === null || expiresAt <= now || !isSigned(secret, text.slice(0, text.lastIndexOf('.')), token))
      throw badToken();
    Object.assign(token, { name: name || undefined, room });
  }
}
