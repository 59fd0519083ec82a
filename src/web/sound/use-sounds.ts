import { usePreferences } from '../preferences.js';
import { type Effect, playEffect } from './effects.js';
import { audio } from './voice.js';

export function useSounds(): (effect: Effect) => void {
  const { sounds } = usePreferences();
  return (effect) => {
    const context = sounds ? audio() : undefined;
    if (context) playEffect(context.destination, effect);
  };
}
