import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { useTexts } from '../text/context.js';

/** A link or a few lines, with a button that copies them. */
export function Copyable({ label, text }: { label: string; text: string }): JSX.Element {
  const t = useTexts();
  const row = useRef<HTMLDivElement>(null);
  const [copied, setCopied] = useState<string>();
  const lines = text.split('\n').length;

  async function copy(): Promise<void> {
    row.current!.querySelector<HTMLInputElement>('input, textarea')!.select();
    try {
      await navigator.clipboard.writeText(text);
      setCopied(text);
    } catch {
      // A page reached over plain HTTP has no clipboard API.
      if (document.execCommand('copy')) setCopied(text);
    }
  }

  return (
    <div class="move-row copyable" ref={row}>
      {lines > 1 ? (
        <textarea aria-label={label} value={text} rows={lines} readOnly />
      ) : (
        <input type="text" aria-label={label} value={text} readOnly />
      )}
      <button type="button" class="primary" aria-live="polite" onClick={copy}>
        {t(copied === text ? 'copied' : 'copy')}
      </button>
    </div>
  );
}
