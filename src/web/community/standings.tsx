import type { JSX } from 'preact';
import { useTexts } from '../text/context.js';
import { dayText } from '../text/figures.js';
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

/** Above a board, so that it is seen without scrolling. */
export function OwnPlace({ own, total }: { own: Standing | undefined; total: number }): JSX.Element | null {
  const t = useTexts();
  if (!useVisitor().person || total === 0) return null;
  const key = !own ? 'leaderboards.absent' : own.place === null ? 'leaderboards.unplaced' : 'leaderboards.own';
  return <p class="aside">{t(key, { place: own?.place ?? 0, total })}</p>;
}

interface StandingsProps {
  entries: readonly Standing[];
  /** The reader's entry, which is added after a gap if it is not among the others. */
  own?: Standing;
  valueName: string;
}

export function Standings({ entries: listed, own, valueName }: StandingsProps): JSX.Element {
  const apart = listed.some(({ playerId }) => playerId === own?.playerId) ? undefined : own;
  const entries = apart ? [...listed, apart] : listed;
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
            <tr aria-current={playerId === person?.id} class={playerId === apart?.playerId ? 'apart' : undefined}>
              <td>
                <span class={value > 0 && !isOut ? `rank rank-${place}` : 'rank'}>{place}</span>
              </td>
              <th scope="row">
                <bdi>{name || playerId || t('players.guest')}</bdi>
                {note && <small class="note">{note}</small>}
              </th>
              {dated && <td class="date">{dayText(t.locale, achievedAt!)}</td>}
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
