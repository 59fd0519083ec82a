import type { JSX } from 'preact';

import { hrefOf } from '../route.js';
import { Cover } from '../scene/cover.js';
import { useTexts } from '../text/context.js';
import { gameName } from '../text/games.js';
import { Failure, Loading } from '../ui/notices.js';
import { useState } from 'preact/hooks';
import type { Schema } from '../../contract/index.js';
import { usePolled } from '../ui/use-polled.js';
import { useTitle } from '../ui/use-title.js';
import { useVisitor } from '../visitor/visitor.js';
import { Champions } from './champions.js';
import { factsOf } from './tournament-facts.js';

const REFRESH_MS = 5000;

/** The player's own come first of each kind, however old they are. */
export function TournamentList(): JSX.Element {
  const t = useTexts();
  const { api, person, gameTypes } = useVisitor();
  const [error, setError] = useState<unknown>();
  async function load(): Promise<Schema<'Tournament'>[]> {
    const lists = (['running', 'open', 'finished'] as const).flatMap((status) => [
      person ? api.tournaments({ status, playerId: person.id }) : Promise.resolve([]),
      api.tournaments({ status, limit: status === 'finished' ? undefined : 100 }),
    ]);
    return [...new Map((await Promise.all(lists)).flat().map((each) => [each.id, each])).values()];
  }
  const value = usePolled(() => load().catch(setError), REFRESH_MS, [person?.id]);
  useTitle(t('nav.tournaments'));
  if (!value) return error ? <Failure error={error} /> : <Loading />;
  return (
    <div class="stack">
      <h1 class="page-title">{t('nav.tournaments')}</h1>
      {value.length === 0 && <p class="card empty">{t('tournaments.none')}</p>}
      <ul class="tournament-list">
        {value.map((tournament) => {
          const { id, type, players, status, standings } = tournament;
          const own = person && standings.find(({ playerId }) => playerId === person.id);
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
                    <small>{factsOf(t, tournament, gameTypes).join(' · ')}</small>
                    {entered && (
                      <small class="entered">
                        {status === 'finished' && own
                          ? t('tournaments.placed', { place: own.place })
                          : t('tournaments.entered')}
                      </small>
                    )}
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
