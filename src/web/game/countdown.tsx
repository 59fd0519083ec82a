import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { useConnected } from '../net/connection.js';
import { secondsUntil } from '../net/service-clock.js';
import { useTexts } from '../text/context.js';
import { clockFace } from '../text/figures.js';
import { useInterval } from '../ui/use-interval.js';

const HURRY_SECONDS = 10;
const TICK_MS = 250;

/** `undefined` while the service is out of reach, since it gives back the time for which it was down. */
function useSecondsLeft(deadline: string, longest: number): number | undefined {
  const connected = useConnected();
  const seconds = (): number => Math.min(Math.max(Math.ceil(secondsUntil(deadline)), 0), longest);
  const [, setShown] = useState(0);
  useInterval(() => setShown(seconds()), TICK_MS);
  return connected ? seconds() : undefined;
}

function Face({ seconds }: { seconds: number | undefined }): JSX.Element {
  const { locale } = useTexts();
  return (
    <span role="timer" class={seconds !== undefined && seconds <= HURRY_SECONDS ? 'clock hurry' : 'clock'}>
      {seconds === undefined ? '–:––' : clockFace(locale, seconds)}
    </span>
  );
}

export function Countdown({ deadline, longest = Infinity }: { deadline: string; longest?: number }): JSX.Element {
  return <Face seconds={useSecondsLeft(deadline, longest)} />;
}

/** A game's own timer, as a bar that runs down. */
export function TimerBar({ from, deadline }: { from: string; deadline: string }): JSX.Element {
  const { current: whole } = useRef(Math.round((Date.parse(deadline) - Date.parse(from)) / 1000));
  const seconds = useSecondsLeft(deadline, whole);
  return (
    <div class="timer-bar">
      <div class="track">
        <div style={{ width: `${(100 * (seconds ?? 0)) / whole}%` }} />
      </div>
      <Face seconds={seconds} />
    </div>
  );
}
