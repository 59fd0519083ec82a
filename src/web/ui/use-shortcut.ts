import { useLayoutEffect } from 'preact/hooks';

/** Listens to the keys for as long as no dialog has them. */
export function useKeys(listener: (event: KeyboardEvent) => void): void {
  useLayoutEffect(() => {
    const onKeyDown = (event: KeyboardEvent): void => {
      if (!document.querySelector('dialog[open]')) listener(event);
    };
    addEventListener('keydown', onKeyDown);
    return () => removeEventListener('keydown', onKeyDown);
  });
}

/** Alt and a key, since bare letters spell moves. `code` is the key's place, which is the same in any layout. */
export function useShortcut(code: string, action: (() => void) | undefined): void {
  useKeys((event) => {
    if (!action || event.code !== code || !event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    if (!event.repeat) action();
  });
}
