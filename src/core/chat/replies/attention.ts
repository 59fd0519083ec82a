import type { ChatGame } from '../chat-game.js';
import type { Audience } from '../platforms/audience.js';

/** With so long for a move, or after so long a pause, a player has probably looked away. */
const SLOW_MOVE_SECONDS = 600;
/** With no clock, nothing else would bring a player back, unless they have only just moved. */
const SLOW_WITHOUT_CLOCK_SECONDS = 60;

function isSlow({ view: { clock, moves } }: ChatGame): boolean {
  if (clock && clock.initialSeconds === undefined && clock.perMoveSeconds > SLOW_MOVE_SECONDS) return true;
  const [before, last] = moves
    .flatMap(({ at }) => at ?? [])
    .slice(-2)
    .map(Date.parse);
  if (last === undefined) return !clock;
  return last - before! > (clock ? SLOW_MOVE_SECONDS : SLOW_WITHOUT_CLOCK_SECONDS) * 1000;
}

/** Whom a group's board should notify. `actorId` has just acted, and so is looking. */
export function playersToNotify(
  game: ChatGame,
  { room, actorId, hasJustStarted }: { room: string; actorId?: string; hasJustStarted: boolean },
): string[] {
  const { status, players, toMove, isFree, offer } = game.view;
  const isHere = (id: string): boolean => (game.source.origins[game.seatOf(id) ?? -1]?.room ?? room) === room;
  const others = (ids: (string | undefined)[]): string[] =>
    ids.flatMap((id) => (id && id !== actorId && isHere(id) ? id : []));
  // Once only, or whoever comes and goes could pester those who are invited.
  if (status === 'waiting') return game.view.version === 1 ? others(players.map(({ reservedFor }) => reservedFor)) : [];
  if (isFree || toMove.length === 0) return [];
  // Players who have been waiting for a game to begin have their clocks running now.
  if (hasJustStarted) return others(players.map(({ id }) => id));
  if (!isSlow(game)) return [];
  return others(
    offer
      ? players.map(({ id }, seat) => (seat === offer.seat ? undefined : id))
      : toMove.map((seat) => players[seat]!.id),
  );
}

/** A board is worded for the player who must act on it, unless the room has a language of its own. */
export function audienceOnTurn(
  audience: Audience,
  game: ChatGame,
  room: { room: string; locale: string | null },
): Audience {
  const { turn, offer, players } = game.view;
  const seat = offer ? players.findIndex((_, each) => each !== offer.seat) : turn;
  const origin = seat === null ? null : game.source.origins[seat];
  if (room.locale !== null || origin?.room !== room.room) return audience;
  return { ...audience, speaker: audience.vocabulary.messages.speakerFor(origin.locale) };
}
