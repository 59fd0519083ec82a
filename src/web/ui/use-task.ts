import { useRef, useState } from 'preact/hooks';

export interface Task {
  busy: boolean;
  error: unknown;
  /** Resolves to whether the work succeeded. Work asked for while other work runs is dropped, as a double click is. */
  run: (work: () => Promise<unknown>) => Promise<boolean>;
  clearError: () => void;
}

export function useTask(): Task {
  const [state, setState] = useState<{ busy: boolean; error?: unknown }>({ busy: false });
  const running = useRef(false);

  async function run(work: () => Promise<unknown>): Promise<boolean> {
    if (running.current) return false;
    running.current = true;
    setState({ busy: true });
    try {
      await work();
      setState({ busy: false });
      return true;
    } catch (error) {
      setState({ busy: false, error });
      return false;
    } finally {
      running.current = false;
    }
  }

  return { busy: state.busy, error: state.error, run, clearError: () => setState(({ busy }) => ({ busy })) };
}
