import { type ComponentChildren, createContext, type JSX } from 'preact';
import { useContext, useEffect, useLayoutEffect, useState } from 'preact/hooks';
import { CATALOGS, type Locale, type Messages, pickLocale } from './messages/index.js';
import { startMusic } from './sound/music.js';
import { audio } from './sound/voice.js';
import { recall, remember } from './storage.js';

export const THEMES = ['system', 'light', 'dark'] as const;

export interface Preferences {
  locale: Locale;
  theme: (typeof THEMES)[number];
  sounds: boolean;
  music: boolean;
}

type PreferencesState = [Preferences, (change: Partial<Preferences>) => void];

const Context = createContext<PreferencesState | null>(null);

export const usePreferences = (): PreferencesState => useContext(Context)!;
export const useMessages = (): Messages => CATALOGS[usePreferences()[0].locale];

export function PreferencesProvider({ children }: { children: ComponentChildren }): JSX.Element {
  // Only what was chosen is stored, so that the rest goes on following the browser.
  const [chosen, setChosen] = useState(() => recall<Partial<Preferences>>('preferences') ?? {});
  const locale = pickLocale([chosen.locale ?? '', ...navigator.languages]);
  const preferences: Preferences = { theme: 'system', sounds: true, music: false, ...chosen, locale };

  function change(more: Partial<Preferences>): void {
    remember('preferences', { ...chosen, ...more });
    setChosen({ ...chosen, ...more });
  }

  useLayoutEffect(() => {
    document.documentElement.lang = locale;
    document.documentElement.dataset.theme = preferences.theme;
  }, [locale, preferences.theme]);
  const audible = preferences.sounds || preferences.music;
  useEffect(() => {
    if (!audible) return;
    // Safari starts audio only during a click, and a move is heard only once the service has answered.
    addEventListener('click', audio);
    return () => removeEventListener('click', audio);
  }, [audible]);
  useEffect(() => (preferences.music ? startMusic() : undefined), [preferences.music]);

  return <Context.Provider value={[preferences, change]}>{children}</Context.Provider>;
}
