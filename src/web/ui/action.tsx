import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { Icon, type IconName } from './icon.js';
import { useShortcut } from './use-shortcut.js';

interface ActionProps {
  icon: IconName;
  label: string;
  /** Absent while the action is not possible. The button keeps the focus meanwhile, as a disabled one would not. */
  onClick: (() => void) | undefined;
  /** The letter that goes with Alt. */
  shortcut?: string;
  primary?: boolean;
}

export function Action({ icon, label, onClick, shortcut, primary }: ActionProps): JSX.Element {
  const button = useRef<HTMLButtonElement>(null);
  // As a click, so that the guard against double presses sees it too.
  useShortcut(`Key${shortcut}`, shortcut ? () => button.current!.click() : undefined);
  const keys = shortcut && `Alt+${shortcut}`;
  return (
    <button
      ref={button}
      type="button"
      class={primary ? 'primary' : undefined}
      aria-disabled={!onClick}
      aria-keyshortcuts={keys}
      title={keys}
      onClick={onClick}
    >
      <Icon name={icon} /> {label}
    </button>
  );
}
