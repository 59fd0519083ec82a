import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { secondsUntil } from '../net/service-clock.js';
import { useTexts } from '../text/context.js';
import { duration } from '../text/figures.js';
import { useInterval } from '../ui/use-interval.js';

/** Tells of the pause before a tournament's further game, for as long as it lasts. */
export function Break({ until }: { until: string }): JSX.Element | null {
  const { speaker, locale } = useTexts();
  const secondsLeft = (): number => Math.ceil(secondsUntil(until));
  const [seconds, setSeconds] = useState(secondsLeft);
  useInterval(() => setSeconds(secondsLeft()), seconds > 0 ? 500 : null);
  return seconds > 0 ? (
    <p class="banner">{speaker.text('tournament.pause', { duration: duration(locale, seconds) })}</p>
  ) : null;
}
