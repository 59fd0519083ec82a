import type { operations, Schema } from '../../contract/index.js';
import { iso, seatedPeople, type Hosting, type Options } from '../../core/play/game.js';
import { withOrigin } from '../../core/play/joining.js';
import { rankingKey, resolveOptions } from '../../core/play/options.js';
import { isDate, spanAround, spanOn, type Span } from '../../core/play/periods.js';
import type { Call } from '../../core/service/call.js';
import type { Context } from '../../core/service/context.js';
import { runCommand, type Answer } from '../../core/service/games/answers.js';
import { addGame } from '../../core/service/games/change-game.js';
import { newGame, setupOf } from '../../core/service/games/new-game.js';
import { ladderOf } from '../../core/service/rooms/settings.js';
import { ownPerson, ownRoom, requireOwnRoom, requireSelf } from '../../core/service/tokens/seating.js';
import { inTransaction } from '../../core/service/transact.js';
import { readGame } from '../../core/store/games.js';
import type { Transaction } from '../../core/store/transaction.js';
import type { GameModule } from '../../games/module.js';
import { createRandom } from '../../games/random.js';
import { invalidField } from '../../games/refusal.js';
import { readPage } from '../leaderboards/index.js';
import { requireNotBanned } from '../moderation/index.js';
import { challengeOf } from './challenge.js';
import { scheduleMornings } from './mornings.js';
import { dailyLeaderboard, planDailyRank, planDay, readDay, type Day } from './store.js';

export type DailyQuery = NonNullable<operations['getDaily']['parameters']['query']>;

const MOST_ROOMS_A_DAY = 20;

/** The player's one game of today. */
export async function playDaily(
  context: Context,
  caller: Call,
  type: string,
  request: Schema<'DailyRequest'>,
  hosting: Hosting | null = null,
): Promise<Answer> {
  const { module, options } = challengeNamed(context, type, request.language);
  const [person, room] = [ownPerson(caller, request), ownRoom(caller, request.room)];
  const { date, end } = await today(context, caller);
  const { challenge } = await challengeOf(context, caller.app, module, options, date);
  const rules = rankingKey(module, options);

  return runCommand(context, caller, (call) =>
    addGame(context, call, async ({ dictionaries }, tx) => {
      const [day] = await Promise.all([
        enterRoom(context, tx, person.id, date, room),
        requireNotBanned(tx, person.id, room ?? null),
      ]);
      const playedId = day.games[`${type} ${rules}`];
      const existing = playedId === undefined ? null : await readGame(tx, playedId);
      if (existing) return { existing, viewer: seatedPeople(existing)[0]! };

      const {
        computers,
        moves = [],
        ...table
      } = module.daily!.begin(options, challenge, { random: createRandom(context.newSeed()), dictionaries });
      const players = computers.map((computer) => (computer ? { computer } : person));
      const setup = {
        ...(await setupOf(tx, { room, allowUndo: false }, hosting)),
        daily: { date, endsAt: end, rules },
      };
      const { game, events } = await newGame(context, tx, {
        type,
        players,
        setup,
        table: { ...table, options: table.options as Options, moves },
      });
      await planDay(tx, person.id, date, { ...day, games: { ...day.games, [`${type} ${rules}`]: game.id } });
      const seat = computers.indexOf(null);
      return { created: { game: withOrigin(game, seat, call.origin), events }, viewer: seat };
    }),
  );
}

/** From now on, the player's results of today count on the room's leaderboards too. */
export async function enterDailies(context: Context, call: Call, room: string, playerId: string): Promise<Day> {
  const { date } = await today(context, call);
  return inTransaction(context, call, (tx) => enterRoom(context, tx, playerId, date, room));
}

export async function getDaily(
  context: Context,
  call: Call,
  type: string,
  query: DailyQuery,
): Promise<Schema<'Daily'>> {
  const { module, options } = challengeNamed(context, type, query.language);
  requireOwnRoom(call, query.room);
  requireSelf(call, query.around);
  if (query.date !== undefined && !isDate(query.date))
    throw invalidField('/date', 'must be a day, such as 2027-03-01.');
  const store = context.store(call.app);
  const { date, end } =
    query.date === undefined ? await today(context, call) : spanOn('day', query.date, context.timeZone);
  const room = query.room === undefined ? null : await ladderOf(store, query.room);
  const { best } = module.daily!;
  const { entries, total, nextCursor } = await readPage(
    store,
    dailyLeaderboard({ type, rules: rankingKey(module, options), date, best }, room),
    query,
  );
  return { date, endsAt: iso(end), best, entries, total, nextCursor };
}

async function enterRoom(
  context: Context,
  tx: Transaction,
  playerId: string,
  date: string,
  room: string | undefined,
): Promise<Day> {
  const [day, ladder] = await Promise.all([
    readDay(tx, playerId, date),
    room === undefined ? null : ladderOf(tx, room),
  ]);
  if (ladder === null || day.rooms.includes(ladder) || day.rooms.length >= MOST_ROOMS_A_DAY) return day;
  for (const result of day.results)
    if (!result.removedFrom?.includes(ladder)) planDailyRank(tx, result, ladder, playerId);
  scheduleMornings(tx, context.timeZone, room);
  const entered = { ...day, rooms: [...day.rooms, ladder] };
  await planDay(tx, playerId, date, entered);
  return entered;
}

async function today(context: Context, { app }: Call): Promise<Span> {
  return spanAround('day', await context.store(app).now(), context.timeZone);
}

/** A game with no words is the same in every language. */
function challengeNamed(
  context: Context,
  type: string,
  language: string | undefined,
): { module: GameModule; options: Options } {
  const { catalog, dictionaries } = context;
  const module = catalog.find(type);
  if (!module?.daily) {
    const types = catalog.modules.filter(({ daily }) => daily).map((each) => each.type);
    throw invalidField('/type', `must be a game with a daily challenge: ${types.join(', ')}.`);
  }
  const spec = module.options.find(({ isDictionary }) => isDictionary);
  return {
    module,
    options: resolveOptions(module, spec && language ? { [spec.name]: language } : {}, dictionaries, ''),
  };
}
