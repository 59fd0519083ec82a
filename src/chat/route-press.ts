import { Refusal } from '../games/refusal.js';
import { readPress } from './buttons.js';
import * as deeds from './deeds.js';
import { isInvited, type Outcome, seatOf, type Visit } from './visit.js';

/** A press is routed by the game that its button names. Button data can be forged, so nothing in it is trusted. */
export async function routePress(visit: Visit, data: string): Promise<Outcome> {
  const { service, call, room, user, isAdmin } = visit;
  const press = readPress(data);
  if (!press) throw new Refusal('not-found', 'No button has that data.');
  if (press.action === 'new') return deeds.start({ ...visit, opponent: undefined }, press.type, '');

  const game = await service.games.read(call, press.gameId);
  if (game.room !== room.room) throw new Refusal('not-found', 'The game is in another room.');
  const { action } = press;
  // These two are about the game and not a position in it, and come from people who hold no seat.
  if (action === 'join') return deeds.join(visit, game);
  if (action === 'abort' && isAdmin) return deeds.abort(visit, game);

  if (seatOf(game, user.id) === undefined && !isInvited(game, user.id)) {
    throw new Refusal('not-a-player', 'The presser holds no seat.');
  }
  if (action === 'rematch') return deeds.rematch(visit, game);
  if (game.status === 'finished') throw new Refusal('game-over', 'The game is over.');
  if (action === 'letters') return { kind: 'letters', game };
  if (press.version !== game.version) throw new Refusal('version-conflict', 'The button is from another position.');

  if (action === 'move') return deeds.move(visit, game, press.move);
  if (action === 'undo') return deeds.offer(visit, game, action);
  return deeds[action](visit, game);
}
