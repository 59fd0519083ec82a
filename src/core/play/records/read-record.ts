import { invalidField } from '../../../games/refusal.js';
import { readMoveList, type ListReading } from './read-move-list.js';
import { isPsq, readPsq } from './read-psq.js';
import { isSgf, readSgf } from './read-sgf.js';
import { MAX_RECORD_LENGTH, tagsIn, variantNamedIn, type GameRecord } from './record.js';

/** The text of a psq or SGF file, or else a list of moves. */
export function readRecord(file: string, reading: Omit<ListReading, 'pointer'> = {}): GameRecord {
  if (file.length > MAX_RECORD_LENGTH) throw invalidField('/record', `is longer than ${MAX_RECORD_LENGTH} characters.`);
  // Old editors close a file with Ctrl-Z.
  const text = file.replace(/\r\n?/g, '\n').replace('\ufeff', '').replace('\x1a', '');
  if (isPsq(text)) return readPsq(text);
  if (isSgf(text)) return readSgf(text);
  const moves = readMoveList(text, { ...reading, pointer: '/record' });
  if (moves.length === 0) throw invalidField('/record', 'has no moves. Send a psq or SGF file, or a list of moves.');
  const { size = '', variant = '' } = tagsIn(text);
  const side = /^\d{1,3}$/.test(size) ? Number(size) : undefined;
  return {
    moves,
    size: side === undefined ? undefined : { columns: side, rows: side },
    variant: variantNamedIn(variant),
  };
}
