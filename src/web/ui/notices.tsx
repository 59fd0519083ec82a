import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { problemOf } from '../api.js';
import { explain } from '../messages/index.js';
import { useMessages } from '../preferences.js';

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
  return <p class="empty loading">{useMessages().loading}</p>;
}

export function Failure({ error, retry }: { error: unknown; retry: () => void }): JSX.Element {
  const t = useMessages();
  return (
    <Notice title={t.failure.title}>
      <p role="alert">{explain(t, problemOf(error))}</p>
      <button type="button" onClick={retry}>
        {t.failure.retry}
      </button>
    </Notice>
  );
}

export function ErrorLine({ error }: { error: unknown }): JSX.Element | null {
  const t = useMessages();
  const line = useRef<HTMLParagraphElement>(null);
  useLayoutEffect(() => void line.current?.scrollIntoView({ block: 'nearest' }), [error]);
  if (error === undefined) return null;
  return (
    <p ref={line} class="error" role="alert">
      {explain(t, problemOf(error))}
    </p>
  );
}
