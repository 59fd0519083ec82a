import { useRef, useState } from 'preact/hooks';

export interface Task {
  busy: boolean;
  error: unknown;
  /** Resolves to whether the work succeeded. While other work runs it is dropped, unless it may run `alongside`. */
  run: (work: () => Promise<unknown>, alongside?: boolean) => Promise<boolean>;
  clearError: () => void;
}

export function useTask(): Task {
  const [state, setState] = useState<{ busy: boolean; error?: unknown }>({ busy: false });
  const running = useRef(0);

  async function run(work: () => Promise<unknown>, alongside = false): Promise<boolean> {
    if (running.current > 0 && !alongside) return false;
    running.current++;
    setState({ busy: true });
    const failure = await work().then(
      () => undefined,
      (error: unknown) => ({ error }),
    );
    const busy = --running.current > 0;
    setState((before) => ({ ...before, ...failure, busy }));
    return failure === undefined;
  }

  return { busy: state.busy, error: state.error, run, clearError: () => setState(({ busy }) => ({ busy })) };
}
