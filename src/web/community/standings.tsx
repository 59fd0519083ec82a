import type { JSX } from 'preact';
import { useTexts } from '../text/context.js';
import { useVisitor } from '../visitor/visitor.js';

export interface Standing {
  place: number | null;
  /** Null for somebody who has been erased. */
  playerId: string | null;
  name?: string | null;
  value: number;
  provisional?: boolean;
  achievedAt?: string;
  /** Stands under the name. */
  note?: string;
  /** Takes no medal, whatever its place. */
  isOut?: boolean;
}

export function Standings({ entries, valueName }: { entries: readonly Standing[]; valueName: string }): JSX.Element {
  const t = useTexts();
  const { person } = useVisitor();
  if (entries.length === 0) return <p class="empty">{t('leaderboards.empty')}</p>;
  const dated = entries[0]!.achievedAt !== undefined;
  return (
    <>
      <table class="standings">
        <thead>
          <tr>
            <th scope="col">{t('leaderboards.place')}</th>
            <th scope="col">{t('leaderboards.player')}</th>
            {dated && (
              <th scope="col" class="date">
                {t('leaderboards.date')}
              </th>
            )}
            <th scope="col">{valueName}</th>
          </tr>
        </thead>
        <tbody>
          {entries.map(({ place, playerId, name, value, provisional, achievedAt, note, isOut }) => (
            <tr aria-current={playerId === person?.id}>
              <td>
                <span class={value > 0 && !isOut ? `rank rank-${place}` : 'rank'}>{place}</span>
              </td>
              <th scope="row">
                <bdi>{name || playerId || t('players.guest')}</bdi>
                {note && <small class="note">{note}</small>}
              </th>
              {dated && (
                <td class="date">{new Date(achievedAt!).toLocaleDateString(t.locale, { dateStyle: 'medium' })}</td>
              )}
              <td>
                {value.toLocaleString(t.locale, { useGrouping: false })}
                {provisional && '?'}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      {entries.some(({ provisional }) => provisional) && <small>{t('leaderboards.provisional')}</small>}
    </>
  );
}
