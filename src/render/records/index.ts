import type { Schema } from '../../contract/index.js';
import { invalidField } from '../../games/refusal.js';
import { writePsq } from './psq.js';
import { writeSgf } from './sgf.js';

export type RecordFormat = 'pos' | 'psq' | 'sgf';

export interface GameRecord {
  text: string;
  mediaType: 'text/plain' | 'application/x-go-sgf';
}

export function writeRecord(game: Schema<'Game'>, format: RecordFormat): GameRecord {
  if (!('rows' in game.state)) {
    throw invalidField('/id', 'Only a board game has a record. Read the `moves` of this game instead.');
  }
  const { rows } = game.state;
  const size = { columns: rows[0]!.length, rows: rows.length };
  switch (format) {
    case 'pos':
      // No closing line break, so that the text can be sent back as `moves` just as it is.
      return { text: game.moves.map(({ move }) => move).join(''), mediaType: 'text/plain' };
    case 'psq':
      return { text: writePsq(game, size), mediaType: 'text/plain' };
    case 'sgf':
      return { text: writeSgf(game, size), mediaType: 'application/x-go-sgf' };
  }
}
