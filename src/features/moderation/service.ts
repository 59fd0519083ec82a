import type { operations, Schema } from '../../contract/index.js';
import { unchanged } from '../../core/play/advance.js';
import { iso, roomOfSeat, type Game, type Step } from '../../core/play/game.js';
import { planBans, readBanned, readBans, WHOLE_APP } from './store.js';
import { ALL_GAMES } from '../leaderboards/store/boards.js';
import type { Transaction } from '../../core/store/transaction.js';
import type { Call } from '../../core/service/call.js';
import type { Context } from '../../core/service/context.js';
import { makeCursor, parseCursor } from '../../core/service/cursor.js';
import { changeGame } from '../../core/service/games/change-game.js';
import { answerOf, type Answer } from '../../core/service/games/commands.js';
import { rewriteGames } from '../../core/service/games/rewrite.js';
import { removePlayer } from '../leaderboards/removal.js';
import { homeOf, ladderOf, zoneOf } from '../../core/service/rooms/settings.js';
import { transact } from '../../core/service/transact.js';
import { isBanned } from './bans.js';
import { planNewSeason } from '../leaderboards/emptying.js';
import { voidGame } from './void.js';

export type BanQuery = NonNullable<operations['listBans']['parameters']['query']>;

/** Games carry their own note of a ban, so that a move needs no look-up. */
async function withBan(tx: Transaction, game: Game, playerId: string): Promise<Step | null> {
  const own = game.players.flatMap(({ id }, seat) => (id === playerId ? seat : []));
  const banned = await Promise.all(own.map((seat) => isBanned(tx, playerId, roomOfSeat(game, seat))));
  const barred = [
    ...(game.barred ?? []).filter((seat) => !own.includes(seat)),
    ...own.filter((_, index) => banned[index]),
  ];
  return barred.length === (game.barred?.length ?? 0) ? null : unchanged({ ...game, barred });
}

export class Moderation {
  constructor(private readonly context: Context) {}

  /** In a room or, with none, in the whole app. A repeat finishes one that was cut off. */
  async setBan(call: Call, playerId: string, room: string | undefined, isOn: boolean): Promise<void> {
    const { context } = this;
    await transact(context, call, {
      async decide(tx) {
        const [bans, home] = await Promise.all([
          readBans(tx, playerId),
          room === undefined ? WHOLE_APP : homeOf(tx, room),
        ]);
        const changed = new Map(bans);
        if (isOn) changed.set(home, bans.get(home) ?? tx.now());
        else changed.delete(home);
        return { result: planBans(tx, playerId, bans, changed) };
      },
    });
    for (const feature of context.features) await feature.banChanged?.(context, call, playerId);
    const list = context.store(call.app).keys.list({ playerId }, 'unfinished');
    await rewriteGames(context, call, list, (game, _play, tx) => game && withBan(tx, game, playerId));
  }

  async listBans({ app }: Call, { room, limit = 20, cursor }: BanQuery): Promise<Schema<'BanList'>> {
    const store = this.context.store(app);
    const after = cursor === undefined ? undefined : parseCursor(cursor, /^(\d{1,15}) (.+)$/s);
    const home = room === undefined ? WHOLE_APP : await homeOf(store, room);
    const found = await readBanned(store, home, after && { at: Number(after[0]), playerId: after[1]! }, limit + 1);
    const last = found.length > limit ? found[limit - 1]! : undefined;
    return {
      bans: found
        .slice(0, limit)
        .map(({ playerId, name, at }) => ({ playerId, name, room: room ?? null, bannedAt: iso(at) })),
      nextCursor: last ? makeCursor(`${last.at} ${last.playerId}`) : null,
    };
  }

  async voidGame(call: Call, id: string, room?: string): Promise<Answer> {
    const { context } = this;
    return answerOf(
      context,
      call,
      await changeGame(context, call, id, async (game, _play, tx) => ({
        step: await voidGame(context, tx, game, room),
        viewer: null,
      })),
    );
  }

  removePlayer(call: Call, type: string, playerId: string, room?: string): Promise<void> {
    return removePlayer(this.context, call, type, playerId, room);
  }

  /** Of one game or, with `all`, of every game: on one room's leaderboards, or else on the app's own. */
  async startSeason(call: Call, type: string, room?: string): Promise<void> {
    const { catalog, timeZone } = this.context;
    for (const module of type === ALL_GAMES ? [...catalog.modules, undefined] : [catalog.get(type)]) {
      await transact(this.context, call, {
        async decide(tx) {
          const [ladder, zone] = await Promise.all([
            room === undefined ? null : ladderOf(tx, room),
            zoneOf(tx, room, timeZone),
          ]);
          tx.markAsRemoval();
          return { result: await planNewSeason(tx, module?.type ?? ALL_GAMES, ladder, zone) };
        },
      });
    }
  }
}
