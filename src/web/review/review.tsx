import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Grid, Scene } from '../../games/scene.js';
import { connect } from '../net/api.js';
import { Felt, liesOnFelt } from '../scene/felt.js';
import type { View } from '../scene/view.js';
import { movesByColumn, moveText } from '../game/wording.js';
import { Board } from '../scene/board.js';
import { landingOf, marksInARow, replayed, type Cell } from '../scene/grid-cells.js';
import { sideOf } from '../../games/scene.js';
import { useTexts, type Texts } from '../text/context.js';
import { sideName } from '../text/games.js';
import type { Game } from '../types.js';
import { Icon } from '../ui/icon.js';
import { ErrorLine } from '../ui/notices.js';
import { useKeys } from '../ui/use-shortcut.js';
import type { Review } from './use-review.js';

interface ReviewProps {
  game: Game;
  review: Review;
}

/** What the analysis prefers to the move at this index. */
function betterText(t: Texts, game: Game, { judged }: Review, index: number): string | undefined {
  const better = judged[index]?.better;
  if (!better) return undefined;
  const move = game.moves[index]!.action ? moveText(t, game, { action: better }) : better;
  return t(movesByColumn(game) ? 'review.betterColumn' : 'review.better', { move });
}

/** Marks in a row are laid out here. In any other game only the rules know an earlier position, so it is asked for. */
function useSceneAt(game: Game, step: number, token: string | undefined): Scene {
  const marks = marksInARow(game.scene);
  const grid = marks?.sides ? undefined : marks;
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
  const { step, judged } = review;
  const { parts, pieces } = useSceneAt(game, step, token);
  const grid = parts.find((part) => part.kind === 'grid');
  const better = (game.moves[step - 1]?.move && judged[step - 1]?.better) || undefined;
  const landing = (on: Grid, move: string): Cell | undefined =>
    on.style === 'discs'
      ? landingOf(replayed(on, game.moves.slice(0, step - 1)), move)
      : landingOf({ ...on, legal: undefined }, move);
  return (
    <div class="stage">
      {grid ? (
        <Board
          grid={grid}
          mistake={better !== undefined}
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

function Graph({ review, chances, last }: { review: Review; chances: number[]; last: number }): JSX.Element {
  const [width, height] = [320, 96];
  const pointOf = (step: number): { cx: number; cy: number } => ({
    cx: (width * step) / last,
    cy: height * (1 - chances[step]!),
  });
  const line = chances.map((_, step) => `${pointOf(step).cx} ${pointOf(step).cy}`).join('L');
  const end = (width * (chances.length - 1)) / last;
  return (
    <svg class="graph" viewBox={`0 0 ${width} ${height}`} aria-hidden="true">
      <rect class="plot" width={width} height={height} />
      {chances.length > 0 && <path class="area" d={`M0 ${height}L${line}L${end} ${height}z`} />}
      <path class="even" d={`M0 ${height / 2}H${width}`} />
      {chances.length > 0 && <path class="line" d={`M${line}`} />}
      <path class="cursor" d={`M${(width * review.step) / last} 0V${height}`} />
      {review.step < chances.length && <circle class="now" r="3.5" {...pointOf(review.step)} />}
      {review.turningPoint !== undefined && <circle class="losing" r="5" {...pointOf(review.turningPoint + 1)} />}
    </svg>
  );
}

export function ReviewCard({ game, review }: ReviewProps): JSX.Element {
  const t = useTexts();
  const { step, goTo, chances, turningPoint, judged, decided } = review;
  const last = game.moves.length;
  const slider = useRef<HTMLInputElement>(null);
  const chance = chances?.[step];
  const fault = step - 1 !== turningPoint && judged[step - 1]?.better ? judged[step - 1] : undefined;
  const firstSide = sideOf(marksInARow(game.scene), 0);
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
          {chances ? t('review.chanceOf', { side: sideName(t, game.type, firstSide) }) : t('review.title')}
        </h2>
        {chances && <strong>{chance === undefined ? '…' : `${Math.round(100 * chance)}%`}</strong>}
      </div>
      <div class={chances ? 'timeline graphed' : 'timeline'}>
        {chances && <Graph review={review} chances={chances} last={last} />}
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
      {turningPoint !== undefined && (
        <button type="button" class="losing-move" onClick={() => goTo(turningPoint + 1)}>
          <strong>
            {t(decided ? 'review.lostBy' : 'review.turned', {
              number: turningPoint + 1,
              move: moveText(t, game, game.moves[turningPoint]!),
            })}
          </strong>{' '}
          {betterText(t, game, review, turningPoint)}
        </button>
      )}
      {fault && (
        <p class="aside">
          {t('review.judgement', { judgement: fault.judgement })} {betterText(t, game, review, step - 1)}
        </p>
      )}
      {judged.length > 0 && (decided || game.result!.winner !== null) && turningPoint === undefined && (
        <p class="banner">{t('review.noSingleMove')}</p>
      )}
      <ErrorLine error={review.error} type={game.type} />
    </section>
  );
}
