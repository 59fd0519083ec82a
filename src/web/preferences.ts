import { useEffect, useLayoutEffect } from 'preact/hooks';
import { startMusic } from './sound/music.js';
import { audio } from './sound/voice.js';
import { recall, remember, useStored } from './storage.js';

export const THEMES = ['system', 'light', 'dark'] as const;

export interface Preferences {
  /** Absent to follow the browser. */
  locale?: string;
  theme: (typeof THEMES)[number];
  sounds: boolean;
  music: boolean;
}

export function usePreferences(): Preferences {
  return { theme: 'system', sounds: true, music: false, ...useStored<Partial<Preferences>>('preferences') };
}

/** Only what was chosen is stored, and on top of what any other tab chose. */
export function prefer(change: Partial<Preferences>): void {
  remember('preferences', { ...recall<Partial<Preferences>>('preferences'), ...change });
}

export function useThemeAndMusic(): void {
  const { theme, sounds, music } = usePreferences();
  useLayoutEffect(() => void (document.documentElement.dataset.theme = theme), [theme]);
  const audible = sounds || music;
  useEffect(() => {
    if (!audible) return;
    // Safari starts audio only during a click, and a move is heard only once the service has answered.
    addEventListener('click', audio);
    return () => removeEventListener('click', audio);
  }, [audible]);
  useEffect(() => (music ? startMusic() : undefined), [music]);
}
