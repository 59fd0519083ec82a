import type { GameView } from '../../../contract/index.js';
import { Refusal } from '../../../games/refusal.js';
import { seatName } from '../../render/describe.js';
import { plain } from '../../render/rich-text.js';
import type { ChatGame } from '../chat-game.js';
import type { Audience } from '../platforms/audience.js';
import { ChatRefusal } from '../refusals.js';
import { fitsData } from '../replies/buttons.js';
import type { Button, Reply } from '../replies/reply.js';
import { gamesAtHand, type ChatRequest } from '../request.js';

export function requireFree({ playing }: ChatRequest): void {
  if (playing.some((game) => !game.isOpenToAll))
    throw new Refusal('already-playing', 'The sender has a game in this room.');
}

export function labelOf({ speaker }: Audience, game: GameView): string {
  const names = game.players.slice(0, 3).map((_, seat) => plain(seatName(game, seat, speaker)));
  return `${speaker.gameName(game.type)}: ${names.join(' – ')}`;
}

export function askWhichGame({ audience }: ChatRequest, key: string, buttons: Button[]): Reply {
  const rows = buttons
    .filter(fitsData)
    .slice(0, audience.platform.buttonRows)
    .map((button) => [button]);
  return { kind: 'text', code: 'choose-game', text: audience.speaker.say(key), buttons: rows };
}

/** Narrows a list by each test in turn, except by one that nothing would pass. */
export function narrowed(games: readonly ChatGame[], ...tests: ((game: ChatGame) => unknown)[]): readonly ChatGame[] {
  return tests.reduce((kept, test) => (kept.some(test) ? kept.filter(test) : kept), games);
}

/** The games that a command of the sender's could be about: those with the member named, and their own before the room's. */
export function gamesMeant(request: ChatRequest, ...tests: ((game: ChatGame) => unknown)[]): readonly ChatGame[] {
  const { opponent, waiting } = request;
  const games = gamesAtHand(request);
  if (games.length === 0) {
    if (waiting.length > 0) throw new Refusal('game-not-started', 'The seat is still open.');
    throw new ChatRefusal('not-a-player', 'refusal.no-game');
  }
  const isWithOpponent = (game: ChatGame): unknown => opponent && game.seatOf(opponent.id) !== undefined;
  return narrowed(
    games,
    isWithOpponent,
    ...tests,
    (game) => !request.elsewhere.includes(game),
    (game) => !game.isOpenToAll,
  );
}
