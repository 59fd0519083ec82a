import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Grid, Scene } from '../../games/scene.js';
import { connect } from '../net/api.js';
import { Felt, liesOnFelt } from '../scene/felt.js';
import type { View } from '../scene/view.js';
import { movesByColumn, moveText } from '../game/wording.js';
import { Board } from '../scene/board.js';
import { landingOf, marksInARow, replayed, type Cell } from '../scene/grid-cells.js';
import { useTexts } from '../text/context.js';
import { sideName } from '../text/games.js';
import type { Game } from '../types.js';
import { Icon } from '../ui/icon.js';
import { ErrorLine } from '../ui/notices.js';
import { useKeys } from '../ui/use-shortcut.js';
import type { Review, Verdict } from './use-review.js';

interface ReviewProps {
  game: Game;
  review: Review;
}

/** The move that the analysis prefers instead of the losing move. */
const betterMove = ({ verdicts, losingMove }: Review): string | undefined =>
  losingMove === undefined ? undefined : verdicts?.[losingMove]?.best;

/** Marks in a row are laid out here. In any other game only the rules know an earlier position, so it is asked for. */
function useSceneAt(game: Game, step: number, token: string | undefined): Scene {
  const grid = marksInARow(game.scene);
  const [fetched, setFetched] = useState<Record<number, Scene>>({ [game.moves.length]: game.scene });
  const shown = useRef(game.scene);
  useEffect(() => {
    if (grid || fetched[step]) return;
    const keep = ({ scene }: Game): void => setFetched((all) => ({ ...all, [step]: scene }));
    // After a failure the last position stays, and the next step asks again.
    connect(token)
      .readGame(game.id, { atMove: step })
      .then(keep, () => undefined);
  }, [step]);
  if (grid && !fetched[step]) return { parts: [replayed(grid, game.moves.slice(0, step))] };
  return (shown.current = fetched[step] ?? shown.current);
}

export function ReviewBoard({ game, review, view, token }: ReviewProps & { view: View; token?: string }): JSX.Element {
  const t = useTexts();
  const { step, losingMove } = review;
  const { parts, pieces } = useSceneAt(game, step, token);
  const grid = parts.find((part) => part.kind === 'grid');
  const better = losingMove === step - 1 ? betterMove(review) : undefined;
  const landing = (on: Grid, move: string): Cell | undefined =>
    on.style === 'discs'
      ? landingOf(replayed(on, game.moves.slice(0, step - 1)), move)
      : landingOf({ ...on, legal: undefined }, move);
  return (
    <div class="stage">
      {grid ? (
        <Board
          grid={grid}
          mistake={losingMove === step - 1}
          suggestion={better === undefined ? undefined : landing(grid, better)}
          sideOf={(seat) => sideName(t, game.type, seat)}
          mover={null}
        />
      ) : (
        <Felt parts={parts.filter(liesOnFelt)} view={{ ...view, pieces }} />
      )}
    </div>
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

export function ReviewCard({ game, review }: ReviewProps): JSX.Element {
  const t = useTexts();
  const { step, goTo, verdicts, losingMove } = review;
  const last = game.moves.length;
  const slider = useRef<HTMLInputElement>(null);
  const chance = verdicts?.[step]?.chance;
  const better = betterMove(review);
  const targets = { first: 0, previous: step - 1, next: step + 1, last };
  useLayoutEffect(() => {
    slider.current!.focus({ preventScroll: true });
    scrollTo(0, 0);
  }, []);
  useKeys((event) => {
    if (event.target instanceof HTMLInputElement || event.altKey || event.metaKey) return;
    if (event.key === 'ArrowLeft') goTo(targets.previous);
    if (event.key === 'ArrowRight') goTo(targets.next);
  });

  return (
    <section class="card review">
      <div class="heading-row">
        <h2 class="label">
          {verdicts ? t('review.chanceOf', { side: sideName(t, game.type, 0) }) : t('review.title')}
        </h2>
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
          aria-label={t('review.position')}
          onInput={(event) => goTo(event.currentTarget.valueAsNumber)}
        />
      </div>
      <div class="buttons steps">
        {(['first', 'previous', 'next', 'last'] as const).map((name) => (
          <button type="button" aria-label={t(`review.${name}`)} data-repeatable onClick={() => goTo(targets[name])}>
            <Icon name={name} />
          </button>
        ))}
      </div>
      {losingMove !== undefined && (
        <button type="button" class="losing-move" onClick={() => goTo(losingMove + 1)}>
          <strong>
            {t('review.lostBy', { number: losingMove + 1, move: moveText(t, game, game.moves[losingMove]!) })}
          </strong>{' '}
          {better && t(movesByColumn(game) ? 'review.betterColumn' : 'review.better', { move: better })}
        </button>
      )}
      {review.decided && losingMove === undefined && <p class="banner">{t('review.noSingleMove')}</p>}
      <ErrorLine error={review.error} type={game.type} />
    </section>
  );
}
