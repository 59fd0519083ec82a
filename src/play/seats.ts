import { Refusal } from '../games/refusal.js';
import { type Seat, SEATS } from '../games/module.js';
import { type Game, seatedPeople, turnOf } from './game.js';

/** Whom a request names. It may name nobody. */
export interface Actor {
  playerId?: string;
  seat?: Seat;
}

export const namesNobody = ({ playerId, seat }: Actor): boolean => playerId === undefined && seat === undefined;

/** Whether the seat is a person's, or kept for one, and fits all that the actor says. */
export function fitsSeat(game: Game, { playerId, seat }: Actor, candidate: Seat): boolean {
  const player = game.players[candidate];
  if (player.computer || (seat !== undefined && seat !== candidate)) return false;
  return playerId === undefined || playerId === (player.id ?? player.reservedFor);
}

function namedSeat(game: Game, actor: Actor): Seat {
  const seats = SEATS.filter((seat) => fitsSeat(game, actor, seat));
  if (seats.length === 0) {
    throw new Refusal('not-a-player', "No person in this game has that playerId or seat. Check the game's players.");
  }
  // One player in both seats acts for whichever is on turn.
  return seats.length === 1 ? seats[0]! : (turnOf(game) ?? 0);
}

export function onlyPerson(game: Game): Seat | null {
  const people = seatedPeople(game);
  return people.length === 1 ? people[0]! : null;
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
