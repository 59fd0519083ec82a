import type { Schema } from '../../../contract/index.js';
import type { MoveInput, Seat } from '../../../games/module.js';
import { Refusal } from '../../../games/refusal.js';
import { abort, forceAbort, resign } from '../../play/endings.js';
import { computerToMove, isComputersTurn, seatedPeople, type Game, type Hosting } from '../../play/game.js';
import { requireActive } from '../../play/guards.js';
import { join, seatToJoin, startWithoutOpenSeats, withOrigin } from '../../play/joining.js';
import { takeHint } from '../../play/moves.js';
import { askDraw, askUndo, declineOffer } from '../../play/offers.js';
import { hasLapsed, rematch, seatAfter } from '../../play/rematch.js';
import { onlyPerson, requireSeat } from '../../play/seats.js';
import { readGame } from '../../store/games.js';
import type { Call } from '../call.js';
import type { Context } from '../context.js';
import { makeGameToken } from '../tokens/game-tokens.js';
import { joinerOf, ownRequest, seatOfCaller } from '../tokens/seating.js';
import { byPlayer, identify, type Command, type Named } from './acting.js';
import { historyAfter, withAdaptiveRatings } from './adaptive.js';
import { answerOf, runCommand, type Answer } from './answers.js';
import { addGame, changeGame, requireGame, type GameChange } from './change-game.js';
import { playComputers, playComputersMove } from './computer.js';
import { requireRoomForGame } from './game-limits.js';
import { allowHelpIn } from './help.js';
import { move } from './move.js';
import { newGame, newId, onPresentLadder, setupOf, dictionariesToDeal } from './new-game.js';
import { thinkThenCommit } from './think-then-commit.js';

/** Everything that changes a game at a caller's request. */
export class Commands {
  constructor(private readonly context: Context) {}

  create(caller: Call, given: Schema<'CreateGame'>, hosting: Hosting | null = null): Promise<Answer> {
    const { context } = this;
    return runCommand(context, caller, (call) =>
      addGame(context, call, async (_play, tx) => {
        const request = ownRequest(call, given);
        const step = await newGame(context, tx, { ...request, setup: await setupOf(tx, request, hosting) });
        const game = seatedPeople(step.game).reduce((each, seat) => withOrigin(each, seat, call.origin), step.game);
        await requireRoomForGame(tx, call, game);
        return { created: { ...step, game }, viewer: call.token ? seatOfCaller(call, game) : onlyPerson(game) };
      }),
    );
  }

  move(call: Call, id: string, request: Schema<'MoveRequest'>): Promise<Answer> {
    return move(this.context, call, id, request);
  }

  undo(call: Call, id: string, request: Named<Schema<'OfferCommand'>>): Promise<Answer> {
    return this.run(
      call,
      id,
      byPlayer(call, request, request.decline ? (game, seat) => declineOffer(game, seat, 'undo') : askUndo),
    );
  }

  draw(call: Call, id: string, request: Named<Schema<'OfferCommand'>>): Promise<Answer> {
    return this.run(
      call,
      id,
      byPlayer(call, request, request.decline ? (game, seat) => declineOffer(game, seat, 'draw') : askDraw),
    );
  }

  resign(call: Call, id: string, request: Command): Promise<Answer> {
    return this.run(call, id, byPlayer(call, request, resign));
  }

  /** Starts a game of many seats with those who have come. */
  begin(call: Call, id: string, request: Command): Promise<Answer> {
    return this.run(call, id, async (loaded, play, tx) => {
      const { game, seat } = identify(call, loaded, request);
      const dictionaries = await dictionariesToDeal(this.context, tx, game);
      const step = startWithoutOpenSeats(game, requireSeat(seat), { ...play, dictionaries });
      const begun = await withAdaptiveRatings(tx, play.catalog.get(game.type), step.game);
      return { step: { ...step, game: begun }, viewer: seatedPeople(begun)[0]! };
    });
  }

