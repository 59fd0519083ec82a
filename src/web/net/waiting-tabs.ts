import { useEffect } from 'preact/hooks';
import { randomId } from '../random-id.js';
import { recall, remember, useStored } from '../storage.js';

/** A browser opens six connections to a host for all its tabs together. */
const MOST_TABS = 3;
const THIS_TAB = randomId();

function comeFirst(): void {
  if (document.hidden) return;
  const others = (recall<string[]>('tabs') ?? []).filter((tab) => tab !== THIS_TAB);
  remember('tabs', [THIS_TAB, ...others].slice(0, MOST_TABS));
}

/** Whether this tab may hold a request open. Only those that were used last may; the rest ask now and then. */
export function useMayWait(): boolean {
  useEffect(() => {
    const listening = new AbortController();
    for (const type of ['focus', 'visibilitychange', 'click']) {
      addEventListener(type, comeFirst, { signal: listening.signal });
    }
    comeFirst();
    return () => listening.abort();
  }, []);
  return useStored<string[]>('tabs')?.includes(THIS_TAB) ?? false;
}
