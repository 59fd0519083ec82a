import { createReadStream } from 'node:fs';
import type { Options } from '../../core/play/game.js';
import type { Notation } from '../../core/play/records/read-move-list.js';
import { MAX_RECORD_LENGTH } from '../../core/play/records/record.js';
import { startingTable } from '../../core/play/set-position.js';
import { verdictsOn, type AnalysedMove, type Verdict } from '../../features/reviews/verdicts.js';
import { afterMove, winnerOf, type AnyTable } from '../../game-kit/trials/match.js';
import type { GameModule, Seat, ThinkingTools } from '../../games/module.js';
import { createRandom } from '../../games/random.js';
import { Refusal } from '../../games/refusal.js';
import { seenAt } from '../../games/turns.js';
import { SettingError } from '../environment.js';
import { openGame } from '../kit/open-game.js';

export interface ReviewFlags {
  game: string;
  size?: number;
  variant?: string;
  notation?: Notation;
  thinkMs: number;
}

const TWO_PEOPLE = [null, null];
const MOST_BYTES = 4 * MAX_RECORD_LENGTH;
const BAR_WIDTH = 20;

const bar = (share: number): string => '█'.repeat(Math.round(share * BAR_WIDTH)).padEnd(BAR_WIDTH, '░');
const percent = (share: number): string => `${Math.round(share * 100)}%`;

async function readText(file: string): Promise<string> {
  let bytes = Buffer.alloc(0);
  try {
    for await (const chunk of file === '-' ? process.stdin : createReadStream(file)) {
      bytes = Buffer.concat([bytes, chunk as Buffer]);
      if (bytes.length > MOST_BYTES) break;
    }
  } catch (error) {
    throw new SettingError(file, `cannot be read (${(error as NodeJS.ErrnoException).code})`);
  }
  if (bytes.includes(0)) throw new SettingError(file, 'is not UTF-8 text. Save it as UTF-8');
  // Moves are ASCII, so names and comments in an old code page do no harm.
  return new TextDecoder().decode(bytes);
}

/** Standard output may be a file, and a bar would only clutter a log. */
function showProgress(done: number, total: number): void {
  if (process.stderr.isTTY) process.stderr.write(done < total ? `\r${bar(done / total)} ${done}/${total}` : '\r\x1b[K');
}

function judge(rules: GameModule, end: AnyTable, tools: ThinkingTools): Verdict[] {
  function analyse(table: AnyTable): Pick<AnalysedMove, 'best' | 'chance'> {
    const seat = rules.turn!(table);
    const { move, winChance } = rules.board!.analyse(seenAt(rules, table, seat), tools).best[0]!;
    return { best: move, chance: seat === 0 ? winChance : 1 - winChance };
  }

  let table: AnyTable = { ...end, position: rules.start(end.options, TWO_PEOPLE, tools), moves: [] };
  const analysed = end.moves.map(({ seat, move }, index) => {
    showProgress(index, end.moves.length);
    // The last move may be a foul, which cannot be played.
    if (index > 0) table = afterMove(rules, table, end.moves[index - 1]!, tools);
    return { seat, move: move!, ...analyse(table) };
  });
  const ending = rules.ending(end);
  const winner = ending && winnerOf(ending);
  const lastChance = !ending ? analyse(end).chance : winner === null ? 0.5 : Number(winner === 0);
  showProgress(1, 1);
  return verdictsOn(analysed, lastChance);
}

function reportOf(rules: GameModule, end: AnyTable, verdicts: Verdict[]): string[] {
  const words = rules.messages.en;
  const sideOf = (seat: Seat): string => words[`side.${seat}`] ?? `Seat ${seat + 1}`;
  const width = Math.max(sideOf(0).length, sideOf(1).length);
  const options = Object.entries(end.options as object).map((option) => option.join(' '));
  const moves = verdicts.map(({ seat, move, best, after, fault }, index) => {
    const played = `${String(index + 1).padStart(3)}. ${sideOf(seat).padEnd(width)} ${move.padEnd(3)}`;
    return `${played} ${percent(after).padStart(4)} ${bar(after)}${fault ? ` ${fault}, ${best} was better` : ''}`;
  });
  const faults = verdicts.flatMap(({ seat, move, best, before, after, fault }, index) => {
    const [from, to] = [before, after].map((chance) => percent(seat === 0 ? chance : 1 - chance));
    return fault ? [`Move ${index + 1}, ${move}, took ${sideOf(seat)} from ${from} to ${to}. ${best} was better.`] : [];
  });
  const ending = rules.ending(end);
  const winner = ending && winnerOf(ending);
  const result = ending && [
    words[`end.${ending.reason}`],
    typeof winner === 'number' ? `${sideOf(winner)} won.` : 'A draw.',
  ];
  return [
    `${[words.name, ...options].join(', ')}. The win chance of ${sideOf(0)} after each move:`,
    ...moves,
    '',
    ...(result ? [result.filter(Boolean).join(' ')] : []),
    ...(faults.length > 0 ? faults : ['No single move gave much away.']),
  ];
}

export async function review(file: string, { game, size, variant, notation, thinkMs }: ReviewFlags): Promise<void> {
  const record = await readText(file);
  const { rules, dictionaries } = await openGame(game);
  if (!rules.board || !rules.turn) throw new SettingError('--game', 'must be a board game');
  const now = (): number => performance.now();
  const tools = { random: createRandom('review'), dictionaries, now, thinkMs, repeatable: true };
  const options = { ...(size && { size }), ...(variant && { variant }) } as Options;
  try {
    const end = startingTable(rules, { options, record, notation }, TWO_PEOPLE, tools);
    console.log(reportOf(rules, end, judge(rules, end, tools)).join('\n'));
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const flag = /^\/options\/(\w+): /.exec(error.message);
    throw new SettingError(flag ? `--${flag[1]}` : `${file}:`, error.message.replace(/^\/[\w/]+: /, ''));
  }
}
