import { seatsUpTo, type GameModule, type Seat } from '../../games/module.js';
import { invalidField, Refusal } from '../../games/refusal.js';
import { isOfficial, moversOf, seatedPeople, type Game, type Options } from './game.js';

/** Whom a request names. It may name nobody. */
export interface Actor {
  playerId?: string;
  seat?: Seat;
}

export const namesNobody = ({ playerId, seat }: Actor): boolean => playerId === undefined && seat === undefined;

/** Whether the seat is a person's, or kept for one, and fits all that the actor says. */
export function fitsSeat(game: Game, { playerId, seat }: Actor, candidate: Seat): boolean {
  const player = game.players[candidate];
  if (!player || player.computer || (seat !== undefined && seat !== candidate)) return false;
  return playerId === undefined || playerId === (player.id ?? player.reservedFor);
}

function requireSuchSeat({ players }: Game, { seat = 0 }: Actor): void {
  if (seat >= players.length) throw invalidField('/seat', `must be from 0 to ${players.length - 1} in this game.`);
}

function namedSeat(game: Game, actor: Actor): Seat {
  requireSuchSeat(game, actor);
  const seats = seatsUpTo(game.players.length).filter((seat) => fitsSeat(game, actor, seat));
  if (seats.length === 0) {
    throw new Refusal('not-a-player', "No person in this game has that playerId or seat. Check the game's players.");
  }
  // One player in several seats acts for whichever is on turn.
  return seats.find((seat) => moversOf(game).includes(seat)) ?? seats[0]!;
}

export function onlyPerson(game: Game): Seat | null {
  const people = seatedPeople(game);
  return people.length === 1 ? people[0]! : null;
}

export function maxSeatsOf(module: GameModule, options: Options): number {
  return Math.min(module.seats.max, module.maxSeats?.(options) ?? Infinity);
}

/** Whether anybody may take part, simply by moving. */
export const isOpenToAll = (module: GameModule, options: Options): boolean =>
  !module.turn && maxSeatsOf(module, options) > 1;

export const takesNewcomers = (game: Game, module: GameModule): boolean =>
  game.status === 'active' &&
  !module.turn &&
  !isOfficial(game) &&
  game.players.length < maxSeatsOf(module, game.options);

/** No other person is in the game, or could come into it. */
export function isPlayedAlone(game: Game, module: GameModule): boolean {
  return onlyPerson(game) !== null && !isOpenToAll(module, game.options);
}

/** For a read, which is the spectator's unless it names somebody. */
export function viewingSeat(game: Game, actor: Actor): Seat | null {
  return namesNobody(actor) ? null : namedSeat(game, actor);
}

/** For a command that the app may also give in nobody's name. */
export function optionalSeat(game: Game, actor: Actor): Seat | null {
  return namesNobody(actor) ? onlyPerson(game) : namedSeat(game, actor);
}

export function requireSeat(seat: Seat | null): Seat {
  if (seat === null) throw new Refusal('player-required', 'Say which person acts, with "playerId" or "seat".');
  return seat;
}

/** Everybody whom the game names: seated, or invited. */
export function playerIdsOf(game: Game): string[] {
  return [...new Set(game.players.flatMap((player) => player.id ?? player.reservedFor ?? []))];
}
