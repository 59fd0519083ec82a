import { cellAt, faultAtLine, type GameRecord, quoted, variantNamedIn } from './record.js';

const HEADER = /^piskvor\w* +(\d{1,3}) ?x ?(\d{1,3})\b/i;
const MOVE = /^(\d{1,3}) *, *(\d{1,3})(?: *, *-?\d+)*$/;
/** Gomocup's archives close with the result and the tournament, which is named for its rules. */
const TOURNAMENT = /^-?\d+,\s*(\p{L}.*)$/u;

export const isPsq = (text: string): boolean => /^\s*piskvor/i.test(text);

/** Piskvork's format: a header, `column,row,milliseconds` for each move, and then names and codes. */
export function readPsq(text: string): GameRecord {
  const lines = text
    .split('\n')
    .map((line, index) => ({ number: index + 1, line: line.trim() }))
    .filter(({ line }) => line !== '');
  const header = lines.shift()!;
  const size = HEADER.exec(header.line);
  if (!size) throw faultAtLine(header.number, 'the header gives no board size, as in "Piskvorky 15x15, 0:0, 0".');

  const record: GameRecord = { moves: [], size: { columns: Number(size[1]), rows: Number(size[2]) } };
  let firstOther: (typeof lines)[number] | undefined;
  const notAMove = ({ number, line }: typeof header): Error =>
    faultAtLine(number, `${quoted(line)} is not a move. A move is column,row,time, counted from 1.`);
  for (const each of lines) {
    const move = MOVE.exec(each.line);
    if (move) {
      const cell = cellAt(Number(move[1]) - 1, Number(move[2]) - 1);
      // To stop at a damaged line would silently lose the rest of the game.
      if (firstOther || !cell) throw notAMove(firstOther ?? each);
      record.moves.push(cell);
      continue;
    }
    const tournament = TOURNAMENT.exec(each.line)?.[1];
    if (!firstOther && /^\d+ *,/.test(each.line) && !(tournament && variantNamedIn(tournament))) throw notAMove(each);
    if (tournament) record.variant = variantNamedIn(tournament);
    firstOther ??= each;
  }
  return record;
}
