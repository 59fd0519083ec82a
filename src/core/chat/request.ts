import type { GameView, Schema } from '../../contract/index.js';
import type { Call } from '../service/call.js';
import type { Service } from '../service/index.js';
import { ChatGame } from './chat-game.js';
import type { Audience } from './platforms/audience.js';
import { ChatRefusal } from './refusals.js';

export interface Person {
  id: string;
  name?: string;
}

/** One message or press, with all that was known as it arrived. */
export interface ChatRequest {
  service: Service;
  call: Call;
  /** Where people reach the service. */
  baseUrl: () => string;
  room: Schema<'Room'>;
  audience: Audience;
  user: Person;
  /** As the room or the user gave it. There may be a dictionary for it and no messages. */
  locale?: string;
  isAdmin: boolean;
  opponent?: Person;
  isPress: boolean;
  isCommand: boolean;
  /** The text starts with `/start`, as what a link into a private chat sends does. */
  isByLink: boolean;
  /** The input has been delivered before, and was not refused then. */
  isRepeat: boolean;
  /** Whether the bot can put an emoji on the sender's message. */
  canReact: boolean;
  /** The sender's games in this room that are under way, newest first. */
  playing: ChatGame[];
  /** In a private chat: the sender's games in groups that can be played from here. */
  elsewhere: ChatGame[];
  /** Games with an open seat that the sender made, has joined or is invited to, newest first. */
  waiting: ChatGame[];
  /** The game that the whole room is playing. */
  roomGame: ChatGame | null;
  lastFinished: ChatGame | null;
}

const MOST_LISTED = 100;

/** The games in which the sender could move, their own before the room's. */
export function gamesAtHand({ playing, roomGame, elsewhere }: ChatRequest): ChatGame[] {
  const own = playing.filter(({ id }) => id !== roomGame?.id);
  return [...own, ...(roomGame ? [roomGame] : []), ...elsewhere];
}

/** Newest first. A daily game is its player's secret, and is left out. */
export async function listRoomGames(
  { service, call, room }: ChatRequest,
  filter: { status?: Schema<'GameStatus'>; playerId?: string; limit?: number },
): Promise<GameView[]> {
  const { games } = await service.games.list({ app: call.app }, { limit: MOST_LISTED, ...filter, room: room.room });
  return games.filter(({ daily }) => !daily);
}

/** Most games that an input names were read with it. */
export async function readChatGame(request: ChatRequest, id: string): Promise<ChatGame> {
  const { service, call, playing, waiting, roomGame, lastFinished } = request;
  const known = [...playing, ...waiting, roomGame, lastFinished].find((game) => game?.id === id);
  return known ?? new ChatGame(service, await service.games.views(call, id));
}

export function requireAdmin({ isAdmin }: ChatRequest): void {
  if (!isAdmin) throw new ChatRefusal('forbidden', 'refusal.admins-only');
}

export function memberNamed({ opponent }: ChatRequest, rest: string): Person | undefined {
  const id = /<@!?([^\s|>]{1,128})[|>]/.exec(rest)?.[1];
  return opponent ?? (id === undefined ? undefined : { id });
}

export function requireMember(request: ChatRequest, rest: string): Person {
  const member = memberNamed(request, rest);
  if (!member) throw new ChatRefusal('invalid-request', 'refusal.name-a-member');
  return member;
}
