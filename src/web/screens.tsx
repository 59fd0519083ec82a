import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { Daily } from './community/daily.js';
import { Leaderboards } from './community/leaderboards.js';
import { Summons } from './community/summons.js';
import { Profile } from './profile/profile.js';
import { GuestSeats } from './visitor/guest-seats.js';
import { Seek } from './community/seek.js';
import { TournamentList } from './community/tournament-list.js';
import { Tournament } from './community/tournament.js';
import { GameScreen } from './game/game-screen.js';
import { Header, type Section } from './header.js';
import { Lobby } from './lobby/lobby.js';
import { UnfinishedGames } from './lobby/unfinished-games.js';
import { navigate, type Route } from './route.js';
import { useTexts } from './text/context.js';
import { isolated } from './text/figures.js';
import { Notice } from './ui/notices.js';
import { useShortcut } from './ui/use-shortcut.js';
import { useVisitor, type Visitor } from './visitor/visitor.js';

function ByInvitation({ linkRefused }: { linkRefused: boolean }): JSX.Element {
  const t = useTexts();
  return (
    <Notice title={t('invitationOnly.title')}>
      <p>{t(useVisitor().lapsed || linkRefused ? 'refusal.unauthorized' : 'invitationOnly.text')}</p>
      <UnfinishedGames />
    </Notice>
  );
}

/** Names the signed-in player, who may not be the person who opened the link. */
function RefusedLink(): JSX.Element | null {
  const t = useTexts();
  const { standing, person } = useVisitor();
  if (standing === 'stranger') return null;
  return (
    <p class="error refused-link" role="alert">
      {t('refusal.unauthorized')} {person && t('settings.signedIn', { name: isolated(person.name ?? person.id) })}
    </p>
  );
}

function screenAt(route: Route, { standing }: Visitor, linkRefused: boolean): [JSX.Element, Section?] {
  const { game, token } = route;
  if (game) return [<GameScreen key={`${game} ${token}`} id={game} link={token} imported={Boolean(route.record)} />];
  if (standing === 'stranger') return [<ByInvitation linkRefused={linkRefused} />];
  if (route.seek) return [<Seek key={route.seek} id={route.seek} />];
  if (route.daily) return [<Daily route={route} />, 'daily'];
  if (route.tournament) return [<Tournament key={route.tournament} id={route.tournament} />, 'tournaments'];
  if (route.tournaments) return [<TournamentList />, 'tournaments'];
  if (route.leaderboards) return [<Leaderboards route={route} />, 'leaderboards'];
  if (route.profile) return [<Profile route={route} />, 'profile'];
  return [<Lobby />, 'newGame'];
}

export function Screens({ route, linkRefused }: { route: Route; linkRefused: boolean }): JSX.Element {
  const [screen, section] = screenAt(route, useVisitor(), linkRefused);
  useShortcut('KeyN', () => (section === 'newGame' ? document.querySelector('form')!.requestSubmit() : navigate({})));
  useEffect(() => void scrollTo(0, 0), [section, route.game]);
  return (
    <>
      <Header section={section} />
      <main>
        {linkRefused && <RefusedLink />}
        <Summons shownGame={route.game} />
        <GuestSeats />
        {screen}
      </main>
    </>
  );
}
