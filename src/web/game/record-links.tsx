import type { JSX } from 'preact';
import { RECORD_FORMATS } from '../net/api.js';
import { completeRecord, type Credits } from '../review/record-file.js';
import { marksInARow } from '../scene/grid-cells.js';
import { useTexts } from '../text/context.js';
import type { Table } from './use-table.js';

/** Buttons and not links, since a link could not carry a token. */
export function RecordLinks({ table, credits }: { table: Table; credits?: Credits }): JSX.Element {
  const t = useTexts();
  const { id, type, scene } = table.game;
  // The other formats are of marks in a row, played on any cell.
  const hasAllFormats = (marksInARow(scene)?.style ?? 'discs') !== 'discs';
  const download = (format: (typeof RECORD_FORMATS)[number]) => () =>
    void table.act(async (api) => {
      const text = completeRecord(await api.record(id, format), format, table.game, table.gameType, credits);
      const href = `data:application/octet-stream,${encodeURIComponent(text)}`;
      Object.assign(document.createElement('a'), { href, download: `${type}.${format}` }).click();
      return undefined;
    });
  return (
    <div class="records" role="group" aria-labelledby="save-as">
      <small id="save-as">{t('moves.save')}</small>
      {RECORD_FORMATS.slice(0, hasAllFormats ? undefined : 1).map((format) => (
        <button type="button" onClick={download(format)}>
          {t(`moves.${format}`)}
        </button>
      ))}
    </div>
  );
}
