import type { JSX } from 'preact';
import type { Schema } from '../../contract/index.js';
import { hrefOf, type Route } from '../route.js';
import { useTexts } from '../text/context.js';
import { podiumText, seasonName } from './season-text.js';

/** Each season that has ended, with its podium and a link to its whole board. */
export function PastSeasons({
  seasons,
  route,
}: {
  seasons: readonly Schema<'Season'>[];
  route: Route;
}): JSX.Element | null {
  const t = useTexts();
  if (seasons.length < 2) return null;
  return (
    <section class="card stack past-seasons">
      <h2>{t.speaker.text('season.title')}</h2>
      <ul class="honours">
        {seasons.slice(1).map((season) => (
          <li>
            <a href={hrefOf({ leaderboards: 'all', scope: route.scope, period: String(season.number) })}>
              <bdi>{seasonName(t, season)}</bdi>
            </a>
            <small>{podiumText(season)}</small>
          </li>
        ))}
      </ul>
    </section>
  );
}
