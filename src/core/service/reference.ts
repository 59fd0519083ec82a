import type { Schema } from '../../contract/index.js';
import type { LoadedModule } from '../../games/catalog.js';
import { ratingRange } from '../../games/dial.js';
import { LEVELS, type GameModule, type OptionSpec, type Table } from '../../games/module.js';
import { createRandom } from '../../games/random.js';
import { invalidField, Refusal } from '../../games/refusal.js';
import { dictionaryOf } from '../../games/words/dictionary.js';
import { tableOf, type Options } from '../play/game.js';
import { givesHints } from '../play/moves.js';
import { startingTable } from '../play/set-position.js';
import { readGame } from '../store/games.js';
import type { Call } from './call.js';
import type { Context } from './context.js';
import { requireGame } from './games/change-game.js';
import { gameAtMove } from './games/earlier.js';
import { allowHelp } from './games/help.js';
import { viewerOf } from './tokens/seating.js';
import { findReceipt, transact } from './transact.js';

/** A default has always been a string or a number, and strict clients hold to that. A switch is off unless it says so. */
function describeOption({ default: usual, values, ...spec }: OptionSpec): Schema<'OptionSpec'> {
  const isSwitch = typeof usual === 'boolean';
  return {
    ...spec,
    values: values && [...values],
    default: isSwitch ? undefined : usual,
    isOn: usual === true || undefined,
  };
}

/** Answers that need nothing stored. */
export class Reference {
  constructor(private readonly context: Context) {}

  gameTypes(): Schema<'GameTypeList'> {
    return { gameTypes: this.context.catalog.modules.map((module) => this.describe(module)) };
  }

  lookUpWord(language: string, word: string): Schema<'WordVerdict'> {
    return dictionaryOf(this.context.dictionaries, language).lookUp(word);
  }

  /** A repeat is given what the first call found, with no more thinking. */
  async analyse(
    call: Call,
    request: Schema<'AnalysisRequest'>,
  ): Promise<{ analysis: Schema<'Analysis'>; replayed: boolean }> {
    const replay = ({ value }: { value?: unknown }): { analysis: Schema<'Analysis'>; replayed: boolean } => ({
      analysis: value as Schema<'Analysis'>,
      replayed: true,
    });
    const receipt = await findReceipt(this.context, call);
    if (receipt?.value) return replay(receipt);
    const result = { analysis: await this.think(call, request), replayed: false };
    if (!call.idempotency || receipt) return result;
    return transact(this.context, call, { replay, decide: () => ({ result, receipt: { value: result.analysis } }) });
  }

  private async think(call: Call, request: Schema<'AnalysisRequest'>): Promise<Schema<'Analysis'>> {
    const { catalog, dictionaries, pool } = this.context;
    const { type, thinkMs = this.context.thinkMs } = request;
    const module = catalog.get(type);
    if (!module.board || !module.turn) throw invalidField('/type', 'must be a board game.');

    const seed = 'analysis';
    const people = Array<null>(module.seats.min).fill(null);
    const { position, ...table } =
      request.gameId === undefined
        ? startingTable(module, request, people, { random: createRandom(seed), dictionaries })
        : await this.tableOfGame(call, request.gameId, request);
    if (module.ending({ ...table, position }))
      throw new Refusal('game-over', 'The game is over in that position. Leave out the last move.');

    const seat = module.turn({ ...table, position });
    const seen = { ...table, state: module.view({ ...table, position }, seat, false) };
    await allowHelp(this.context, call, { module, seen });
    const longest = call.token ? this.context.thinkMs : this.context.maxThinkMs;
    const task = {
      kind: 'analysis',
      type,
      seen,
      seat,
      seed,
      thinkMs: Math.min(thinkMs, longest),
      repeatable: false,
    } as const;
    return { turn: seat, ...(await pool.think(call, task)) };
  }

  private async tableOfGame(
    call: Call,
    id: string,
    request: Schema<'AnalysisRequest'>,
  ): Promise<Table<Options, unknown>> {
    const { type, moves, record, options, atMove = Infinity } = request;
    if (moves ?? record ?? options)
      throw invalidField('/gameId', 'cannot be sent with "moves", "record" or "options".');
    const game = requireGame(await readGame(this.context.store(call.app), id));
    viewerOf(call, game, {});
    if (game.type !== type || game.status !== 'finished' || game.setup.daily)
      throw invalidField('/gameId', `must be a finished game of ${type}, and not a daily one.`);
    return tableOf(gameAtMove(this.context, game, atMove));
  }

  private describe(module: LoadedModule): Schema<'GameTypeInfo'> {
    const { type, messages, seats, dial, cover } = module;
    const scale = dial?.scale(module.resolveOptions({}, this.context.dictionaries));
    return {
      type: type as Schema<'GameType'>,
      name: messages.en.name!,
      rules: messages.en.rules!,
      board: module.board !== undefined,
      seats,
      turns: module.turn ? 'ordered' : 'free',
      hiddenInformation: module.hiddenInformation,
      hints: givesHints(module),
      timed: module.timer !== undefined,
      daily: module.daily !== undefined,
      actions: [...module.actions] as Schema<'Action'>[],
      puzzles: module.puzzles !== undefined,
      ratings: scale && ratingRange(scale),
      levelRatings: scale && Object.fromEntries(LEVELS.map((level) => [level, Math.round(scale.levels[level])])),
      options: module.options.map(describeOption),
      levels: module.choose && module.turn && seats.max > 1 ? [...LEVELS] : [],
      metrics: metricsOf(module),
      cover: cover as Schema<'Scene'> | undefined,
    };
  }
}

export function metricsOf({ ranksFewestMoves, seats, score }: GameModule): Schema<'Metric'>[] {
  const has = { wins: true, 'fewest-moves': ranksFewestMoves, rating: seats.max > 1, score };
  return (['wins', 'fewest-moves', 'rating', 'score'] as const).filter((metric) => has[metric]);
}
