import { useState } from 'preact/hooks';
import type { Schema } from '../../contract/index.js';
import { connect } from '../net/api.js';
import { redirect, useRoute } from '../route.js';
import type { Game } from '../types.js';
import { useAnswer } from '../ui/use-answer.js';

export interface Review {
  shown: boolean;
  /** How many moves are on the board. */
  step: number;
  goTo: (step: number) => void;
  /** The first seat's, in each position: none until the service has answered, and `null` where it gives no review. */
  chances: number[] | null;
  judged: Schema<'ReviewedMove'>[];
  turningPoint: number | undefined;
  /** One side had won, or all but won, at the end. */
  decided: boolean;
  error: unknown;
}

/** Steps through a board game. The service's review is asked for when it is opened, which the address remembers. */
export function useReview(game: Game, token: string | undefined, reviewable: boolean): Review {
  const route = useRoute();
  const shown = reviewable && Boolean(route.review ?? route.record);
  const isJudged = game.players.length === 2 && !game.daily;
  const [step, setStep] = useState<number>();
  const { value, error, reload } = useAnswer(
    async () => (shown && isJudged ? connect(token).review(game.id) : undefined),
    [shown],
  );
  const after = value?.moves.map(({ seat, winChance }) => (seat === 0 ? winChance : 1 - winChance)) ?? [];
  return {
    shown,
    step: (shown ? step : undefined) ?? game.moves.length,
    goTo(next) {
      setStep(Math.min(Math.max(next, 0), game.moves.length));
      if (!shown) redirect({ ...route, review: 'open' });
      if (error !== undefined) reload();
    },
    chances: isJudged ? [...after.slice(0, 1), ...after] : null,
    judged: value?.moves ?? [],
    turningPoint: value?.turningPoint ?? undefined,
    decided: Math.abs((after.at(-1) ?? 0.5) - 0.5) >= 0.4,
    error,
  };
}
