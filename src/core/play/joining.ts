import { seatsUpTo, withSeat, type GameModule, type Seat } from '../../games/module.js';
import { Refusal } from '../../games/refusal.js';
import { revised } from './advance.js';
import { hostOf, isOfficial, type Game, type Origin, type PlayContext, type Player, type Step } from './game.js';
import { requireActive, requireUnfinished } from './guards.js';
import { firstSeatOf, seatAfter } from './rematch.js';
import { isOpenToAll, maxSeatsOf } from './seats.js';
import { createGame, startIfSeated } from './start.js';

/** The open seat for a newcomer: the one kept for them, else one kept for nobody. */
export function seatToJoin(game: Game, id: string | undefined, among = seatsUpTo(game.players.length)): Seat {
  requireUnfinished(game);
  const open = among.filter((seat) => game.players[seat]?.open);
  const keptFor = (wanted: string | undefined): Seat | undefined =>
    open.find((seat) => game.players[seat]!.reservedFor === wanted);
  const seat = keptFor(id) ?? keptFor(undefined);
  if (seat !== undefined) return seat;
  const why = open.length > 0 ? 'The open seat is reserved for another player.' : 'No seat is open.';
  throw new Refusal('seat-taken', `${why} Start a game of your own.`);
}

export function join(game: Game, seat: Seat, { id, name }: Player, context: PlayContext): Step {
  const held = game.players[seat]!;
  const player = { id, name: name ?? (held.reservedFor === undefined ? undefined : held.name) };
  return startIfSeated(revised(game, { players: withSeat(game.players, seat, player) }), [], context);
}

export function isNewcomer(game: Game, module: GameModule, id: string): boolean {
  return isOpenToAll(module, game.options) && !isOfficial(game) && !game.players.some((player) => player.id === id);
}

/** The game with one more seat, which is kept only if the newcomer's move is good. */
export function withNewcomer(game: Game, module: GameModule, player: Player): Game {
  requireActive(game);
  const most = maxSeatsOf(module, game.options);
  if (game.players.length >= most) throw new Refusal('seat-taken', `All ${most} seats are taken. Join the next game.`);
  return {
    ...game,
    players: [...game.players, player],
    teams: module.teams?.(game.options, game.players.length + 1),
    hasMoved: [...game.hasMoved, false],
    offerCounts: [...game.offerCounts, 0],
    series: { ...game.series, wins: [...game.series.wins, 0] },
  };
}

/** Notes the chat that a seat's holder plays from. */
export function withOrigin(game: Game, seat: Seat, origin: Origin | undefined): Game {
  const held = game.origins?.[seat];
  if (!origin || (held?.room === origin.room && held.locale === origin.locale && held.direct === origin.direct))
    return game;
  return { ...game, origins: game.players.map((_, each) => (each === seat ? origin : (game.origins?.[each] ?? null))) };
}

/** The host starts the game with no more of them, and it is dealt again for so many. */
export function startWithoutOpenSeats(game: Game, seat: Seat, context: PlayContext): Step {
  requireUnfinished(game);
  const module = context.catalog.get(game.type);
  const kept = seatsUpTo(game.players.length).filter((each) => !game.players[each]!.open);
  if (game.status !== 'waiting' || game.setMoves > 0 || kept.length < module.seats.min) {
    throw new Refusal(
      'game-not-started',
      `Only a waiting game with ${module.seats.min} players or more can begin early.`,
    );
  }
  if (seat !== hostOf(game)) throw new Refusal('forbidden', 'Only the host can begin the game early.');
  const { id, type, options, setup, series, createdAt, seed } = game;
  const only = <T>(list: readonly T[]): T[] => kept.map((each) => list[each]!);
  const firstSeats = kept.map((_, first) => firstSeatOf(game, kept[seatAfter(first, series.shift, kept.length)]!));
  const order = {
    type,
    options,
    setup,
    players: only(game.players),
    origins: game.origins && only(game.origins),
    series: { ...series, wins: only(series.wins), firstSeats },
  };
  const begun = createGame(order, { id, seed, secret: series.secret, createdAt }, context);
  const bannedSeats = game.bannedSeats?.map((each) => kept.indexOf(each));
  return { game: { ...begun.game, bannedSeats, version: game.version + 1 }, events: begun.events.slice(1) };
}
