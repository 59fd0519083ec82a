import { useEffect, useState } from 'preact/hooks';

export interface Answer<T> {
  value?: T;
  error?: unknown;
  retry: () => void;
}

/** Loads again when the inputs change, and drops an answer that a later question has overtaken. */
export function useAnswer<T>(load: () => Promise<T>, inputs: readonly unknown[]): Answer<T> {
  const [state, setState] = useState<Omit<Answer<T>, 'retry'>>({});
  const [attempt, setAttempt] = useState(0);
  useEffect(() => {
    let current = true;
    load().then(
      (value) => current && setState({ value }),
      (error: unknown) => current && setState({ error }),
    );
    return () => void (current = false);
  }, [...inputs, attempt]);
  return { ...state, retry: () => setAttempt(attempt + 1) };
}
