import type { Schema } from '../contract/index.js';
import { type MoveInput, type Seat, SEATS } from '../games/module.js';
import { sceneOf } from '../render/describe.js';
import type { RichText } from '../render/rich-text.js';
import type { Call } from '../service/call.js';
import type { Service } from '../service/index.js';
import type { Button } from './buttons.js';
import type { Reader } from './compose.js';
import { languageOption } from './vocabulary.js';

type Game = Schema<'Game'>;

export interface Person {
  id: string;
  name?: string;
}

/** One message or press, with all that is known as it arrives. */
export interface Visit extends Reader {
  service: Service;
  call: Call;
  room: Schema<'Room'>;
  user: Person;
  isAdmin: boolean;
  opponent?: Person;
  isPress: boolean;
  /** The game that the sender is playing in this room, in their own view. */
  own: Game | null;
}

/** The codes of answers that change a game. */
export type Deed =
  'started' | 'waiting' | 'moved' | 'hint' | 'offered' | 'declined' | 'undone' | 'drawn' | 'resigned' | 'aborted';

/** What an input came to, before it is put into messages. A `game` may be in anybody's view. */
export type Outcome =
  | { kind: 'deed'; code: Deed; game: Game; hint?: MoveInput; replayed: boolean }
  | { kind: 'board'; game: Game }
  | { kind: 'letters'; game: Game }
  | { kind: 'text'; code: string; text: RichText; buttons?: Button[][]; game?: Game }
  | { kind: 'refusal'; code: string; text: RichText };

const MOST_LISTED = 100;

export const seatOf = (game: Game, id: string): Seat | undefined => SEATS.find((seat) => game.players[seat]!.id === id);
export const isInvited = (game: Game, id: string): boolean => game.players.some((player) => player.reservedFor === id);
export const hidesLetters = (game: Game): boolean => game.status !== 'finished' && sceneOf(game).kind === 'tiles';

/** The room's games, newest first. */
export async function gamesIn(
  { service, call, room }: Pick<Visit, 'service' | 'call' | 'room'>,
  filter: { status?: Schema<'GameStatus'>; playerId?: string; limit?: number },
): Promise<Game[]> {
  return (await service.games.list(call, { limit: MOST_LISTED, ...filter, room: room.room })).games;
}

/** In the player's own view. A game that the app made for the room with `POST /v1/games` counts too. */
export async function gameOfPlayer(service: Service, call: Call, room: string, playerId: string): Promise<Game | null> {
  const [hosted, { games }] = await Promise.all([
    service.games.hostedFor(call, room, playerId),
    service.games.list(call, { room, playerId, status: 'active', limit: 1 }),
  ]);
  return hosted ?? (games[0] ? service.games.read(call, games[0].id, { playerId }) : null);
}

/** The room's dictionary, or else that of the messages. */
export function defaultOptions({ room, speaker }: Visit, type: string): Schema<'GameOptions'> {
  return languageOption(type, room.language ?? speaker.locale);
}
