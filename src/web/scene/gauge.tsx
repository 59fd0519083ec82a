import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import type { Gauge } from '../../games/scene.js';
import { signed } from '../text/figures.js';
import { seatClass } from './piece.js';
import type { View } from './view.js';

/** A bar that slides to its value, and shows by how much the latest move changed it. */
export function GaugeBar({ part, view, labelled }: { part: Gauge; view: View; labelled?: boolean }): JSX.Element {
  const { value, max, seat, label } = part;
  const { moveCount } = view;
  const shown = useRef({ value, moveCount, change: 0 });
  if (shown.current.value !== value || shown.current.moveCount !== moveCount)
    shown.current = { value, moveCount, change: value - shown.current.value };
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
        <em key={moveCount} class={change < 0 ? 'change fall' : 'change rise'}>
          {signed(change)}
        </em>
      )}
    </div>
  );
}
