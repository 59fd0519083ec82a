import { useEffect, useState } from 'preact/hooks';

export interface Answer<T> {
  value?: T;
  error?: unknown;
  reload: () => void;
}

/** Loads again when the inputs change, and drops an answer that a later question has overtaken. */
export function useAnswer<T>(load: () => Promise<T>, inputs: readonly unknown[]): Answer<T> {
  const [state, setState] = useState<Omit<Answer<T>, 'reload'>>({});
  const [attempt, setAttempt] = useState(0);
  useEffect(() => {
    let current = true;
    load().then(
      (value) => current && setState({ value }),
      (error: unknown) => current && setState({ error }),
    );
    return () => void (current = false);
  }, [...inputs, attempt]);
  return { ...state, reload: () => setAttempt((count) => count + 1) };
}
