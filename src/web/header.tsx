import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { CATALOGS, LOCALES } from './messages/index.js';
import { THEMES, useMessages, usePreferences } from './preferences.js';
import { hrefOf, type Route } from './route.js';
import type { GameType } from './types.js';
import { Dialog } from './ui/dialog.js';
import { Choice, Switch } from './ui/fields.js';
import { Icon } from './ui/icon.js';

function Settings({ startsGames, onClose }: { startsGames: boolean; onClose: () => void }): JSX.Element {
  const t = useMessages();
  const [{ locale, theme, sounds, music }, change] = usePreferences();
  const shortcuts = [
    ...(startsGames ? [['Alt N', t.nav.newGame]] : []),
    ['Alt R', t.actions.rematch],
    ['Alt U', t.actions.undo],
    ['Alt H', t.actions.hint],
    ['← ↑ ↓ →', t.settings.arrows],
  ];
  return (
    <Dialog title={t.settings.title} onClose={onClose}>
      <Choice
        label={t.settings.language}
        values={LOCALES}
        value={locale}
        nameOf={(each) => <span lang={each}>{CATALOGS[each].ownName}</span>}
        onChange={(value) => change({ locale: value })}
      />
      <Choice
        label={t.settings.theme}
        values={THEMES}
        value={theme}
        nameOf={(each) => t.settings.themes[each]}
        onChange={(value) => change({ theme: value })}
      />
      <Switch label={t.settings.sounds} checked={sounds} onChange={(value) => change({ sounds: value })} />
      <Switch label={t.settings.music} checked={music} onChange={(value) => change({ music: value })} />
      <section class="shortcuts">
        <h3 class="label">{t.settings.keyboard}</h3>
        <dl>
          {shortcuts.map(([keys, meaning]) => (
            <div>
              <dt>{meaning}</dt>
              <dd>
                {keys!.split(' ').map((key) => (
                  <kbd>{key}</kbd>
                ))}
              </dd>
            </div>
          ))}
        </dl>
      </section>
    </Dialog>
  );
}

export function Header({ route, openGames }: { route: Route; openGames: GameType[] | null }): JSX.Element {
  const t = useMessages();
  const [settingsShown, setSettingsShown] = useState(false);
  const brand = (
    <>
      <img src="icon.svg" alt="" width="30" height="30" /> Parlor
    </>
  );
  return (
    <header class="masthead">
      {openGames ? (
        <a class="brand" href="#">
          {brand}
        </a>
      ) : (
        <span class="brand">{brand}</span>
      )}
      <nav>
        {openGames && (
          <>
            <a href="#" aria-current={!route.game && !route.leaderboards && 'page'} aria-keyshortcuts="Alt+N">
              <Icon name="plus" /> <span class="wide-only">{t.nav.newGame}</span>
            </a>
            <a href={hrefOf({ leaderboards: openGames[0]?.type })} aria-current={Boolean(route.leaderboards) && 'page'}>
              <Icon name="cup" /> <span class="wide-only">{t.nav.leaderboards}</span>
            </a>
          </>
        )}
        <button type="button" onClick={() => setSettingsShown(true)}>
          <Icon name="sliders" /> <span class="wide-only">{t.settings.title}</span>
        </button>
      </nav>
      {settingsShown && <Settings startsGames={openGames !== null} onClose={() => setSettingsShown(false)} />}
    </header>
  );
}
