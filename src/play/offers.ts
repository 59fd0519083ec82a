import { rulesOf } from '../games/catalog.js';
import { Refusal } from '../games/refusal.js';
import { type Seat, withSeat } from '../games/module.js';
import { endWith, revised, settle, unchanged } from './advance.js';
import { type Game, hasComputer, type Circumstances, type Offer, type Step } from './game.js';
import { requireActive } from './guards.js';

const NOT_ALLOWED = { undo: 'undo-not-allowed', draw: 'draw-not-allowed' } as const;
const NO_OFFER = { undo: 'nothing-to-undo', draw: 'draw-not-allowed' } as const;

function makeOffer(game: Game, offer: Offer, { limits }: Circumstances): Step {
  const { kind, seat } = offer;
  if (game.offer?.kind === kind) return unchanged(game);
  if (game.offerCounts[seat] >= limits.maxOffers) {
    throw new Refusal(NOT_ALLOWED[kind], `A player may make ${limits.maxOffers} offers in a game. Play on.`);
  }
  const offerCounts = withSeat(game.offerCounts, seat, game.offerCounts[seat] + 1);
  return { game: revised(game, { offer, offerCounts }), events: [{ type: 'game.offered', seat, offer }] };
}

export function declineOffer(game: Game, seat: Seat, kind: Offer['kind']): Step {
  requireActive(game);
  const { offer } = game;
  if (offer?.kind !== kind) throw new Refusal(NO_OFFER[kind], `There is no ${kind} offer to decline. Play on.`);
  return { game: revised(game, { offer: null }), events: [{ type: 'game.offered', seat, offer, declined: true }] };
}

const acceptsOffer = ({ offer }: Game, seat: Seat, kind: Offer['kind']): boolean =>
  offer?.kind === kind && offer.seat !== seat;

export function askDraw(game: Game, seat: Seat, moment: Circumstances): Step {
  requireActive(game);
  if (hasComputer(game)) throw new Refusal('draw-not-allowed', 'The computer agrees to no draws. Play on, or resign.');
  if (acceptsOffer(game, seat, 'draw')) return endWith(game, { winner: null, reason: 'agreed' }, moment);
  return makeOffer(game, { kind: 'draw', seat }, moment);
}

function lastOwnMove(game: Game, seat: Seat): number {
  const index = game.moves.findLastIndex((move) => move.seat === seat);
  if (index < game.setMoves) throw new Refusal('nothing-to-undo', 'You have no move to take back. Make one first.');
  return index;
}

function takeBack(game: Game, seat: Seat, moment: Circumstances): Step {
  const board = rulesOf(game.type).board!;
  const kept = lastOwnMove(game, seat);
  let { position, moves } = game;
  for (; moves.length > kept; moves = moves.slice(0, -1)) position = board.undo({ ...game, position, moves });
  const assisted = game.assisted || hasComputer(game);
  const undone = revised(game, { position, moves, assisted, offer: null, undoCount: game.undoCount + 1 });
  return settle(undone, [{ type: 'game.undone', seat }], moment);
}

export function askUndo(game: Game, seat: Seat, moment: Circumstances): Step {
  requireActive(game);
  if (!game.setup.allowUndo) {
    throw new Refusal('undo-not-allowed', 'Only a board game created with "allowUndo" has undo. Play on.');
  }
  if (game.undoCount >= moment.limits.maxUndos) {
    throw new Refusal('undo-not-allowed', `A game has ${moment.limits.maxUndos} undos, and they are used up. Play on.`);
  }
  if (hasComputer(game)) return takeBack(game, seat, moment);
  if (acceptsOffer(game, seat, 'undo')) return takeBack(game, game.offer!.seat, moment);
  lastOwnMove(game, seat);
  return makeOffer(game, { kind: 'undo', seat }, moment);
}
