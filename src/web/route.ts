import { useEffect, useMemo, useState } from 'preact/hooks';

/** The fragment holds where the reader is, so that a reload returns there and a token never reaches a log. */
export type Route = Record<string, string | undefined>;

export function hrefOf(route: Route): string {
  const given = Object.entries(route).filter((entry): entry is [string, string] => Boolean(entry[1]));
  return `#${new URLSearchParams(given)}`;
}

export function navigate(route: Route): void {
  location.hash = hrefOf(route);
}

export function useRoute(): Route {
  const [hash, setHash] = useState(location.hash);
  useEffect(() => {
    const follow = (): void => setHash(location.hash);
    follow();
    addEventListener('hashchange', follow);
    return () => removeEventListener('hashchange', follow);
  }, []);
  return useMemo(() => Object.fromEntries(new URLSearchParams(hash.slice(1))), [hash]);
}
