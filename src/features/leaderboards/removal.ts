import type { Call } from '../../core/service/call.js';
import type { Context } from '../../core/service/context.js';
import { ladderOf } from '../../core/service/rooms/settings.js';
import { inTransaction } from '../../core/service/transact.js';
import type { Transaction } from '../../core/store/transaction.js';
import { planLog } from '../moderation/index.js';
import {
  ALL_GAMES,
  allGamesBoard,
  periodNamed,
  planTakeBackWins,
  planUnrank,
  readMark,
  SURPLUS,
} from './store/boards.js';
import { boardName, parseBoardName, type BoardName } from './store/keys.js';
import { readBoardNames } from './store/players.js';
import { planRemoval } from './store/resets.js';

const BOARDS_AT_ONCE = 200;

/** Each batch of boards is a commit of its own, so a repeat finishes a removal that was cut off. */
export async function unrankPlayer(
  context: Context,
  app: string,
  playerId: string,
  isWanted: (board: BoardName) => boolean = () => true,
): Promise<void> {
  const names = (await readBoardNames(context.store(app), playerId)).filter((name) => isWanted(parseBoardName(name)));
  for (let start = 0; start < names.length; start += BOARDS_AT_ONCE) {
    const batch = names.slice(start, start + BOARDS_AT_ONCE);
    await inTransaction(context, { app }, (tx) => batch.forEach((name) => planUnrank(tx, name, playerId)));
  }
}

/** Takes one game's wins out of the board of all games together, along with the rows that they are known from. */
async function planUnrankWins(tx: Transaction, name: string, playerId: string, zone: string): Promise<void> {
  tx.markAsRemoval();
  const board = parseBoardName(name);
  const surplusName = boardName({ ...board, against: SURPLUS });
  const [wins, surplus] = await Promise.all([readMark(tx, name, playerId), readMark(tx, surplusName, playerId)]);
  const together = { ...allGamesBoard(null, board.room), ...periodNamed(board.span, zone) };
  await planTakeBackWins(tx, together, playerId, (wins?.value ?? 0) - (surplus?.value ?? 0));
  for (const each of [name, surplusName]) planUnrank(tx, each, playerId);
}

/** Off one game's leaderboards, or with `all` off every game's: in one room, or else everywhere. */
export async function removePlayer(
  context: Context,
  call: Call,
  type: string,
  playerId: string,
  room?: string,
): Promise<void> {
  const ladder = await inTransaction(context, call, async (tx) => {
    const found = room === undefined ? undefined : await ladderOf(tx, room);
    await planRemoval(tx, playerId, type, found);
    await planLog(tx, call, { action: 'remove', playerId, room, detail: type });
    const from = { type: type === ALL_GAMES ? undefined : type, ladder: found };
    for (const feature of context.features) await feature.playerRemoved?.(context, tx, playerId, from);
    return found;
  });
  const isWanted = (board: BoardName): boolean =>
    (type === ALL_GAMES || board.type === type) && (ladder ?? board.room) === board.room;
  if (type !== ALL_GAMES) {
    const hasWins = (board: BoardName): boolean =>
      isWanted(board) && board.metric === 'wins' && board.against === 'any';
    const list = (await readBoardNames(context.store(call.app), playerId)).filter((name) =>
      hasWins(parseBoardName(name)),
    );
    for (const name of list) {
      await inTransaction(context, { app: call.app }, (tx) => planUnrankWins(tx, name, playerId, context.timeZone));
    }
  }
  await unrankPlayer(context, call.app, playerId, isWanted);
}
