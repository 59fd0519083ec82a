import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Schema } from '../../contract/index.js';
import { coordinatesOf, EMPTY, MARKS, withMark } from '../../games/board/cells.js';
import { Board } from '../board/board.js';
import { useMessages } from '../preferences.js';
import type { Game } from '../types.js';
import { Icon } from '../ui/icon.js';
import { ErrorLine } from '../ui/notices.js';
import { useKeys } from '../ui/use-shortcut.js';
import type { Review, Verdict } from './use-review.js';

interface ReviewProps {
  game: Game;
  review: Review;
  sides: readonly string[];
}

/** What the analysis would have played instead of the losing move. */
function betterMove({ moves }: Game, { verdicts, losingMove }: Review): string | undefined {
  if (losingMove === undefined) return undefined;
  const best = verdicts?.[losingMove]?.best;
  return best === moves[losingMove]!.move ? undefined : best;
}

export function ReviewBoard({
  game,
  review,
  sides,
  state,
}: ReviewProps & { state: Schema<'BoardState'> }): JSX.Element {
  const { step, losingMove } = review;
  const rows = state.rows.map((row) => EMPTY.repeat(row.length));
  for (const { move, seat } of game.moves.slice(0, step)) {
    const { column, row } = coordinatesOf(move!);
    rows[row] = withMark(rows[row]!, column, MARKS[seat]);
  }
  const mistake = losingMove === step - 1;
  return (
    <Board
      rows={rows}
      lastMove={game.moves[step - 1]?.move}
      winningLine={step === game.moves.length ? state.winningLine : null}
      mistake={mistake}
      suggestion={mistake ? betterMove(game, review) : undefined}
      sides={sides}
      mover={null}
    />
  );
}

function Graph({ review, verdicts, last }: { review: Review; verdicts: Verdict[]; last: number }): JSX.Element {
  const [width, height] = [320, 96];
  const pointOf = (step: number): { cx: number; cy: number } => ({
    cx: (width * step) / last,
    cy: height * (1 - verdicts[step]!.chance),
  });
  const line = verdicts.map((_, step) => `${pointOf(step).cx} ${pointOf(step).cy}`).join('L');
  const end = (width * (verdicts.length - 1)) / last;
  return (
    <svg class="graph" viewBox={`0 0 ${width} ${height}`} aria-hidden="true">
      <rect class="plot" width={width} height={height} />
      {verdicts.length > 0 && <path class="area" d={`M0 ${height}L${line}L${end} ${height}z`} />}
      <path class="even" d={`M0 ${height / 2}H${width}`} />
      {verdicts.length > 0 && <path class="line" d={`M${line}`} />}
      <path class="cursor" d={`M${(width * review.step) / last} 0V${height}`} />
      {review.step < verdicts.length && <circle class="now" r="3.5" {...pointOf(review.step)} />}
      {review.losingMove !== undefined && <circle class="losing" r="5" {...pointOf(review.losingMove + 1)} />}
    </svg>
  );
}

export function ReviewCard({ game, review, sides }: ReviewProps): JSX.Element {
  const t = useMessages();
  const { step, goTo, verdicts, losingMove } = review;
  const last = game.moves.length;
  const slider = useRef<HTMLInputElement>(null);
  const chance = verdicts?.[step]?.chance;
  const better = betterMove(game, review);
  const targets = { first: 0, previous: step - 1, next: step + 1, last };
  useLayoutEffect(() => slider.current!.focus({ preventScroll: true }), []);
  useKeys((event) => {
    if (event.target instanceof HTMLInputElement || event.altKey || event.metaKey) return;
    if (event.key === 'ArrowLeft') goTo(targets.previous);
    if (event.key === 'ArrowRight') goTo(targets.next);
  });

  return (
    <section class="card review">
      <div class="heading-row">
        <h2 class="label">{verdicts ? t.review.chanceOf(sides[0]!) : t.review.title}</h2>
        {verdicts && <strong>{chance === undefined ? '…' : `${Math.round(100 * chance)}%`}</strong>}
      </div>
      <div class={verdicts ? 'timeline graphed' : 'timeline'}>
        {verdicts && <Graph review={review} verdicts={verdicts} last={last} />}
        <input
          ref={slider}
          type="range"
          min={0}
          max={last}
          value={step}
          aria-label={t.review.position}
          onInput={(event) => goTo(event.currentTarget.valueAsNumber)}
        />
      </div>
      <div class="buttons steps">
        {(['first', 'previous', 'next', 'last'] as const).map((name) => (
          <button type="button" aria-label={t.review.steps[name]} onClick={() => goTo(targets[name])}>
            <Icon name={name} />
          </button>
        ))}
      </div>
      {losingMove !== undefined && (
        <button type="button" class="losing-move" onClick={() => goTo(losingMove + 1)}>
          <strong>{t.review.lostBy(losingMove + 1, game.moves[losingMove]!.move!)}</strong>{' '}
          {better && t.review.better(better)}
        </button>
      )}
      <ErrorLine error={review.error} />
    </section>
  );
}
