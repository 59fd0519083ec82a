import type { Schema } from '../../../contract/index.js';
import type { Seat } from '../../../games/module.js';
import type { ChatGame } from '../chat-game.js';
import { audienceFor, type Audience } from '../platforms/audience.js';
import { boardMessage, ROOM } from './board-message.js';
import type { ChatSource } from './game-summary.js';

/** A seat's own board, for that player alone. */
export function privateView(
  source: ChatSource,
  audience: Audience,
  game: ChatGame,
  seat: Seat,
): Promise<Schema<'ChatMessage'>> {
  const { vocabulary, format, room, speaker, traits } = audience;
  const locale = game.source.origins[seat]?.locale ?? speaker.locale;
  return boardMessage(source, audienceFor(vocabulary, { format, room, locale, direct: true }, traits), game, {
    viewer: seat,
  });
}

/** All at the start, and then whoever has a move to make: those who move at once only as their round begins. */
function seatsToShow({ view: { players, moves, toMove, left = [] }, source }: ChatGame): readonly Seat[] {
  const isPersons = (move?: { seat: Seat }): boolean => move !== undefined && !players[move.seat]!.computer;
  if (!moves.some(isPersons)) return players.flatMap((_, seat) => (left.includes(seat) ? [] : seat));
  const last = moves.at(-1)!;
  return source.isMidRound && isPersons(last) ? toMove.filter((seat) => seat === last.seat) : toMove;
}

/** What goes, unasked, to the players of a group's game who have secrets. `answered` has just been shown theirs. */
export async function privateViews(
  source: ChatSource,
  audience: Audience,
  game: ChatGame,
  answered?: Seat,
): Promise<Schema<'ChatMessage'>[]> {
  if (audience.direct || game.view.daily || game.isOpenToAll || !game.hasSecrets || game.hasRacks) return [];
  const isHere = (seat: Seat): boolean => (game.source.origins[seat]?.room ?? game.view.room) === audience.room;
  const seats = seatsToShow(game).filter(
    (seat) =>
      seat !== answered && isHere(seat) && (game.view.players[seat]!.id ?? ROOM) !== ROOM && game.hasSecretsOf(seat),
  );
  return Promise.all(seats.map((seat) => privateView(source, audience, game, seat)));
}
