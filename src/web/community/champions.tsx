import type { JSX } from 'preact';
import { useTexts } from '../text/context.js';
import { gameName } from '../text/games.js';
import { useAnswer } from '../ui/use-answer.js';
import { useVisitor } from '../visitor/visitor.js';

export function Champions(): JSX.Element | null {
  const t = useTexts();
  const { api } = useVisitor();
  const { value: champions } = useAnswer(async () => api.champions((await api.me()).room), []);
  if (!champions?.length) return null;
  return (
    <section class="card stack">
      <h2>{t.speaker.text('champions.title')}</h2>
      <ul class="honours">
        {champions.map(({ playerId, name, title }) => (
          <li>
            <strong>
              🏆 <bdi>{name ?? playerId}</bdi>
            </strong>
            <small>
              <bdi>{title.name ?? gameName(t, title.type!)}</bdi> ·{' '}
              {new Date(title.at).toLocaleDateString(t.locale, { dateStyle: 'medium' })}
            </small>
          </li>
        ))}
      </ul>
    </section>
  );
}
