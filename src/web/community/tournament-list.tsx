import type { JSX } from 'preact';

import { hrefOf } from '../route.js';
import { Cover } from '../scene/cover.js';
import { useTexts } from '../text/context.js';
import { gameName } from '../text/games.js';
import { Failure, Loading } from '../ui/notices.js';
import { useAnswer } from '../ui/use-answer.js';
import { useTitle } from '../ui/use-title.js';
import { useVisitor } from '../visitor/visitor.js';
import { Champions } from './champions.js';
import { factsOf } from './tournament-facts.js';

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
                    <strong>
                      <bdi>{tournament.name ?? gameName(t, type)}</bdi>
                    </strong>
                    <small>{factsOf(t, tournament).join(' · ')}</small>
                    {entered && <small class="entered">{t('tournaments.entered')}</small>}
                  </div>
                </a>
              </li>
            )
          );
        })}
      </ul>
      <Champions />
    </div>
  );
}
