import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { List } from '../../games/scene.js';
import { useTexts } from '../text/context.js';
import { seatClass } from './piece.js';
import type { View } from './view.js';

/** A longer ranking shows only its top, and the reader's own line. */
const RANKING_LINES = 10;

function Words({ part, view }: { part: List; view: View }): JSX.Element {
  return (
    <ul class="word-list">
      {part.items.map(({ text, seat, value }) => {
        const shown = text !== undefined ? view.word(text) : seat === undefined ? '' : view.nameOf(seat);
        return (
          <li
            key={`${seat} ${shown}`}
            class={text === undefined ? '' : seatClass(seat)}
            title={seat === undefined ? undefined : view.nameOf(seat)}
          >
            {shown} {value !== undefined && <small>{value}</small>}
          </li>
        );
      })}
    </ul>
  );
}

/** Slides each line from where it last was. */
function useSlidingLines(): { current: HTMLOListElement | null } {
  const list = useRef<HTMLOListElement>(null);
  const tops = useRef(new WeakMap<Element, number>());
  useLayoutEffect(() => {
    if (matchMedia('(prefers-reduced-motion: reduce)').matches) return;
    for (const line of list.current!.querySelectorAll('li')) {
      const rise = (tops.current.get(line) ?? line.offsetTop) - line.offsetTop;
      tops.current.set(line, line.offsetTop);
      if (rise !== 0) line.animate({ translate: [`0 ${rise}px`, '0 0'] }, { duration: 350, easing: 'ease-out' });
    }
  });
  return list;
}

function Ranking({ part: { items }, view }: { part: List; view: View }): JSX.Element {
  const most = Math.max(...items.map(({ value = 0 }) => value), 1);
  return (
    <ol class="ranking" ref={useSlidingLines()}>
      {items.map(({ text, seat, value }, index) => {
        const own = seat !== undefined && seat === view.near;
        if (index >= RANKING_LINES && !own) return null;
        const place = 1 + (value === undefined ? index : items.findIndex((other) => other.value === value));
        return (
          <li key={seat ?? index} class={seatClass(seat)} aria-current={own} style={{ '--share': (value ?? 0) / most }}>
            <span class={`rank ${value === 0 ? '' : `rank-${place}`}`}>{place}</span>
            <bdi>{[seat !== undefined && view.nameOf(seat), text && view.word(text)].filter(Boolean).join(' · ')}</bdi>
            <strong key={value}>{value}</strong>
          </li>
        );
      })}
    </ol>
  );
}

export function Lists({ parts, view }: { parts: readonly List[]; view: View }): JSX.Element | null {
  const t = useTexts();
  if (parts.length === 0) return null;
  return (
    <div class="card lists">
      {parts.map((part) => {
        const { id, seat, label, style, items } = part;
        const title = [seat !== undefined && view.nameOf(seat), label && view.word(label, { count: items.length })]
          .filter(Boolean)
          .join(' · ');
        return (
          <section key={id} class={seat === undefined ? 'common' : seatClass(seat)}>
            {title && (
              <h2 class="label">
                <bdi>{title}</bdi> {seat !== undefined && !label && items.length > 0 && <span>{items.length}</span>}
              </h2>
            )}
            {items.length === 0 ? (
              <small>{t('moves.none')}</small>
            ) : style === 'words' ? (
              <Words part={part} view={view} />
            ) : (
              <Ranking part={part} view={view} />
            )}
          </section>
        );
      })}
    </div>
  );
}
