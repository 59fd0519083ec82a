import { likelyRankingKeys } from '../../play/options.js';
import { type PeriodUnit, spanOn } from '../../play/periods.js';
import { STAMP_LENGTH } from '../../store/drivers/driver.js';
import { cancelDue, scheduleDue } from '../../store/due.js';
import { type BoardName, boardName, parseBoardName } from '../../store/keys.js';
import { ALL_GAMES, type Mark, planRank, readMark } from '../../store/leaderboards.js';
import { readBoardNames } from '../../store/players.js';
import type { Transaction } from '../../store/transaction.js';
import type { Context } from '../context.js';
import { transact } from '../transact.js';

// Format 1 had no leaderboard of all games together, so each player's wins are added up once, after the upgrade.

const PLAYERS_AT_ONCE = 50;

/** Adding up gives the same however often it is done, and whatever is won meanwhile. */
async function addUpWins(tx: Transaction, playerId: string, zone: string): Promise<void> {
  const boards = (await readBoardNames(tx.store, playerId))
    .map(parseBoardName)
    .filter(({ metric, against }) => metric === 'wins' && against === 'any');
  const own = boards.filter(({ type }) => type !== ALL_GAMES);
  const marks = await Promise.all(own.map((board) => readMark(tx, boardName(board), playerId)));
  const sums = new Map<string, BoardName & Mark>();
  own.forEach((board, index) => {
    const [mark, name] = [marks[index], boardName({ ...board, type: ALL_GAMES, rules: '' })];
    const { value = 0, at = 0 } = sums.get(name) ?? {};
    if (mark) sums.set(name, { ...board, value: value + mark.value, at: Math.max(at, mark.at) });
  });
  // A win that is counted meanwhile changes one of these, and so makes this start again.
  await Promise.all([...sums.keys()].map((name) => readMark(tx, name, playerId)));
  for (const { span, room, ...sum } of sums.values()) {
    const [, unit, date] = /^(\w+)-(.+)$/.exec(span) ?? [];
    const period = unit ? spanOn(unit as PeriodUnit, date!, zone) : null;
    planRank(
      tx,
      { type: ALL_GAMES, rules: '', metric: 'wins', against: 'any', span: period, room },
      playerId,
      sum,
      'replace',
    );
  }
}

const progressKey = (tx: Transaction): string => tx.keys.named('upgrade', 'all-games');

/** An app that has no players yet has nothing to add up. */
export async function scheduleEarlierWins(tx: Transaction): Promise<void> {
  const [progress, hasPlayers] = await Promise.all([tx.get(progressKey(tx)), tx.store.exists(tx.keys.names)]);
  if (progress !== null) return;
  tx.set(progressKey(tx), hasPlayers ? '{}' : 'done');
  if (hasPlayers) scheduleDue(tx, 'upgrade', 'all-games', tx.now());
}

/** Where the walk through the games' own leaderboards of all time has come to. */
interface Progress {
  board?: string;
  after?: { score: number; member: string };
}

/** Whoever has won anywhere is on one of these. */
function winnersBoards({ catalog }: Context): string[] {
  return catalog.modules.flatMap((module) =>
    likelyRankingKeys(module).map((rules) =>
      boardName({ type: module.type, rules, metric: 'wins', against: 'any', span: 'all', room: null }),
    ),
  );
}

export async function countEarlierWins(context: Context, app: string, id: string): Promise<void> {
  const boards = winnersBoards(context);
  const hasMore = await transact(
    context,
    { app },
    {
      queue: id,
      async decide(tx) {
        const text = await tx.get(progressKey(tx));
        const { board = boards[0], after = { score: -Infinity, member: '' } }: Progress =
          text === 'done' ? { board: '' } : (JSON.parse(text ?? '{}') as Progress);
        if (!board) {
          tx.set(progressKey(tx), 'done');
          cancelDue(tx, 'upgrade', id);
          return { result: false };
        }
        const rows = await tx.store.zrangeAfter(tx.keys.board(board), after, PLAYERS_AT_ONCE);
        await Promise.all(rows.map(({ member }) => addUpWins(tx, member.slice(STAMP_LENGTH), context.timeZone)));
        const next: Progress =
          rows.length < PLAYERS_AT_ONCE
            ? { board: boards[boards.indexOf(board) + 1] ?? '' }
            : { board, after: rows.at(-1) };
        tx.set(progressKey(tx), JSON.stringify(next));
        return { result: true };
      },
    },
  );
  if (hasMore && !context.background.signal.aborted) context.attendNow(app, { kind: 'upgrade', id });
}
