import type { JSX } from 'preact';
import { useTexts } from '../text/context.js';
import { Dialog } from './dialog.js';

/** Something to ask before a step that cannot be taken back. */
export interface Question {
  title: string;
  text: string;
  answers: { label: string; act: () => void }[];
}

export function Confirm({ question, onClose }: { question: Question; onClose: () => void }): JSX.Element {
  const t = useTexts();
  function answer(act: () => void): void {
    onClose();
    act();
  }
  return (
    <Dialog title={question.title} onClose={onClose}>
      <p>{question.text}</p>
      <div class="buttons">
        {question.answers.map(({ label, act }) => (
          <button type="button" class="primary" onClick={() => answer(act)}>
            {label}
          </button>
        ))}
        <button type="button" onClick={onClose}>
          {t('confirm.playOn')}
        </button>
      </div>
    </Dialog>
  );
}
