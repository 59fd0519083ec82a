import { type BoardName, parseBoardName } from '../../store/keys.js';
import { planUnrank } from '../../store/leaderboards.js';
import { readBoardNames } from '../../store/players.js';
import type { Call } from '../call.js';
import type { Context } from '../context.js';
import { transact } from '../transact.js';

const BOARDS_AT_ONCE = 200;

export async function unrankPlayer(
  context: Context,
  { app }: Call,
  id: string,
  isWanted: (board: BoardName) => boolean,
): Promise<void> {
  const names = (await readBoardNames(context.store(app), id)).filter((name) => isWanted(parseBoardName(name)));
  for (let start = 0; start < names.length; start += BOARDS_AT_ONCE) {
    const batch = names.slice(start, start + BOARDS_AT_ONCE);
    await transact(
      context,
      { app },
      { decide: (tx) => ({ result: batch.forEach((name) => planUnrank(tx, name, id)) }) },
    );
  }
}
