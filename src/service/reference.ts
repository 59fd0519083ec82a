import type { Schema } from '../contract/index.js';
import { CATALOG, rulesOf } from '../games/catalog.js';
import { createRandom } from '../games/random.js';
import { invalidField, Refusal } from '../games/refusal.js';
import { LEVELS } from '../games/module.js';
import { resolveOptions } from '../play/options.js';
import { playSetMoves } from '../play/set-position.js';
import type { Call } from './call.js';
import type { Context } from './context.js';
import { metricsOf } from './leaderboards.js';

/** Answers that need nothing stored. */
export class Reference {
  constructor(private readonly context: Context) {}

  gameTypes(): Schema<'GameTypeList'> {
    return {
      gameTypes: CATALOG.map((rules) => ({
        type: rules.type as Schema<'GameType'>,
        name: rules.messages.en.name!,
        rules: rules.messages.en.rules!,
        board: rules.board !== undefined,
        options: rules.options.map((spec) => ({ ...spec, values: spec.values && [...spec.values] })),
        levels: [...LEVELS],
        metrics: metricsOf(rules),
      })),
    };
  }

  lookUpWord(language: Schema<'Language'>, word: string): Schema<'WordVerdict'> {
    return this.context.dictionaries[language].lookUp(word);
  }

  async analyse(call: Call, request: Schema<'AnalysisRequest'>): Promise<Schema<'Analysis'>> {
    const { dictionaries, pool, maxThinkMs } = this.context;
    const { type, moves = [], thinkMs = this.context.thinkMs } = request;
    const rules = rulesOf(type);
    if (!rules.board) throw invalidField('/type', 'must be a board game.');

    const options = resolveOptions(rules, request.options);
    const seed = 'analysis';
    const tools = { random: createRandom(seed), dictionaries };
    const table = playSetMoves(
      rules,
      { options, position: rules.start(options, [null, null], tools), moves: [] },
      moves,
      tools,
    );
    if (rules.ending(table))
      throw new Refusal('game-over', 'The game is over in that position. Leave out the last move.');

    const seat = rules.turn(table);
    const seen = { options, state: rules.view(table, seat, false), moves: table.moves };
    const task = {
      kind: 'analysis',
      type,
      seen,
      seat,
      seed,
      thinkMs: Math.min(thinkMs, maxThinkMs),
      repeatable: false,
    } as const;
    return { turn: seat, ...(await pool.lend(call, (thinker) => thinker.think(task))) };
  }
}
