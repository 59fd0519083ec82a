import type { Schema } from '../../../contract/index.js';
import { revised } from '../../../core/play/advance.js';
import { isUnderWay, seatedPeople, tableOf, type Game, type Player, type Step } from '../../../core/play/game.js';
import { hasTrueResult, sidesOf } from '../../../core/play/places.js';
import { isPlayedAlone } from '../../../core/play/seats.js';
import { withSeat, type GameModule, type Seat } from '../../../games/module.js';
import { Refusal } from '../../../games/refusal.js';

export type Tally = 'won' | 'drawn' | 'lost';

/** What a finished game is worth to one person. */
export interface Outcome {
  seat: Seat;
  playerId: string;
  /** `null` in a game for one that can be neither won nor lost. */
  tally: Tally | null;
  /** `null` with nobody, or with computers that differ. */
  against: Schema<'Opponent'> | null;
  /** The winner's own moves, if the win has a place on `fewest-moves`. */
  movesToWin: number | null;
  score: number | null;
}

const NOT_BY_PLAY = ['resigned', 'timeout', 'forfeit', 'agreed', 'aborted'];

function movesToWin(game: Game, module: GameModule, seat: Seat): number | null {
  const { result } = game;
  const wonByPlay = result?.winner === seat && !NOT_BY_PLAY.includes(result.reason) && isUnderWay(game);
  const isFairTest = module.ranksFewestMoves && !game.assisted && isPlayedAlone(game, module);
  const hasBoard = game.players.length === 1 || opponentOf(game, module, seat) !== null;
  return wonByPlay && isFairTest && hasBoard ? game.moves.filter((move) => move.seat === seat).length : null;
}

function opponentOf(game: Game, module: GameModule, seat: Seat): Outcome['against'] {
  const sides = sidesOf(game);
  const kinds = new Set(
    game.players.flatMap(({ computer }, each) =>
      sides[each] === sides[seat] || !tookPart(game, module, each) ? [] : (computer ?? 'person'),
    ),
  );
  if (kinds.has('person')) return 'person';
  return kinds.size === 1 ? [...kinds][0]! : null;
}

export function tallyOf({ result, verdict }: Game, seat: Seat): Tally | null {
  if (verdict) return verdict === 'failed' ? 'lost' : null;
  if (result!.places[seat] !== 1) return 'lost';
  return result!.winners.includes(seat) ? 'won' : 'drawn';
}

export function outcomeOf(game: Game, module: GameModule, seat: Seat): Outcome {
  return {
    seat,
    playerId: game.players[seat]!.id!,
    tally: tallyOf(game, seat),
    against: opponentOf(game, module, seat),
    movesToWin: movesToWin(game, module, seat),
    score: game.assisted ? null : (module.score?.(tableOf(game), seat) ?? null),
  };
}

/** Where there are no turns, somebody who never moved took no part. */
export const tookPart = (game: Game, module: GameModule, seat: Seat): boolean => !!module.turn || game.hasMoved[seat]!;

/** With help only a loss counts, so that help is no way out of losing. */
export function outcomesOf(game: Game, module: GameModule): Outcome[] {
  if (game.unrankedReason !== null || !hasTrueResult(game, module)) return [];
  return seatedPeople(game)
    .filter((seat) => game.players[seat]!.id !== undefined && tookPart(game, module, seat))
    .map((seat) => outcomeOf(game, module, seat))
    .filter(({ tally }) => !game.assisted || tally === 'lost');
}

/** A guest signs a win over the computer. */
export function claimWin(game: Game, module: GameModule, { id, name }: Player): Step & { seat: Seat } {
  if (game.claimed) throw new Refusal('claim-not-allowed', 'This win has been signed already.');
  const seat = game.result?.winner ?? null;
  if (seat === null || game.unrankedReason !== 'guest' || movesToWin(game, module, seat) === null) {
    const detail =
      "Only a guest's unassisted win by play over the computer can be signed, in a game that has a fewest-moves " +
      'board and is unranked only for want of an id.';
    throw new Refusal('claim-not-allowed', detail);
  }
  const players = withSeat(game.players, seat, { id, name: name ?? game.players[seat]!.name });
  return { game: revised(game, { players, claimed: true }), events: [], seat };
}
