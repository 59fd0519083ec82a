import type { JSX } from 'preact';
import type { Schema } from '../../contract/index.js';
import { hrefOf } from '../route.js';
import { Cover } from '../scene/cover.js';
import { type Texts, useTexts } from '../text/context.js';
import { gameName } from '../text/games.js';
import { Failure, Loading } from '../ui/notices.js';
import { useAnswer } from '../ui/use-answer.js';
import { useTitle } from '../ui/use-title.js';
import { useVisitor } from '../visitor/visitor.js';

export function factsOf(t: Texts, { format, players, status, startsAt }: Schema<'Tournament'>): string[] {
  const time = startsAt && new Date(startsAt).toLocaleString(t.locale, { dateStyle: 'medium', timeStyle: 'short' });
  return [
    t('tournaments.format', { format }),
    t('tournaments.players', { count: players.length }),
    status === 'open' && time ? t('tournaments.startsAt', { time }) : t('tournaments.status', { status }),
  ];
}

export function TournamentList(): JSX.Element {
  const t = useTexts();
  const { api, person, gameTypes } = useVisitor();
  const { value, error } = useAnswer(async () => {
    const statuses = ['running', 'open', 'finished'] as const;
    return (await Promise.all(statuses.map((status) => api.tournaments({ status })))).flat();
  }, []);
  useTitle(t('nav.tournaments'));
  if (!value) return error ? <Failure error={error} /> : <Loading />;
  return (
    <div class="stack">
      <h1 class="page-title">{t('nav.tournaments')}</h1>
      {value.length === 0 && <p class="card empty">{t('tournaments.none')}</p>}
      <ul class="tournament-list">
        {value.map((tournament) => {
          const { id, type, players } = tournament;
          const gameType = gameTypes.find((each) => each.type === type);
          const entered = players.some((player) => player.id === person?.id && !player.left);
          return (
            gameType && (
              <li key={id}>
                <a class="card" href={hrefOf({ tournament: id })}>
                  <Cover gameType={gameType} />
                  <div>
                    <strong>{gameName(t, type)}</strong>
                    <small>{factsOf(t, tournament).join(' · ')}</small>
                    {entered && <small class="entered">{t('tournaments.entered')}</small>}
                  </div>
                </a>
              </li>
            )
          );
        })}
      </ul>
    </div>
  );
}
