import { useEffect, useState } from 'preact/hooks';
import { otherSeat } from '../../games/module.js';
import { connect, problemOf } from '../api.js';
import type { Game } from '../types.js';
import { findLosingMove } from './losing-move.js';

/** A whole game is analysed in about this long, within the limits for one position. */
const BUDGET_MS = 6000;
const THINK_MS = { least: 30, most: 200 };

export interface Verdict {
  /** The first seat's. */
  chance: number;
  best?: string;
}

export interface Review {
  shown: boolean;
  /** How many moves are on the board. */
  step: number;
  goTo: (step: number) => void;
  /** One for each position analysed so far, from the empty board; `null` where analysis is not on offer. */
  verdicts: Verdict[] | null;
  losingMove: number | undefined;
  error: unknown;
}

async function judge({ type, options, moves, result }: Game, step: number): Promise<Verdict> {
  const thinkMs = Math.min(Math.max(Math.round(BUDGET_MS / moves.length), THINK_MS.least), THINK_MS.most);
  const played = moves.slice(0, step).map(({ move }) => move!);
  try {
    const { turn, best } = await connect().analyse({ type, options, moves: played, thinkMs });
    const { move, winChance } = best[0]!;
    return { chance: turn === 0 ? winChance : 1 - winChance, best: move };
  } catch (error) {
    if (problemOf(error)?.code !== 'game-over') throw error;
    return { chance: 1 - (result!.winner ?? 0.5) };
  }
}

/** Steps through a finished board game. Nothing is analysed until it is opened, and then one position at a time. */
export function useReview(game: Game, analysed: boolean): Review {
  const [step, setStep] = useState<number>();
  const [verdicts, setVerdicts] = useState<Verdict[]>([]);
  const [error, setError] = useState<unknown>();
  const shown = step !== undefined;
  const complete = verdicts.length > game.moves.length;

  useEffect(() => {
    if (!shown || !analysed || complete || error !== undefined) return;
    judge(game, verdicts.length).then((verdict) => setVerdicts([...verdicts, verdict]), setError);
  }, [shown, verdicts, error]);

  const winner = game.result?.winner ?? null;
  const chances = verdicts.map(({ chance }) => chance);
  return {
    shown,
    step: step ?? game.moves.length,
    goTo(next) {
      setStep(Math.min(Math.max(next, 0), game.moves.length));
      setError(undefined);
    },
    verdicts: analysed ? verdicts : null,
    losingMove: complete && winner !== null ? findLosingMove(chances, otherSeat(winner)) : undefined,
    error,
  };
}
