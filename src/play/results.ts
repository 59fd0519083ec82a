import type { Schema } from '../contract/index.js';
import { rulesOf } from '../games/catalog.js';
import { Refusal } from '../games/refusal.js';
import { otherSeat, type Seat, withSeat } from '../games/module.js';
import { revised } from './advance.js';
import { bothHaveMoved, type Game, type Player, type Result, seatedPeople, type Step } from './game.js';

/** What a finished game is worth to one person. */
export interface Earning {
  playerId: string;
  outcome: 'won' | 'drawn' | 'lost';
  opponent: Player;
  against: Schema<'Opponent'>;
  /** Their own moves, if the win has a place on `fewest-moves`. */
  movesToWin: number | null;
}

const NOT_BY_PLAY: readonly Result['reason'][] = ['resigned', 'timeout', 'agreed', 'aborted'];

function movesToWin(game: Game, seat: Seat): number | null {
  const { result } = game;
  const wonByPlay = result?.winner === seat && !NOT_BY_PLAY.includes(result.reason) && bothHaveMoved(game);
  if (!wonByPlay || game.assisted || !game.players[otherSeat(seat)].computer) return null;
  return rulesOf(game.type).ranksFewestMoves ? game.moves.filter((move) => move.seat === seat).length : null;
}

export function earningOf(game: Game, seat: Seat): Earning {
  const { winner } = game.result!;
  const opponent = game.players[otherSeat(seat)];
  return {
    playerId: game.players[seat].id!,
    outcome: winner === null ? 'drawn' : winner === seat ? 'won' : 'lost',
    opponent,
    against: opponent.computer ?? 'person',
    movesToWin: movesToWin(game, seat),
  };
}

/** With help only a loss counts, so that help is no way out of losing. */
export function earningsOf(game: Game): Earning[] {
  if (game.unrankedReason !== null || !bothHaveMoved(game) || !game.result || game.result.reason === 'aborted')
    return [];
  return seatedPeople(game)
    .map((seat) => earningOf(game, seat))
    .filter(({ outcome }) => !game.assisted || outcome === 'lost');
}

/** A guest signs a win over the computer. */
export function claimWin(game: Game, { id, name }: Player): Step & { seat: Seat } {
  if (game.claimed) throw new Refusal('claim-not-allowed', 'This win has been signed already.');
  const seat = game.result?.winner ?? null;
  if (seat === null || game.unrankedReason !== 'guest' || movesToWin(game, seat) === null) {
    const detail =
      "Only a guest's unassisted win by play over the computer can be signed, in a game that has a fewest-moves " +
      'board and is unranked only for want of an id.';
    throw new Refusal('claim-not-allowed', detail);
  }
  const players = withSeat(game.players, seat, { id, name: name ?? game.players[seat].name });
  return { game: revised(game, { players, claimed: true }), events: [], seat };
}
