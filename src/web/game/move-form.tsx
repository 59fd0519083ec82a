import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { MoveButton, Scene } from '../../games/scene.js';
import type { MoveDraft } from '../scene/use-draft.js';
import type { View } from '../scene/view.js';
import { useTexts } from '../text/context.js';
import { Icon } from '../ui/icon.js';
import { ErrorLine } from '../ui/notices.js';
import { useKeys } from '../ui/use-shortcut.js';
import type { Table } from './use-table.js';

const LONGEST_MOVE = 200;

/** A move that is made by pressing a cell or a tile needs no button besides. */
const isPressedIn = ({ parts }: Scene, move: string): boolean =>
  parts.some(
    (part) =>
      (part.kind === 'grid' && part.legal?.includes(move) !== false) ||
      (part.kind === 'tiles' && part.rows.flat().some((tile) => tile.move === move)),
  );

interface MoveFormProps {
  table: Table;
  view: View;
  draft: MoveDraft;
  /** The cell that waits for a second tap. */
  aimed: string | undefined;
}

function SceneButton({ table, view, draft, button }: MoveFormProps & { button: MoveButton }): JSX.Element {
  const { input, warning } = button;
  const label = view.word(button.label);
  const { hint, canMove } = table;

  function act(): void {
    draft.take();
    void table.play(input);
  }

  function press(): void {
    if (warning) table.ask({ title: label, text: view.word(warning), answers: [{ label, act }] });
    else act();
  }

  const suggested = hint !== undefined && hint.action === input.action && hint.move === input.move;
  return (
    <button
      type="button"
      class={suggested ? 'suggested' : ''}
      aria-disabled={!canMove}
      onClick={canMove ? press : undefined}
    >
      {label}
    </button>
  );
}

function MoveField({ table, draft, aimed }: MoveFormProps): JSX.Element {
  const t = useTexts();
  const input = useRef<HTMLInputElement>(null);
  const { text, type } = draft;
  const isWord = table.game.scene.input === 'word';
  const grid = table.game.scene.parts.filter((part) => part.kind === 'grid').find(({ legal }) => legal?.length !== 0);
  const label = t(isWord ? 'entry.word' : 'entry.move');
  const advice = grid && t(grid.style === 'discs' ? 'entry.column' : 'entry.cell');

  // A move can be typed from anywhere on the page.
  useKeys(({ key, target, altKey, ctrlKey, metaKey }) => {
    if (key === 'Escape') type('');
    const typing = /^[\p{L}\d]$/u.test(key) || key === 'Backspace';
    if (typing && !altKey && !ctrlKey && !metaKey && !(target instanceof HTMLInputElement)) input.current?.focus();
  });

  // After a mouse click on a tile or on Hint, Enter should play the word. On a phone this would raise the keyboard.
  useLayoutEffect(() => {
    const clicked = matchMedia('(pointer: fine)').matches && !document.querySelector(':focus-visible');
    if (text && clicked) input.current?.focus({ preventScroll: true });
  }, [text]);

  return (
    <div class="move-input">
      <input
        ref={input}
        type="text"
        aria-label={label}
        placeholder={aimed ? t('entry.tapAgain', { cell: aimed }) : (advice ?? label)}
        value={text}
        readOnly={table.covered}
        maxLength={LONGEST_MOVE}
        autocomplete="off"
        autocapitalize="none"
        spellcheck={false}
        enterkeyhint="send"
        onInput={(event) => type(event.currentTarget.value)}
      />
      {text && (
        <button
          type="button"
          class="quiet"
          aria-label={t(isWord ? 'entry.erase' : 'entry.clear')}
          tabIndex={-1}
          data-repeatable
          onClick={() => type(isWord ? [...text].slice(0, -1).join('') : '')}
        >
          <Icon name={isWord ? 'erase' : 'close'} />
        </button>
      )}
    </div>
  );
}

export function MoveForm(props: MoveFormProps): JSX.Element {
  const { table, draft, aimed } = props;
  const t = useTexts();
  const { scene, type } = table.game;
  const input = draft.input.move ? draft.input : { move: aimed };
  const ready = table.canMove && Boolean(input.move);
  const rows = (scene.buttons ?? []).map((row) =>
    row.filter(({ input: { move } }) => !move || !isPressedIn(scene, move)),
  );
  const buttons = rows.map((row) => row.map((button) => <SceneButton {...props} button={button} />));

  const isLone = rows.flat().length === 1;

  async function submit(event: Event): Promise<void> {
    event.preventDefault();
    if (!ready) return;
    // Emptied at once, so that the next word can be typed meanwhile.
    const bringBack = draft.take();
    // Against a timer it is quicker to go on to another word than to mend this one.
    if (!(await table.play(input)) && !table.timed) bringBack();
  }

  return (
    <form class="move-form" onSubmit={submit}>
      {!isLone && buttons.map((row) => row.length > 0 && <div class="buttons">{row}</div>)}
      <div class="move-row">
        <MoveField {...props} />
        <button type="submit" class="primary" aria-disabled={!ready} data-repeatable>
          {t('entry.play')}
        </button>
        {isLone && <div class="lone-button">{buttons}</div>}
      </div>
      <ErrorLine error={table.error} type={type} />
    </form>
  );
}
