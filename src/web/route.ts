import { useLayoutEffect, useMemo, useState } from 'preact/hooks';

/** The fragment holds where the reader is, so that a reload returns there and a token never reaches a log. */
export type Route = Record<string, string | undefined>;

export function hrefOf(route: Route): string {
  const given = Object.entries(route).filter((entry): entry is [string, string] => Boolean(entry[1]));
  return `#${new URLSearchParams(given)}`;
}

export function navigate(route: Route): void {
  location.hash = hrefOf(route);
}

/** Goes on without leaving a step for the Back button. */
export const redirect = (route: Route): void => location.replace(hrefOf(route));

/** A link that was copied out of a sentence brings its punctuation along. */
const bare = (text: string | undefined): string | undefined => text?.match(/^[\w.~-]*[\w~-]/)?.[0];

function routeOf(hash: string): Route {
  const route = Object.fromEntries(new URLSearchParams(hash.slice(1)));
  return Object.fromEntries(
    Object.entries(route).map(([name, value]) => [name, name === 'rival' ? value : bare(value)]),
  );
}

export function useRoute(): Route {
  const [hash, setHash] = useState(location.hash);
  useLayoutEffect(() => {
    const follow = (): void => setHash(location.hash);
    follow();
    addEventListener('hashchange', follow);
    return () => removeEventListener('hashchange', follow);
  }, []);
  return useMemo(() => routeOf(hash), [hash]);
}
