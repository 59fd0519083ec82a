import { withSeat, type Seat } from '../../games/module.js';
import { isCooperative } from '../../games/places.js';
import { Refusal } from '../../games/refusal.js';
import { ended, revised, settle, unchanged } from './advance.js';
import { banksWithout, chargeBanks } from './clock.js';
import { isFree, seatedPeople, type Game, type Offer, type PlayContext, type Step } from './game.js';
import { requireActive, requirePlaying } from './guards.js';
import { tableAfter } from './replay.js';

const NOT_ALLOWED = { undo: 'undo-not-allowed', draw: 'draw-not-allowed' } as const;
const NO_OFFER = { undo: 'nothing-to-undo', draw: 'draw-not-allowed' } as const;

const isAgainstComputers = (game: Game): boolean => seatedPeople(game).length === 1;

function makeOffer(game: Game, offer: Offer, { limits }: PlayContext): Step {
  const { kind, seat } = offer;
  if (isFree(game) || game.players.length !== 2 || (kind === 'draw' && isCooperative(game.teams)))
    throw new Refusal(NOT_ALLOWED[kind], 'Offers are for games between two. Play on.');
  if (game.offer?.kind === kind) return unchanged(game);
  if (game.offerCounts[seat]! >= limits.maxOffers) {
    throw new Refusal(NOT_ALLOWED[kind], `A player may make ${limits.maxOffers} offers in a game. Play on.`);
  }
  const offerCounts = withSeat(game.offerCounts, seat, game.offerCounts[seat]! + 1);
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

export function askDraw(game: Game, seat: Seat, context: PlayContext): Step {
  requirePlaying(game, seat);
  if (game.players.some(({ computer }) => computer))
    throw new Refusal('draw-not-allowed', 'The computer agrees to no draws. Play on, or resign.');
  if (acceptsOffer(game, seat, 'draw')) return ended(revised(game), { winner: null, reason: 'agreed' }, [], context);
  return makeOffer(game, { kind: 'draw', seat }, context);
}

function lastOwnMove(game: Game, seat: Seat): number {
  const index = game.moves.findLastIndex((move) => move.seat === seat);
  if (index < game.setMoves) throw new Refusal('nothing-to-undo', 'You have no move to take back. Make one first.');
  return index;
}

function takeBack(game: Game, seat: Seat, context: PlayContext): Step {
  const kept = lastOwnMove(game, seat);
  const { position } = tableAfter(game, context.catalog.get(game.type), kept, context.dictionaries);
  const moves = game.moves.slice(0, kept);
  const assisted = game.assisted || isAgainstComputers(game);
  const charged = chargeBanks(game, context);
  const undone = revised(charged, {
    banks: banksWithout(charged, game.moves.slice(kept)),
    position,
    moves,
    assisted,
    offer: null,
    undoCount: game.undoCount + 1,
  });
  return settle(undone, [{ type: 'game.undone', seat }], context);
}

export function askUndo(game: Game, seat: Seat, context: PlayContext): Step {
  requirePlaying(game, seat);
  if (!game.setup.allowUndo) {
    throw new Refusal('undo-not-allowed', 'Only a board game created with "allowUndo" has undo. Play on.');
  }
  if (game.undoCount >= context.limits.maxUndos) {
    throw new Refusal(
      'undo-not-allowed',
      `A game has ${context.limits.maxUndos} undos, and they are used up. Play on.`,
    );
  }
  if (isAgainstComputers(game)) return takeBack(game, seat, context);
  if (acceptsOffer(game, seat, 'undo')) return takeBack(game, game.offer!.seat, context);
  lastOwnMove(game, seat);
  return makeOffer(game, { kind: 'undo', seat }, context);
}
