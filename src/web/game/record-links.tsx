import type { JSX } from 'preact';
import { RECORD_FORMATS } from '../api.js';
import { useMessages } from '../preferences.js';
import type { Table } from './use-table.js';

/** Buttons and not links, since a link could not carry a seat's token. */
export function RecordLinks({ table }: { table: Table }): JSX.Element {
  const t = useMessages();
  const { id, type } = table.game;
  const download = (format: (typeof RECORD_FORMATS)[number]) => () =>
    void table.act(async (api) => {
      const text = await api.record(id, format);
      const href = `data:application/octet-stream,${encodeURIComponent(text)}`;
      Object.assign(document.createElement('a'), { href, download: `${type}.${format}` }).click();
      return undefined;
    });
  return (
    <div class="records">
      {RECORD_FORMATS.map((format) => (
        <button type="button" class="quiet" aria-label={t.moves.download(format)} onClick={download(format)}>
          .{format}
        </button>
      ))}
    </div>
  );
}
