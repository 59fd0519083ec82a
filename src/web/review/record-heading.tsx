import type { JSX } from 'preact';
import { useTexts, type Texts } from '../text/context.js';
import { isolated } from '../text/figures.js';
import { sideName } from '../text/games.js';
import { unescaped, type Credits } from './record-file.js';

const ENDINGS = { R: 'resigned', T: 'timeout', F: 'forfeit' } as const;

function resultText(t: Texts, result: string, names: readonly string[]): string {
  const [, colour, how] = /^([BW])\+([RTF])?/i.exec(result) ?? [];
  if (!colour) return /^(0|draw)$/i.test(result) ? t('status.draw') : '';
  const wins = t('status.wins', { name: isolated(names['BW'.indexOf(colour.toUpperCase())]!) });
  return how ? `${wins} · ${t(`end.${ENDINGS[how.toUpperCase() as keyof typeof ENDINGS]}`)}` : wins;
}

/** Who played the game of an opened file, and how it ended, where the file says. */
export function RecordHeading({ type, credits = {} }: { type: string; credits?: Credits }): JSX.Element | null {
  const t = useTexts();
  const { PB, PW, RE = '' } = credits;
  if (!PB && !PW && !RE) return null;
  const names = [PB, PW].map((name, side) => (name ? unescaped(name) : sideName(t, type, side)));
  return (
    <section class="card status">
      <h2>{names.map(isolated).join(' – ')}</h2>
      <p>{resultText(t, RE.trim(), names)}</p>
    </section>
  );
}
