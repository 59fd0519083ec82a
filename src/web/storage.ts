import { useLayoutEffect, useMemo, useState } from 'preact/hooks';

const PREFIX = 'parlor.';

/** Stands in where the browser denies storage, as some do inside a chat app. */
const fallback = new Map<string, string>();
const changes = new EventTarget();
addEventListener('storage', () => changes.dispatchEvent(new Event('change')));

function read(key: string): string | null {
  try {
    return fallback.get(key) ?? localStorage.getItem(PREFIX + key);
  } catch {
    return null;
  }
}

export function recall<T>(key: string): T | undefined {
  try {
    return (JSON.parse(read(key) ?? 'null') as T | null) ?? undefined;
  } catch {
    return undefined;
  }
}

/** Returns whether the value will outlast this tab. */
export function remember(key: string, value: unknown): boolean {
  const text = JSON.stringify(value ?? null);
  try {
    localStorage.setItem(PREFIX + key, text);
    fallback.delete(key);
  } catch {
    fallback.set(key, text);
  }
  changes.dispatchEvent(new Event('change'));
  return !fallback.has(key);
}

/** The stored value, kept in step with other tabs. */
export function useStored<T>(key: string): T | undefined {
  const [, setSeen] = useState(read(key));
  useLayoutEffect(() => {
    const follow = (): void => setSeen(read(key));
    follow();
    changes.addEventListener('change', follow);
    return () => changes.removeEventListener('change', follow);
  }, [key]);
  return useMemo(() => recall<T>(key), [key, read(key)]);
}
