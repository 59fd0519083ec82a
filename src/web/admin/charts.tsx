import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { useTexts } from '../text/context.js';

export interface Series {
  name: string;
  values: readonly number[];
}

/** A column for each day. A later series is a part of the first, and is drawn over it. Pointing at a day, or the arrow keys, read it out. */
export function DayChart({
  title,
  dates,
  series,
}: {
  title: string;
  dates: readonly string[];
  series: readonly Series[];
}): JSX.Element {
  const { locale } = useTexts();
  const [chosen, choose] = useState<number>();
  const last = dates.length - 1;
  const day = Math.min(chosen ?? last, last);
  const most = Math.max(1, ...series[0]!.values);
  const dateText = (index: number): string =>
    new Date(dates[index]!).toLocaleDateString(locale, { dateStyle: 'medium', timeZone: 'UTC' });
  const readings = series.map(({ name, values }) => `${name} ${values[day]!.toLocaleString(locale)}`);

  function point(event: PointerEvent & { currentTarget: HTMLElement }): void {
    const { left, width } = event.currentTarget.getBoundingClientRect();
    choose(Math.max(0, Math.floor(((event.clientX - left) / width) * dates.length)));
  }

  return (
    <section class="card chart stack">
      <h2>{title}</h2>
      <p class="legend">
        <strong>{dateText(day)}</strong>
        {readings.map((reading, index) => (
          <span class={`series-${index}`}>{reading}</span>
        ))}
      </p>
      <div class="plot" onPointerMove={point} onPointerDown={point}>
        <small>{most.toLocaleString(locale)}</small>
        <svg viewBox={`0 0 ${dates.length} ${most}`} preserveAspectRatio="none" aria-hidden="true">
          <rect class="chosen" x={day} width="1" height={most} />
          {series.map(({ values }, index) => (
            <path
              class={`series-${index}`}
              d={values.map((value, at) => `M${at + 0.1} ${most}v${-value}h.8v${value}z`).join('')}
            />
          ))}
        </svg>
        <input
          type="range"
          max={last}
          value={day}
          aria-label={title}
          aria-valuetext={[dateText(day), ...readings].join(', ')}
          onInput={(event) => choose(event.currentTarget.valueAsNumber)}
        />
      </div>
      <div class="heading-row aside">
        <span>{dateText(0)}</span>
        <span>{dateText(last)}</span>
      </div>
    </section>
  );
}

export interface Bar {
  name: string;
  value: number;
  href?: string;
}

export function Bars({ bars }: { bars: readonly Bar[] }): JSX.Element {
  const { locale } = useTexts();
  const most = Math.max(1, ...bars.map(({ value }) => value));
  return (
    <ul class="bars">
      {bars.map(({ name, value, href }) => (
        <li>
          {href ? (
            <a href={href}>
              <bdi>{name}</bdi>
            </a>
          ) : (
            <bdi>{name}</bdi>
          )}
          <span class="bar" style={{ width: `${(100 * value) / most}%` }} />
          <strong>{value.toLocaleString(locale)}</strong>
        </li>
      ))}
    </ul>
  );
}
