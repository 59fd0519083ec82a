import type { VoidReach } from '../../core/feature.js';
import { seatedPeople, tableOf, type Game } from '../../core/play/game.js';
import { playerIdsOf } from '../../core/play/seats.js';
import type { Context } from '../../core/service/context.js';
import type { Transaction } from '../../core/store/transaction.js';
import type { GameModule } from '../../games/module.js';
import {
  boardName,
  parseBoardName,
  planTrimBoardIndex,
  planUnrank,
  readBoardNames,
  readMark,
} from '../leaderboards/index.js';
import {
  planDailyRank,
  planDay,
  planEndStreak,
  planStreak,
  readDay,
  readDays,
  readStreak,
  type DailyResult,
} from './store.js';
import { streakAfter, streakWithout } from './streaks.js';

/** Puts a finished daily game on the day's leaderboards and into its player's streak. */
export async function planDailyResult(tx: Transaction, module: GameModule, game: Game): Promise<void> {
  const { date, rules } = game.setup.daily!;
  const seat = seatedPeople(game)[0]!;
  const playerId = game.players[seat]!.id;
  if (playerId === undefined) return;
  const value = module.daily!.value(tableOf(game), seat);
  const [day, streak] = await Promise.all([readDay(tx, playerId, date), readStreak(tx, playerId, game.type)]);
  planStreak(tx, playerId, game.type, streakAfter(streak, date, value !== null));
  if (value === null) return;
  const result: DailyResult = { type: game.type, rules, date, best: module.daily!.best, value, at: game.finishedAt! };
  for (const room of [null, ...day.rooms]) planDailyRank(tx, result, room, playerId);
  planTrimBoardIndex(tx, playerId);
  await planDay(tx, playerId, date, { ...day, results: [...day.results, result] });
}

/** Keeps `/daily` from entering the results again: in one ladder, or else anywhere. */
async function planStrike(
  tx: Transaction,
  playerId: string,
  ladder: string | undefined,
  isStruck: (result: DailyResult) => boolean,
): Promise<void> {
  for (const [date, day] of Object.entries(await readDays(tx, playerId))) {
    if (!day.results.some(isStruck)) continue;
    const results = day.results.flatMap((result) => {
      if (!isStruck(result)) return result;
      return ladder === undefined
        ? []
        : { ...result, removedFrom: [...new Set([...(result.removedFrom ?? []), ladder])] };
    });
    await planDay(tx, playerId, date, { ...day, results });
  }
}

export async function planVoidDaily(tx: Transaction, game: Game, reach: VoidReach): Promise<void> {
  const [playerId] = playerIdsOf(game);
  if (!game.setup.daily || playerId === undefined) return;
  const { date, rules } = game.setup.daily;
  const ladder = reach === 'room' ? game.setup.ladder! : undefined;
  const [names, streak] = await Promise.all([readBoardNames(tx.store, playerId), readStreak(tx, playerId, game.type)]);
  const boards = names
    .map(parseBoardName)
    .filter(({ type, metric, span }) => type === game.type && metric.startsWith('daily') && span === `day-${date}`);
  for (const board of boards)
    if (board.rules === rules && (ladder ?? board.room) === board.room) planUnrank(tx, boardName(board), playerId);
  await planStrike(
    tx,
    playerId,
    ladder,
    (result) => result.type === game.type && result.rules === rules && result.date === date,
  );
  const isMetInAnotherLanguage = boards.some((board) => board.rules !== rules && board.room === null);
  if (reach === 'everywhere' && !isMetInAnotherLanguage)
    planStreak(tx, playerId, game.type, streakWithout(streak, date));
}

/** A daily counts in each room that its player entered, wherever it was played. Gives how many leave the ladder's boards. */
export async function planVoidDailiesIn(
  tx: Transaction,
  playerId: string,
  { ladder, since }: { ladder: string; since: number },
): Promise<number> {
  const names = (await readBoardNames(tx.store, playerId)).filter((name) => {
    const { room, metric } = parseBoardName(name);
    return room === ladder && metric.startsWith('daily');
  });
  const marks = await Promise.all(names.map((name) => readMark(tx, name, playerId)));
  const voided = names.filter((_, index) => (marks[index]?.at ?? -Infinity) >= since);
  for (const name of voided) planUnrank(tx, name, playerId);
  await planStrike(tx, playerId, ladder, ({ at }) => at >= since);
  return voided.length;
}

/** A removal from the whole app ends the player's streaks too. */
export async function planRemoveDailies(
  { catalog }: Context,
  tx: Transaction,
  playerId: string,
  { type, ladder }: { type?: string; ladder?: string },
): Promise<void> {
  await planStrike(tx, playerId, ladder, (result) => (type ?? result.type) === result.type);
  if (ladder !== undefined) return;
  for (const module of catalog.modules)
    if (module.daily && (type ?? module.type) === module.type) planEndStreak(tx, playerId, module.type);
}

export function withShare(game: Game, module: GameModule): Game {
  const daily = game.setup.daily!;
  const lines = module.daily!.share(tableOf(game), seatedPeople(game)[0]!);
  // Each dictionary has a challenge of its own.
  const { language = 'en' } = game.options;
  const heading = `${module.messages.en.name}${language === 'en' ? '' : ` (${String(language)})`} ${daily.date}`;
  return {
    ...game,
    setup: { ...game.setup, daily: { ...daily, share: `${heading}\n${lines}` } },
  };
}
