import { useEffect } from 'preact/hooks';

const parts: { alert?: string; title?: string } = {};

function usePart(name: keyof typeof parts, text: string | undefined): void {
  function show(value: string | undefined): void {
    parts[name] = value;
    document.title = [parts.alert ?? parts.title, 'Parlor'].filter(Boolean).join(' · ');
  }
  useEffect(() => {
    show(text);
    return () => show(undefined);
  }, [text]);
}

export const useTitle = (title: string): void => usePart('title', title);

/** Stands in the tab in place of the screen's title, for as long as it is given. */
export const useAlert = (alert: string | undefined): void => usePart('alert', alert && `● ${alert}`);