  async abort(call: Call, id: string, request: Named<Schema<'AbortCommand'>>): Promise<Answer> {
    if (request.force && call.token) throw new Refusal('forbidden', 'Only the app can force an abort. Resign instead.');
    return this.run(call, id, (loaded, play) => {
      const { game, seat } = identify(call, request.force ? { ...loaded, bannedSeats: undefined } : loaded, request);
      if (!request.force && seatedPeople(game).length > 0) requireSeat(seat);
      return { step: (request.force ? forceAbort : abort)(game, play), viewer: seat };
    });
  }

  rematch(call: Call, id: string, request: Named<Schema<'RematchCommand'> & { invite?: boolean }>): Promise<Answer> {
    const { swap = true, invite = false } = request;
    return this.run(call, id, async (loaded, play, tx) => {
      const { game, seat } = identify(call, loaded, request);
      const viewerIn = ({ series, players }: Game): Seat | null =>
        seat === null ? null : seatAfter(seat, series.shift - game.series.shift, players.length);
      if (game.rematchId !== null) {
        const existing = requireGame(await readGame(tx, game.rematchId));
        seatOfCaller(call, existing);
        if (!hasLapsed(existing)) return { existing, viewer: viewerIn(existing) };
      }
      const nextId = newId('g');
      const { previous, next } = rematch(game, { seat, swap, invite, nextId }, play);
      const adaptive = historyAfter(game.series.adaptive ?? [], play.catalog.get(game.type), previous.game);
      const series = { ...next.series!, adaptive: adaptive.length > 0 ? adaptive : undefined };
      const setup = await onPresentLadder(tx, next.setup);
      const created = await newGame(this.context, tx, { ...next, setup, series }, nextId);
      await requireRoomForGame(tx, call, created.game);
      return { step: previous, created, viewer: viewerIn(created.game) };
    });
  }

  /** Whoever joins by an invitation is given a token for their seat. */
  async join(call: Call, id: string, request: Schema<'JoinRequest'>): Promise<Answer & { token?: string }> {
    let joined: Game | undefined;
    const answer = await runCommand(this.context, call, async (own) => {
      const committed = await changeGame(this.context, own, id, (game, play) => {
        const { player, seats } = joinerOf(call, game, request);
        const seat = seatToJoin(game, player.id, seats);
        return { step: join(withOrigin(game, seat, call.origin), seat, player, play), viewer: seat };
      });
      joined = committed.game;
      return committed;
    });
    const { viewer } = answer.game;
    const isInvited = call.token?.kind === 'invitation' || request.invitation !== undefined;
    return isInvited && viewer !== null
      ? { ...answer, token: makeGameToken('seat', call.app, joined!, viewer) }
      : answer;
  }

  async computerMove(call: Call, id: string, request: Command): Promise<Answer> {
    const committed = await thinkThenCommit(this.context, call, id, request, {
      thinker(game) {
        requireActive(game);
        if (!isComputersTurn(game)) throw new Refusal('not-computers-turn', 'A person is on turn. Send their move.');
        return computerToMove(game)!;
      },
      apply: (game, _seat, input, play) => ({ step: playComputersMove(game, input, play) }),
    });
    const mover = committed.game.moves.at(-1)?.seat;
    const keepsTurn = (game: Game): boolean => committed.saved && game.turn === mover && !game.round;
    return answerOf(this.context, call, {
      ...committed,
      game: await playComputers(this.context, call, committed.game, keepsTurn),
    });
  }

  async hint(call: Call, id: string, request: Command): Promise<Answer & { hint: MoveInput }> {
    const committed = await thinkThenCommit(this.context, call, id, request, {
      thinker: async (game, seat) => {
        takeHint(game, requireSeat(seat), this.context);
        await allowHelpIn(this.context, call, game, seat);
        return seat!;
      },
      apply: (game, seat, hint, play) => ({ step: takeHint(game, seat!, play), hint }),
    });
    return { ...answerOf(this.context, call, committed), hint: committed.hint ?? {} };
  }

  private run(call: Call, id: string, change: GameChange): Promise<Answer> {
    return runCommand(this.context, call, (own) => changeGame(this.context, own, id, change));
  }
}
