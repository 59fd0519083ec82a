import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Schema } from '../../contract/index.js';
import { joined, plain } from '../../core/render/rich-text.js';
import { takesEntrants } from '../../features/tournaments/rules/tournament.js';
import { tieBreakText, withdrawalText } from '../../features/tournaments/wording.js';
import { useConnected } from '../net/connection.js';
import { secondsUntil } from '../net/service-clock.js';
import { hrefOf, navigate } from '../route.js';

import { type Texts, useTexts } from '../text/context.js';
import { duration, isolated } from '../text/figures.js';
import { gameName } from '../text/games.js';
import { Confirm, type Question } from '../ui/confirm.js';
import { ErrorLine, Failure, Loading } from '../ui/notices.js';
import { useAnswer } from '../ui/use-answer.js';
import { useInterval } from '../ui/use-interval.js';
import { useTask } from '../ui/use-task.js';
import { useTitle } from '../ui/use-title.js';
import { NameField, useName } from '../visitor/name-field.js';
import { personOf, useVisitor } from '../visitor/visitor.js';
import { Rounds } from './rounds.js';
import { type Standing, Standings } from './standings.js';
import { factsOf } from './tournament-facts.js';

const REFRESH_MS = 3000;
const SOON_SECONDS = 300;

interface EntryProps {
  tournament: Schema<'Tournament'>;
  entered: boolean;
  onChange: () => void;
}

function Entry({ tournament, entered, onChange }: EntryProps): JSX.Element | null {
  const { id, status, players } = tournament;
  const t = useTexts();
  const visitor = useVisitor();
  const [name, setName] = useName();
  const [question, ask] = useState<Question>();
  const task = useTask();
  // Another room's tournament is out of a player's sight once they have left it.
  const showLeft = (): Promise<void> =>
    visitor.api.tournament(id).then(onChange, () => navigate({ tournaments: 'all' }));
  const leave = (): void => void task.run(() => visitor.api.leaveTournament(id, visitor.person!.id).then(showLeft));

  function submit(event: Event): void {
    event.preventDefault();
    const answers = [{ label: t('tournaments.leave'), act: leave }];
    if (!entered) void task.run(() => visitor.api.joinTournament(id, personOf(visitor, name)!).then(onChange));
    else if (status === 'open') leave();
    else ask({ title: t('tournaments.leaveTitle'), text: t('tournaments.leaveText'), answers });
  }

  const mayEnter = takesEntrants(tournament) && !players.some((player) => player.id === visitor.person?.id);
  if (!mayEnter && !(entered && (status === 'open' || status === 'running'))) return null;
  return (
    <form class="stack" onSubmit={submit}>
      {!entered && <NameField name={name} onChange={setName} required />}
      <button type="submit" class={entered ? '' : 'primary'} aria-disabled={task.busy}>
        {t(entered ? 'tournaments.leave' : 'tournaments.join')}
      </button>
      <ErrorLine error={task.error} />
      {question && <Confirm question={question} onClose={() => ask(undefined)} />}
    </form>
  );
}

const isKnockedOut = ({ format, rounds }: Schema<'Tournament'>, player: number): boolean =>
  format === 'knockout' &&
  rounds.length > 0 &&
  !rounds
    .at(-1)!
    .pairings.some(({ players, points }) => players.includes(player) && points?.[players.indexOf(player)] !== 0);

function entriesOf({ speaker }: Texts, tournament: Schema<'Tournament'>): Standing[] {
  return tournament.standings.map((standing) => {
    const { place, playerId, name, points, withdrawn } = standing;
    const note = plain(joined([tieBreakText(tournament, standing, speaker), withdrawalText(standing, speaker)], ' '));
    return {
      place,
      playerId,
      name,
      value: points,
      note,
      isOut: withdrawn !== null || tournament.status !== 'finished',
    };
  });
}

export function Tournament({ id }: { id: string }): JSX.Element {
  const t = useTexts();
  const { api, person, gameTypes } = useVisitor();
  const connected = useConnected();
  const { value: tournament, error, reload } = useAnswer(() => api.tournament(id), []);
  const live = tournament?.status === 'open' || tournament?.status === 'running';
  useInterval(reload, live && connected ? REFRESH_MS : null);

  const own = tournament?.players.findIndex((player) => player.id === person?.id) ?? -1;
  useTitle(t('nav.tournaments'));

  if (!tournament) return error ? <Failure error={error} /> : <Loading />;
  const { type, players, standings } = tournament;
  const soon = tournament.status === 'open' && tournament.startsAt ? secondsUntil(tournament.startsAt) : 0;
  const champions = standings
    .filter(({ place }) => place === 1)
    .map(({ name, playerId }) => isolated(name ?? playerId ?? t('players.guest')));
  return (
    <div class="tournament">
      <div>
        <h1 class="page-title">
          <bdi>{tournament.name ?? gameName(t, type)}</bdi>
        </h1>
        <p class="aside">{factsOf(t, tournament, gameTypes).join(' · ')}</p>
      </div>
      <div class="stack">
        {soon > 0 && soon <= SOON_SECONDS && (
          <p class="banner" role="status">
            {t.speaker.text('tournament.said.starting', { duration: duration(t.locale, 60 * Math.ceil(soon / 60)) })}
          </p>
        )}
        {tournament.nextId && (
          <a class="button" href={hrefOf({ tournament: tournament.nextId })}>
            {t.speaker.text('tournament.next')}
          </a>
        )}
        {tournament.status === 'finished' && (
          <p class="banner">
            {champions.length > 0
              ? t('tournaments.champion', { count: champions.length, names: champions.join(', ') })
              : t.speaker.text('tournament.noChampion')}
          </p>
        )}
        <div class="card results">
          <Standings entries={entriesOf(t, tournament)} valueName={t('tournaments.points')} />
        </div>
        <Entry
          tournament={tournament}
          entered={own >= 0 && !players[own]!.left && !isKnockedOut(tournament, own)}
          onChange={reload}
        />
      </div>
      <Rounds tournament={tournament} own={own} />
    </div>
  );
}
