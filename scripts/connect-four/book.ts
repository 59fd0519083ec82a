// Makes red's opening book: a winning move for each position on its way whose proof is not quick. A move goes in only when
// every reply to it has been proved to lose, so the book is itself a proof. It resumes from a checkpoint.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { keyOf, mirror, quickWin, rankMoves } from '../../src/games/connect-four/quick-win.js';
import { Search } from '../../src/games/connect-four/search.js';

const CHECKPOINT = '.cache/connect-four-book.json';
const OUTPUT = 'src/games/connect-four/book.generated.ts';
const RANKING_DEPTH = 7;
/** From so many discs, a move is checked by the solver before its replies are gone through. */
const CHECKED = { discs: 8, positions: 3_000_000 };
/** Before that, moves that seem worse than this are not tried. Giving up on a position only makes the move before it be changed. */
const HOPELESS = -60;
const MOST_TRIED = 3;

/** By key: the winning column, as the key has the position; or that none is needed; or that none was found. */
type Verdict = number | 'quick' | 'none';
const known = new Map<string, Verdict>(existsSync(CHECKPOINT) ? JSON.parse(readFileSync(CHECKPOINT, 'utf8')) : []);
let savedAt = Date.now();

function checkpoint(columns: readonly number[]): void {
  if (Date.now() - savedAt < 30_000) return;
  savedAt = Date.now();
  mkdirSync('.cache', { recursive: true });
  writeFileSync(CHECKPOINT, JSON.stringify([...known]));
  console.error(
    `${known.size} positions, ${Math.round(process.cpuUsage().user / 1e6)} s of CPU, at ${columns.map((each) => each + 1).join('')}`,
  );
}

function isRefuted(columns: readonly number[], column: number): boolean {
  if (new Search([...columns, column], { positions: 1 }).winningColumn() !== undefined) return true;
  if (columns.length < CHECKED.discs) return false;
  const search = new Search(columns, CHECKED);
  search.clearTable(CHECKED.positions);
  return search.scores(column, 1) === false;
}

/** The strongest replies first, so that a wrong move is given up early. */
const repliesTo = (columns: readonly number[]): number[][] =>
  rankMoves(columns).map(({ column }) => [...columns, column]);

function verdictOn(columns: number[]): Verdict {
  if (quickWin(columns) !== undefined) return 'quick';
  const ranked = rankMoves(columns, RANKING_DEPTH);
  const hopes =
    columns.length >= CHECKED.discs ? ranked : ranked.filter(({ score }) => score > HOPELESS).slice(0, MOST_TRIED);
  return (
    hopes.find(({ column }) => !isRefuted(columns, column) && repliesTo([...columns, column]).every(wins))?.column ??
    'none'
  );
}

function wins(given: number[]): boolean {
  const { key, isMirrored } = keyOf(given);
  if (!known.has(key)) known.set(key, verdictOn(isMirrored ? given.map(mirror) : given));
  checkpoint(given);
  return known.get(key) !== 'none';
}

const lines = new Map<string, string>();
function collect(given: number[]): void {
  const { key, isMirrored } = keyOf(given);
  const column = known.get(key);
  if (typeof column !== 'number' || lines.has(key)) return;
  const line = [...(isMirrored ? given.map(mirror) : given), column];
  lines.set(key, line.join(''));
  repliesTo(line).forEach(collect);
}

if (!wins([])) throw new Error('No win was found: try more moves in each position.');
collect([]);
const note =
  '// Made by scripts/connect-four/book.ts. Each line is the columns played, from 0, and then the one that wins.';
writeFileSync(OUTPUT, `${note}\nexport const BOOK =\n  '${[...lines.values()].sort().join(' ')}';\n`);
console.log(`${lines.size} positions, in ${Math.round(process.cpuUsage().user / 1e6)} s of CPU since the last start.`);
