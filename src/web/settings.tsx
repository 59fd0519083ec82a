import type { JSX } from 'preact';
import { Blocks } from './community/blocks.js';
import { prefer, THEMES, usePreferences } from './preferences.js';
import { navigate } from './route.js';
import { useTexts } from './text/context.js';
import { isolated } from './text/figures.js';
import { Dialog } from './ui/dialog.js';
import { Choice, Select, Switch } from './ui/fields.js';
import { useHoldsSeats } from './visitor/seating.js';
import { signOut } from './visitor/use-identity.js';
import { useVisitor } from './visitor/visitor.js';

const MOST_SEGMENTS = 4;

function Shortcuts(): JSX.Element {
  const t = useTexts();
  const shortcuts = [
    ...(useVisitor().standing === 'stranger' ? [] : [['Alt N', t('nav.newGame')]]),
    ['Alt R', t('actions.rematch')],
    ['Alt U', t('actions.undo')],
    ['Alt H', t('actions.hint')],
    ['← ↑ ↓ →', t('settings.arrows')],
  ];
  return (
    <section class="shortcuts">
      <h3 class="label">{t('settings.keyboard')}</h3>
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
  );
}

export function Settings({ onClose }: { onClose: () => void }): JSX.Element {
  const t = useTexts();
  const { theme, sounds, music, locale = t.locale } = usePreferences();
  const { standing, person } = useVisitor();
  const isGuest = useHoldsSeats() && standing === 'stranger';
  const Languages = t.locales.length > MOST_SEGMENTS ? Select : Choice;

  function leave(): void {
    signOut();
    onClose();
    navigate({});
  }

  return (
    <Dialog title={t('settings.title')} onClose={onClose}>
      <Languages
        label={t('settings.language')}
        values={t.locales}
        value={t.locales.find((each) => each.locale === locale)}
        nameOf={({ name }) => name}
        onChange={(chosen) => prefer({ locale: chosen.locale })}
      />
      <Choice
        label={t('settings.theme')}
        values={THEMES}
        value={theme}
        nameOf={(each) => t(`themes.${each}`)}
        onChange={(value) => prefer({ theme: value })}
      />
      <Switch label={t('settings.sounds')} checked={sounds} onChange={(value) => prefer({ sounds: value })} />
      <Switch label={t('settings.music')} checked={music} onChange={(value) => prefer({ music: value })} />
      {(standing === 'player' || isGuest) && (
        <div class="heading-row">
          {isGuest ? t('settings.guest') : t('settings.signedIn', { name: isolated(person!.name ?? person!.id) })}
          <button type="button" onClick={leave}>
            {t('settings.signOut')}
          </button>
        </div>
      )}
      <Blocks />
      <Shortcuts />
    </Dialog>
  );
}
