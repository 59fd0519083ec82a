import { useEffect, useState } from 'preact/hooks';
import { tolerating, type Api } from '../net/api.js';
import { marksInARow } from '../scene/grid-cells.js';
import type { Game } from '../types.js';
import { useVisitor } from '../visitor/visitor.js';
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
  /** A verdict for each position analysed so far, from the empty board; `null` where analysis is not on offer. */
  verdicts: Verdict[] | null;
  losingMove: number | undefined;
  /** The whole game has been analysed, and somebody lost it. */
  decided: boolean;
  error: unknown;
}

async function judge(api: Api, game: Game, step: number): Promise<Verdict> {
  const { id, type, options, moves, result } = game;
  const over = { chance: 1 - (result?.winner ?? 0.5) };
  if (step === moves.length && result?.reason === 'foul') return over;
  const thinkMs = Math.min(Math.max(Math.round(BUDGET_MS / moves.length), THINK_MS.least), THINK_MS.most);
  const played = moves.slice(0, step).map(({ move }) => move!);
  // The service knows how the dice of a finished game fell.
  const position = result && !marksInARow(game.scene) ? { gameId: id, atMove: step } : { options, moves: played };
  const analysis = await api.analyse({ type, ...position, thinkMs }).catch(tolerating('game-over'));
  if (!analysis) return over;
  const { move, winChance } = analysis.best[0]!;
  return { chance: analysis.turn === 0 ? winChance : 1 - winChance, best: move };
}

/** A record may stop short of the end, so there the last position says who lost. */
function loserOf({ result }: Game, imported: boolean, lastChance: number): number | undefined {
  if (imported) return lastChance >= 0.9 ? 1 : lastChance <= 0.1 ? 0 : undefined;
  return result && result.winner !== null ? 1 - result.winner : undefined;
}

/** Steps through a board game. Nothing is analysed until it is opened, and then one position at a time. */
export function useReview(game: Game, imported: boolean): Review {
  const { standing, api } = useVisitor();
  const analysed = standing !== 'stranger' && game.players.length === 2 && !game.daily;
  const [step, setStep] = useState(imported ? game.moves.length : undefined);
  const [verdicts, setVerdicts] = useState<Verdict[]>([]);
  const [error, setError] = useState<unknown>();
  const shown = step !== undefined;
  const complete = verdicts.length > game.moves.length;

  useEffect(() => {
    if (!shown || !analysed || complete || error !== undefined) return;
    judge(api, game, verdicts.length).then((verdict) => setVerdicts([...verdicts, verdict]), setError);
  }, [shown, verdicts, error]);

  const chances = verdicts.map(({ chance }) => chance);
  const loser = complete ? loserOf(game, imported, chances.at(-1)!) : undefined;
  const wasBest = (move: number): boolean => verdicts[move]!.best === game.moves[move]!.move;
  return {
    shown,
    step: step ?? game.moves.length,
    goTo(next) {
      setStep(Math.min(Math.max(next, 0), game.moves.length));
      setError(undefined);
    },
    verdicts: analysed ? verdicts : null,
    losingMove: loser === undefined ? undefined : findLosingMove(chances, loser, wasBest),
    decided: loser !== undefined,
    error,
  };
}
