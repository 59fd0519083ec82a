import type { JSX } from 'preact';
import { useTexts } from '../text/context.js';
import { dayText } from '../text/figures.js';
import type { TypeName } from '../types.js';
import { useAnswer } from '../ui/use-answer.js';
import { useVisitor } from '../visitor/visitor.js';

const [WIDTH, HEIGHT] = [320, 72];
/** The axis ends on multiples of this. */
const STEP = 50;

export function RatingGraph({ playerId, type }: { playerId: string; type: TypeName }): JSX.Element | null {
  const t = useTexts();
  const { api } = useVisitor();
  const points = useAnswer(() => api.ratingHistory(playerId, type), []).value?.points ?? [];
  if (points.length < 2) return points.length === 1 ? <small>{t('profile.oneDay')}</small> : null;
  const [first, last] = [points[0]!, points.at(-1)!];
  const ratings = points.map(({ rating }) => rating);
  const [low, high] = [
    STEP * Math.floor(Math.min(...ratings) / STEP),
    STEP * Math.floor(Math.max(...ratings) / STEP + 1),
  ];
  const since = (at: string): number => Date.parse(at) - Date.parse(first.at);
  const line = points
    .map(({ at, rating }) => `${(WIDTH * since(at)) / since(last.at)} ${(HEIGHT * (high - rating)) / (high - low)}`)
    .join('L');
  return (
    <div
      class="rating-graph"
      role="img"
      aria-label={t('profile.graph', { from: first.rating, to: last.rating, since: dayText(t.locale, first.at) })}
    >
      <div class="axis">
        <small>{high}</small>
        <small>{low}</small>
      </div>
      <svg class="graph" viewBox={`0 0 ${WIDTH} ${HEIGHT}`}>
        <rect class="plot" width={WIDTH} height={HEIGHT} />
        <path class="area" d={`M0 ${HEIGHT}L${line}V${HEIGHT}z`} />
        <path class="line" d={`M${line}`} />
      </svg>
      <div class="heading-row">
        <small>{dayText(t.locale, first.at)}</small>
        <small>{dayText(t.locale, last.at)}</small>
      </div>
    </div>
  );
}
