import type { JSX } from 'preact';
import { remember, useStored } from '../storage.js';
import { useTexts } from '../text/context.js';
import { Dialog } from '../ui/dialog.js';
import { forgetSeats } from './seating.js';

/** Whoever signs in may be the guest who took a seat in this browser, or its next user. Only they know. */
export function GuestSeats(): JSX.Element | null {
  const t = useTexts();
  if (!useStored<boolean>('guestSeats')) return null;
  const keep = (): void => void remember('guestSeats', false);
  function giveUp(): void {
    forgetSeats();
    keep();
  }
  return (
    <Dialog title={t('guestSeats.title')} onClose={keep}>
      <p>{t('guestSeats.text')}</p>
      <div class="buttons">
        <button type="button" class="primary" onClick={keep}>
          {t('guestSeats.keep')}
        </button>
        <button type="button" onClick={giveUp}>
          {t('guestSeats.giveUp')}
        </button>
      </div>
    </Dialog>
  );
}
