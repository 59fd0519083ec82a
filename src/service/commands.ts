import { randomBytes } from 'node:crypto';
import type { Schema } from '../contract/index.js';
import { invalidField, Refusal } from '../games/refusal.js';
import { type MoveInput, type Seat, withSeat } from '../games/module.js';
import { unchanged } from '../play/advance.js';
import { abort, forceAbort, resign } from '../play/endings.js';
import {
  awaitsReply,
  computerOnTurn,
  type Game,
  type Hosting,
  type Circumstances,
  type Player,
  seatedPeople,
  type Step,
} from '../play/game.js';
import { requireActive, requireVersion } from '../play/guards.js';
import { makeMove, takeHint } from '../play/moves.js';
import { askDraw, askUndo, declineOffer } from '../play/offers.js';
import { hasLapsed, rematch, seatAcross } from '../play/rematch.js';
import { claimWin, earningOf } from '../play/results.js';
import { type Actor, onlyPerson, optionalSeat, requireSeat } from '../play/seats.js';
import { createGame, type Identity, join, seatToJoin } from '../play/start.js';
import { viewOf } from '../play/view.js';
import { readGame } from '../store/games.js';
import type { Transaction } from '../store/transaction.js';
import { planKnown } from '../store/players.js';
import type { Call } from './call.js';
import { addGame, changeGame, type Deciding, type Decision, noSuchGame, type Outcome } from './change-game.js';
import { computerStep, finishComputerTurn, reserveReply, thinkFor } from './computer.js';
import type { Context } from './context.js';
import { ladderOf } from './rooms.js';
import { planFewestMoves } from './scoring.js';
import { makeSeatToken, seatOfToken } from './seat-tokens.js';
import type { Thinker } from './thinking/pool.js';

/** The game is in the view of whoever acted. */
export interface Answer {
  game: Schema<'Game'>;
  replayed: boolean;
}

/** A request, with the display name that its sender has now, if the caller knows it. */
type Named<Request> = Request & { name?: string };
type Command = Named<Actor & { version?: number }>;

const randomText = (): string => randomBytes(16).toString('base64url');

function newIdentity({ clock }: Transaction): Identity {
  return {
    id: `g_${randomBytes(12).toString('hex')}`,
    seed: randomText(),
    secret: randomText(),
    createdAt: clock.exact(),
  };
}

function planNames(tx: Transaction, players: readonly Player[]): void {
  for (const { id, name } of players) if (id !== undefined) planKnown(tx, id, name);
}

function moveInputOf({ move, action, fromHand }: MoveInput): MoveInput {
  if (move === undefined && action === undefined)
    throw invalidField('/move', 'is required, unless there is an "action".');
  if (move !== undefined && action !== undefined) throw invalidField('/action', 'cannot be sent with a "move".');
  return { move, action, fromHand };
}

/** Everything that changes a game at a caller's request. */
export class Commands {
  constructor(private readonly context: Context) {}

  async create(call: Call, request: Schema<'CreateGame'>, hosting: Hosting | null = null): Promise<Answer> {
    const { allowUndo = true, computerReply = 'auto', clock = null, ranked = true, seed = null, room = null } = request;
    return this.withReply(call, (thinker) =>
      addGame(this.context, call, async ({ tx, moment }) => {
        const ladder = room === null ? null : await ladderOf(tx.store, room);
        const setup = { allowUndo, computerReply, clock, wantsRanked: ranked, seed, room, ladder, hosting };
        const created = createGame({ ...request, setup }, newIdentity(tx), moment());
        reserveReply(thinker, created.game);
        planNames(tx, created.game.players);
        return { created, viewer: onlyPerson(created.game) };
      }),
    );
  }

  async move(call: Call, id: string, request: Named<Schema<'MoveRequest'>>): Promise<Answer> {
    const input = moveInputOf(request);
    return this.asPlayer(call, id, request, (game, seat, moment) => makeMove(game, seat, input, moment));
  }

  undo(call: Call, id: string, request: Named<Schema<'OfferCommand'>>): Promise<Answer> {
    return this.asPlayer(
      call,
      id,
      request,
      request.decline ? (game, seat) => declineOffer(game, seat, 'undo') : askUndo,
    );
  }

  draw(call: Call, id: string, request: Named<Schema<'OfferCommand'>>): Promise<Answer> {
    return this.asPlayer(
      call,
      id,
      request,
      request.decline ? (game, seat) => declineOffer(game, seat, 'draw') : askDraw,
    );
  }

  resign(call: Call, id: string, request: Command): Promise<Answer> {
    return this.asPlayer(call, id, request, resign);
  }

  async abort(call: Call, id: string, request: Named<Schema<'AbortCommand'>>): Promise<Answer> {
    if (request.force && call.token) throw new Refusal('forbidden', 'Only the app can force an abort. Resign instead.');
    return this.command(call, id, request, (game, seat, { moment }) => {
      if (!request.force && seatedPeople(game).length > 0) requireSeat(seat);
      return { step: (request.force ? forceAbort : abort)(game, moment()), viewer: seat };
    });
  }

