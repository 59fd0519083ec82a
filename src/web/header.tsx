import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { ALL_GAMES } from './net/api.js';
import { hrefOf, type Route } from './route.js';
import { Settings } from './settings.js';
import { useStored } from './storage.js';
import { useTexts } from './text/context.js';
import { Icon, type IconName } from './ui/icon.js';
import { useVisitor } from './visitor/visitor.js';

export type Section = 'newGame' | 'daily' | 'tournaments' | 'leaderboards' | 'profile';

export function Header({ section }: { section: Section | undefined }): JSX.Element {
  const t = useTexts();
  const { standing, gameTypes, person } = useVisitor();
  const [settingsShown, setSettingsShown] = useState(false);
  const daily = gameTypes.find((each) => each.daily)?.type;
  const lastPlayed = useStored<Route>('leaderboard');
  const link = (to: Section, icon: IconName, route: Route): JSX.Element => (
    <a href={hrefOf(route)} title={t(`nav.${to}`)} aria-current={section === to && 'page'}>
      <Icon name={icon} /> <span class="wide-only">{t(`nav.${to}`)}</span>
    </a>
  );
  return (
    <header class="masthead">
      <a class="brand" href="#">
        <img src="icon.svg" alt="" width="30" height="30" />
        <span>Parlor</span>
      </a>
      <nav>
        {standing !== 'stranger' && (
          <>
            {link('newGame', 'plus', {})}
            {daily && link('daily', 'calendar', { daily })}
            {link('tournaments', 'bracket', { tournaments: 'all' })}
            {link('leaderboards', 'cup', lastPlayed ?? { leaderboards: ALL_GAMES })}
            {person && link('profile', 'person', { profile: 'me' })}
          </>
        )}
        <button type="button" title={t('settings.title')} onClick={() => setSettingsShown(true)}>
          <Icon name="sliders" /> <span class="wide-only">{t('settings.title')}</span>
        </button>
      </nav>
      {settingsShown && <Settings onClose={() => setSettingsShown(false)} />}
    </header>
  );
}
