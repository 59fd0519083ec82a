import type { Schema } from '../../contract/index.js';
import { admitPlayer } from '../../core/feature.js';
import { seatedPeople, type Game, type Hosting, type Options } from '../../core/play/game.js';
import { withOrigin } from '../../core/play/joining.js';
import { seenBy } from '../../core/play/view.js';
import type { Call } from '../../core/service/call.js';
import type { Context } from '../../core/service/context.js';
import { runCommand, type Answer } from '../../core/service/games/answers.js';
import { addGame } from '../../core/service/games/change-game.js';
import { newGame, setupOf } from '../../core/service/games/new-game.js';
import { ownPerson, ownRoom } from '../../core/service/tokens/seating.js';
import { findReceipt } from '../../core/service/transact.js';
import type { Reader } from '../../core/store/app-store.js';
import { readGame, readNewestGames } from '../../core/store/games.js';
import { ReadCache } from '../../core/store/read-cache.js';
import type { GameModule, Table } from '../../games/module.js';
import type { FoundPuzzle } from '../../games/puzzle.js';
import { createRandom } from '../../games/random.js';
import { invalidField, Refusal } from '../../games/refusal.js';
import { NEWCOMER } from '../leaderboards/index.js';
import { hasSeen, planSeen, planSolver, readSolver, type Solver } from './solver.js';
import { composeForStock, readStock, restock } from './stock.js';

const GAMES_LISTED = 20;
const GAMES_SEARCHED = 3;
/** How far from the player's rating a puzzle is looked for, at random, so that they are not all alike. */
const VARIETY = 150;
/** The hardest band whose puzzles are made in well under a second. */
const QUICK_TO_MAKE = 1750;
/** The ratings that a stock is kept for. */
const BANDS = [1100, 1450, 1750, 2000, 2200];

/** A puzzle, and what its choice adds to the player's record. */
interface Choice extends Partial<Pick<Solver, 'next' | 'searchedTo'>> {
  found?: FoundPuzzle;
  gameId?: string;
}

/** Looks through the player's games that have ended since the last look, oldest first. */
async function fromOwnGames(
  context: Context,
  { app }: Call,
  module: GameModule,
  playerId: string,
  solver: Solver,
): Promise<Choice> {
  const { type } = module;
  const cache = new ReadCache(context.store(app));
  const games = (await readNewestGames(cache, cache.keys.list({ playerId }, 'all'), GAMES_LISTED))
    .filter(
      (game) =>
        game.type === type &&
        (game.finishedAt ?? 0) > (solver.searchedTo[type] ?? 0) &&
        !game.setup.puzzle &&
        !game.setup.daily,
    )
    .sort((one, other) => one.finishedAt! - other.finishedAt!)
    .slice(0, GAMES_SEARCHED);
  let searchedTo = {};
  for (const game of games) {
    const seat = game.players.findIndex(({ id }) => id === playerId);
    const task = {
      type,
      seen: seenBy(game, module, seat),
      seat,
      seed: game.id,
      thinkMs: context.thinkMs,
      repeatable: true,
    };
    const found = seat < 0 ? null : await context.pool.think({ app }, { ...task, kind: 'missed-win' });
    searchedTo = { [type]: game.finishedAt! };
    if (found && found.moves.length >= game.setMoves && !(await hasSeen(cache, playerId, found)))
      return { found, gameId: game.id, searchedTo };
  }
  return { searchedTo };
}

/** Of the band that suits the player or, while those are being made, the nearest that is ready. */
async function fromStock(
  context: Context,
  { app }: Call,
  type: string,
  playerId: string,
  solver: Solver,
): Promise<Choice> {
  const store = context.store(app);
  const wanted = (solver.rating ?? NEWCOMER).rating + VARIETY * (2 * createRandom(context.newSeed()).next() - 1);
  const bands = BANDS.toSorted((one, other) => Math.abs(one - wanted) - Math.abs(other - wanted)).slice(0, 2);
  const nextOf = (band: number): number => solver.next[`${type} ${band}`] ?? 0;
  const take = async (band: number): Promise<Choice | null> => {
    for (
      let held = await readStock(store, type, band, nextOf(band));
      held;
      held = await readStock(store, type, band, held.number + 1)
    )
      if (!(await hasSeen(store, playerId, held.found)))
        return { found: held.found, next: { [`${type} ${band}`]: held.number + 1 } };
    return null;
  };

  let choice: Choice | null = null;
  for (const band of bands) choice ??= await take(band);
  for (const band of [Math.min(bands[0]!, QUICK_TO_MAKE), BANDS[0]!]) {
    choice ??= await take(band);
    if (!choice) await composeForStock(context, app, type, band, 'puzzle');
    choice ??= await take(band);
  }
  if (!choice) throw new Refusal('overloaded', 'No puzzle is ready yet. Try again shortly.');
  for (const band of bands) restock(context, app, type, band, choice.next![`${type} ${band}`] ?? nextOf(band));
  return choice;
}

async function openPuzzle(reader: Reader, solver: Solver, type: string): Promise<Game | null> {
  const game = solver.open[type] === undefined ? null : await readGame(reader, solver.open[type]);
  return game?.status === 'active' ? game : null;
}

/** The player's next puzzle, or the one that they have yet to finish, so that a hard one cannot be skipped. */
export async function playPuzzle(
  context: Context,
  caller: Call,
  type: string,
  request: Schema<'PuzzleRequest'>,
  hosting: Hosting | null = null,
): Promise<Answer> {
  const module = context.catalog.find(type);
  if (!module?.puzzles) {
    const types = context.catalog.modules.filter(({ puzzles }) => puzzles).map((each) => each.type);
    throw invalidField('/type', `must be a game with puzzles: ${types.join(', ')}.`);
  }
  const [person, room] = [ownPerson(caller, request), ownRoom(caller, request.room)];
  const store = context.store(caller.app);
  const [known, receipt] = await Promise.all([
    readSolver(store, person.id),
    findReceipt(context, caller),
    admitPlayer(context, store, person.id, room ?? null),
  ]);
  const isWanted = !receipt && !(await openPuzzle(store, known, type));
  const own = isWanted ? await fromOwnGames(context, caller, module, person.id, known) : {};
  const choice = { ...own, ...(isWanted && !own.found && (await fromStock(context, caller, type, person.id, known))) };

  return runCommand(context, caller, (call) =>
    addGame(context, call, async ({ dictionaries }, tx) => {
      const solver = await readSolver(tx, person.id);
      const existing = await openPuzzle(tx, solver, type);
      if (existing) return { existing, viewer: seatedPeople(existing)[0]! };
      const { found, gameId, next, searchedTo } = choice;
      if (!found || (await hasSeen(tx, person.id, found)))
        throw new Refusal('overloaded', 'Another request took that puzzle. Try again.');

      const seat = found.moves.length % 2;
      const { game, events } = await newGame(context, tx, {
        type,
        players: [0, 1].map((each) => (each === seat ? person : { computer: 'master' })),
        setup: {
          ...(await setupOf(tx, { room, allowUndo: false }, hosting)),
          puzzle: { rating: found.rating, gameId },
        },
        table: module.puzzles!.begin(found, { random: createRandom(''), dictionaries }) as Table<Options, unknown>,
      });
      planSeen(tx, person.id, found);
      planSolver(tx, person.id, {
        rating: solver.rating,
        next: { ...solver.next, ...next },
        open: { ...solver.open, [type]: game.id },
        searchedTo: { ...solver.searchedTo, ...searchedTo },
      });
      return { created: { game: withOrigin(game, seat, call.origin), events }, viewer: seat };
    }),
  );
}
