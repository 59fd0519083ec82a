import { useEffect, useState } from 'preact/hooks';
import { pause } from '../../client/retry.js';

/** Loads again `ms` after each answer, while the page is in sight or else `whenHidden`. A failure leaves the last answer standing. */
export function usePolled<T>(
  load: () => Promise<T>,
  ms: number,
  inputs: readonly unknown[],
  { whenHidden = false } = {},
): T | undefined {
  const [value, setValue] = useState<T>();
  useEffect(() => {
    const abort = new AbortController();
    async function poll(signal: AbortSignal): Promise<void> {
      for (let first = true; !signal.aborted; first = false) {
        const next = first || whenHidden || !document.hidden ? await load().catch(() => undefined) : undefined;
        if (next !== undefined && !signal.aborted) setValue(next);
        await pause(ms, signal);
      }
    }
    setValue(undefined);
    void poll(abort.signal);
    return () => abort.abort();
  }, inputs);
  return value;
}
