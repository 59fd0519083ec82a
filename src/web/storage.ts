const PREFIX = 'parlor.';

/** Stands in where the browser denies storage, as some do inside a chat app. */
const fallback = new Map<string, unknown>();

export function recall<T>(key: string): T | undefined {
  if (fallback.has(key)) return fallback.get(key) as T;
  try {
    return (JSON.parse(localStorage.getItem(PREFIX + key) ?? 'null') as T | null) ?? undefined;
  } catch {
    return undefined;
  }
}

export function remember(key: string, value: unknown): void {
  try {
    localStorage.setItem(PREFIX + key, JSON.stringify(value));
  } catch {
    fallback.set(key, value);
  }
}
