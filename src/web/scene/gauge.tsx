import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import type { Gauge } from '../../games/scene.js';
import { signed } from '../text/figures.js';
import { seatClass } from './piece.js';
import type { View } from './view.js';

/** A bar that slides to its value, and shows by how much that last changed. */
export function GaugeBar({ part, view, labelled }: { part: Gauge; view: View; labelled?: boolean }): JSX.Element {
  const { value, max, seat, label } = part;
  const shown = useRef({ value, max, change: 0 });
  if (shown.current.value !== value) {
    shown.current = { value, max, change: shown.current.max === max ? value - shown.current.value : 0 };
  }
  const { change } = shown.current;
  const name = [label && view.word(label, { value, max }), seat !== undefined && view.nameOf(seat)]
    .filter(Boolean)
    .join(': ');
  const filled = Math.min(Math.max(value, 0), max);
  return (
    <div
      class={`meter ${seatClass(seat)}`}
      role="meter"
      aria-label={name || part.id}
      aria-valuemin={0}
      aria-valuemax={max}
      aria-valuenow={filled}
    >
      {labelled && name && <bdi>{name}</bdi>}
      <div class="track">
        <div style={{ width: `${(100 * filled) / (max || 1)}%` }} />
      </div>
      <span>{value < 0 ? signed(value) : value}</span>
      {change !== 0 && (
        <em key={value} class={change < 0 ? 'change fall' : 'change rise'}>
          {signed(change)}
        </em>
      )}
    </div>
  );
}
