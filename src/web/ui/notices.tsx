import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { useConnected } from '../net/connection.js';
import { useTexts } from '../text/context.js';
import { explain } from '../text/refusals.js';

export function Notice({ title, children }: { title: string; children: ComponentChildren }): JSX.Element {
  return (
    <div class="notice">
      <img src="icon.svg" alt="" width="64" height="64" />
      <h1>{title}</h1>
      {children}
    </div>
  );
}

export function Loading(): JSX.Element {
  return <p class="empty loading">{useTexts()('loading')}</p>;
}

export function ConnectionNotice(): JSX.Element | null {
  const t = useTexts();
  return useConnected() ? null : (
    <p class="error offline" role="alert">
      {t('failure.reconnecting')}
    </p>
  );
}

export function Failure({ error }: { error: unknown }): JSX.Element {
  const t = useTexts();
  return (
    <Notice title={t('failure.title')}>
      <p role="alert">{explain(t, error)}</p>
      <div class="buttons">
        <button type="button" onClick={() => location.reload()}>
          {t('failure.retry')}
        </button>
        <a class="button" href="#">
          {t('failure.home')}
        </a>
      </div>
    </Notice>
  );
}

/** `type` is the game whose own wording comes first. */
export function ErrorLine({ error, type }: { error: unknown; type?: string }): JSX.Element | null {
  const t = useTexts();
  const line = useRef<HTMLParagraphElement>(null);
  useLayoutEffect(() => void line.current?.scrollIntoView({ block: 'nearest' }), [error]);
  if (error === undefined) return null;
  return (
    <p ref={line} class="error" role="alert">
      {explain(t, error, type)}
    </p>
  );
}
