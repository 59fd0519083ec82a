import type { Schema } from '../../../contract/index.js';
import { invalidField } from '../../../games/refusal.js';
import { writePsq } from './psq.js';
import { writeSgf } from './sgf.js';

export type RecordFormat = 'pos' | 'psq' | 'sgf';

export interface GameRecord {
  text: string;
  mediaType: 'text/plain' | 'application/x-go-sgf';
}

const CELL = /^[a-z]\d+$/;

/** Cells, or single signs, can be told apart again when they are run together. */
function writePos(moves: string[], hasRows: boolean): string {
  const runTogether = moves.every((move) => CELL.test(move)) || (hasRows && moves.every((move) => move.length === 1));
  // No closing line break, so that the text can be sent back as `moves` just as it is.
  return moves.map((move) => move.replace(/[\s,;.\p{Pd}]/gu, '')).join(runTogether ? '' : ' ');
}

/** Records know only colours, so after Swap2 they hold the stones alone, with black's player first. */
function byColour(game: Schema<'Game'>): Schema<'Game'> {
  const { swap2 } = game.state as Partial<Schema<'BoardState'>>;
  if (!swap2) return game;
  const { players, result } = game;
  const black = swap2.black ?? 0;
  return {
    ...game,
    moves: game.moves.filter(({ move }) => move).map((played, index) => ({ ...played, seat: index % 2 })),
    players: black === 0 ? players : players.toReversed(),
    result: result && { ...result, winner: result.winner === null ? null : result.winner ^ black },
  };
}

export function writeRecord(played: Schema<'Game'>, format: RecordFormat, isBoardGame = false): GameRecord {
  const game = byColour(played);
  const { rows, winningLine } = game.state as Partial<Schema<'BoardState'>>;
  const moves = game.moves.flatMap(({ move }) => move ?? []);
  const hasRows = typeof rows?.[0] === 'string';
  if (!(hasRows || isBoardGame) || moves.length < game.moves.length) {
    throw invalidField('/id', 'Only a board game has a record. Read the `moves` of this game instead.');
  }
  if (format === 'pos') return { text: writePos(moves, hasRows), mediaType: 'text/plain' };

  const size = rows?.length ?? 0;
  const isMarksInARow =
    winningLine !== undefined && game.players.length === 2 && moves.every((move) => CELL.test(move));
  if (!isMarksInARow || rows?.[0]?.length !== size) {
    throw invalidField('/format', `${format} holds only two players' marks in a row on a square board. Ask for pos.`);
  }
  return format === 'psq'
    ? { text: writePsq(game, size), mediaType: 'text/plain' }
    : { text: writeSgf(game, size), mediaType: 'application/x-go-sgf' };
}