  rematch(call: Call, id: string, request: Named<Schema<'RematchCommand'> & { invite?: boolean }>): Promise<Answer> {
    const { swap = true, invite = false } = request;
    return this.command(call, id, request, async (game, seat, { tx, moment }) => {
      const viewerIn = (next: Game): Seat | null => (seat === null ? null : seatAcross(seat, game.series, next.series));
      if (game.rematchId !== null) {
        const existing = await readGame(tx.store, game.rematchId);
        if (!existing) throw noSuchGame();
        if (!hasLapsed(existing)) return { existing, viewer: viewerIn(existing) };
      }
      const { previous, next } = rematch(game, { seat, swap, invite }, newIdentity(tx), moment());
      return { step: previous, created: next, viewer: viewerIn(next.game) };
    });
  }

  join(call: Call, id: string, newcomer: Schema<'JoinRequest'>): Promise<Answer> {
    return this.act(call, id, (game, { tx, moment }) => {
      const own = call.token && seatOfToken(call.token, game, { playerId: newcomer.id });
      const player = own === undefined ? newcomer : { ...newcomer, id: game.players[own].reservedFor };
      const seat = seatToJoin(game, player.id, own === undefined ? undefined : [own]);
      const step = join(game, seat, player, moment());
      planNames(tx, [step.game.players[seat]]);
      return { step, viewer: seat };
    });
  }

  claim(call: Call, id: string, signer: Schema<'ClaimRequest'>): Promise<Answer> {
    return this.act(call, id, (game, { tx }) => {
      const { seat, ...step } = claimWin(game, signer);
      planNames(tx, [step.game.players[seat]]);
      planFewestMoves(tx, step.game, earningOf(step.game, seat));
      return { step, viewer: seat };
    });
  }

  computerMove(call: Call, id: string, request: Command): Promise<Answer> {
    const { context } = this;
    return context.pool.lend(call, async (thinker) => {
      const outcome = await changeGame(context, call, id, async (game, deciding) => {
        const viewer = this.seatFor(call, game, request);
        requireActive(game);
        if (!computerOnTurn(game)) throw new Refusal('not-computers-turn', 'A person is on turn. Send their move.');
        return { step: await computerStep(context, thinker, game, deciding), viewer };
      });
      if (outcome.replayed) return this.answer(outcome);
      const { game } = outcome;
      return this.answer({
        ...outcome,
        game: await finishComputerTurn(context, call, thinker, game, game.moves.at(-1)!.seat),
      });
    });
  }

  hint(call: Call, id: string, request: Command): Promise<Answer & { hint: MoveInput }> {
    const { context } = this;
    return context.pool.lend(call, async (thinker) => {
      const outcome = await changeGame(context, call, id, async (game) => {
        const seat = requireSeat(this.seatFor(call, game, request));
        return { step: takeHint(game, seat), viewer: seat, hint: await thinkFor(context, thinker, game, seat, 'hint') };
      });
      return { ...this.answer(outcome), hint: outcome.hint! };
    });
  }

  async token(call: Call, id: string, actor: Actor): Promise<{ token: string; seat: Seat; replayed: boolean }> {
    const { game, viewer, replayed } = await changeGame(this.context, call, id, (current) => ({
      step: unchanged(current),
      viewer: requireSeat(optionalSeat(current, actor)),
    }));
    return { token: makeSeatToken(call.app, game, viewer!), seat: viewer!, replayed };
  }

  private seatFor({ token }: Call, game: Game, request: Command): Seat | null {
    const seat = token ? seatOfToken(token, game, request) : optionalSeat(game, request);
    requireVersion(game, request.version);
    return seat;
  }

  private asPlayer(
    call: Call,
    id: string,
    request: Command,
    play: (game: Game, seat: Seat, moment: Circumstances) => Step,
  ): Promise<Answer> {
    return this.command(call, id, request, (game, seat, { moment }) => ({
      step: play(game, requireSeat(seat), moment()),
      viewer: seat,
    }));
  }

  private command(
    call: Call,
    id: string,
    request: Command,
    decide: (game: Game, seat: Seat | null, deciding: Deciding) => Decision | Promise<Decision>,
  ): Promise<Answer> {
    return this.act(call, id, (game, deciding) => {
      const seat = this.seatFor(call, game, request);
      const { name } = request;
      if (seat === null || name === undefined || name === game.players[seat].name) return decide(game, seat, deciding);
      const renamed = { ...game.players[seat], name };
      planNames(deciding.tx, [renamed]);
      return decide({ ...game, players: withSeat(game.players, seat, renamed) }, seat, deciding);
    });
  }

  private act(
    call: Call,
    id: string,
    decide: (game: Game, deciding: Deciding) => Decision | Promise<Decision>,
  ): Promise<Answer> {
    return this.withReply(call, (thinker) =>
      changeGame(this.context, call, id, async (game, deciding) => {
        const decision = await decide(game, deciding);
        const next = decision.created ?? decision.step;
        if (next) reserveReply(thinker, next.game);
        return decision;
      }),
    );
  }

  private withReply(call: Call, write: (thinker: Thinker) => Promise<Outcome>): Promise<Answer> {
    return this.context.pool.lend(call, async (thinker) => {
      const outcome = await write(thinker);
      const { game } = outcome;
      if (!outcome.saved || !awaitsReply(game)) return this.answer(outcome);
      const replied = await finishComputerTurn(this.context, call, thinker, game, computerOnTurn(game)!.seat);
      return this.answer({ ...outcome, game: replied });
    });
  }

  private answer({ game, viewer, replayed }: Outcome): Answer {
    return { game: viewOf(game, viewer, this.context.publicUrl), replayed };
  }
}
