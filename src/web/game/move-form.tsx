import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { useMessages } from '../preferences.js';
import type { MoveInput } from '../types.js';
import { Icon } from '../ui/icon.js';
import { ErrorLine } from '../ui/notices.js';
import { useKeys } from '../ui/use-shortcut.js';
import type { Table } from './use-table.js';

const LONGEST_MOVE = 40;

interface MoveFormProps {
  table: Table;
  label: string;
  placeholder?: string;
  text: string;
  onText: (text: string) => void;
  /** What the form sends. */
  move: MoveInput;
  /** More buttons. */
  children?: ComponentChildren;
}

export function MoveForm(props: MoveFormProps): JSX.Element | null {
  const { table, label, placeholder = label, text, onText, move, children } = props;
  const t = useMessages();
  const input = useRef<HTMLInputElement>(null);
  const ready = table.mover !== null && !table.busy && Boolean(move.move?.trim());

  // A move can be typed from anywhere on the page.
  useKeys(({ key, target, altKey, ctrlKey, metaKey }) => {
    const typing = /^[\p{L}\d]$/u.test(key) || key === 'Backspace';
    if (typing && !altKey && !ctrlKey && !metaKey && !(target instanceof HTMLInputElement)) input.current?.focus();
  });

  // After a mouse click on a tile or on Hint, Enter should play the word. On a phone this would raise the keyboard.
  useLayoutEffect(() => {
    const clicked = matchMedia('(pointer: fine)').matches && !document.querySelector(':focus-visible');
    if (text && clicked) input.current?.focus({ preventScroll: true });
  }, [text]);

  async function submit(event: Event): Promise<void> {
    event.preventDefault();
    if (!ready) return;
    // Emptied at once, so that the next word can be typed while the computer thinks.
    onText('');
    if (!(await table.play(move))) onText(text);
  }

  if (!table.playing) return null;
  return (
    <form class="move-form" onSubmit={submit}>
      <div class="move-row">
        <div class="move-input">
          <input
            ref={input}
            type="text"
            aria-label={label}
            placeholder={placeholder}
            value={text}
            readOnly={table.covered}
            maxLength={LONGEST_MOVE}
            autocomplete="off"
            autocapitalize="none"
            spellcheck={false}
            enterkeyhint="send"
            onInput={(event) => onText(event.currentTarget.value)}
            onKeyDown={(event) => event.key === 'Escape' && onText('')}
          />
          {text && (
            <button type="button" class="quiet" aria-label={t.actions.clear} tabIndex={-1} onClick={() => onText('')}>
              <Icon name="close" />
            </button>
          )}
        </div>
        <button type="submit" class="primary" aria-disabled={!ready}>
          {t.actions.play}
        </button>
        {children}
      </div>
      <ErrorLine error={table.error} />
    </form>
  );
}
