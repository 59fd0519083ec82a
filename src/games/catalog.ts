import type { GameModule, OptionSpec } from './module.js';
import { Refusal } from './refusal.js';

type Defaulted = 'actions' | 'refusalCodes' | 'freeMoves' | 'hiddenInformation' | 'simultaneous' | 'unrankedReason';

/** A module with a value in each field that has a default. One that has turns of any kind has `turn`. */
export type LoadedModule = GameModule &
  Required<Pick<GameModule, Defaulted>> & { /** It is not built in. */ isUsers?: true };

function withDefaults(module: GameModule, languages: readonly string[]): LoadedModule {
  const { toMove, turn = toMove && ((table) => toMove(table)[0]!), unrankedReason = () => null } = module;
  const { actions = [], refusalCodes = [], freeMoves = [], hiddenInformation = false, simultaneous = true } = module;
  const options = module.options.map((spec) => (spec.isDictionary ? { ...spec, values: languages } : spec));
  return {
    ...module,
    options,
    turn,
    unrankedReason,
    actions,
    refusalCodes,
    freeMoves,
    hiddenInformation,
    simultaneous,
  };
}

/** The games that an instance hosts. */
export class Catalog {
  readonly modules: readonly LoadedModule[];
  private readonly byType: ReadonlyMap<string, LoadedModule>;

  /** `languages` are the dictionaries that are loaded. */
  constructor(
    modules: readonly GameModule[],
    readonly languages: readonly string[],
  ) {
    this.modules = modules.map((module) => withDefaults(module, languages));
    this.byType = new Map(this.modules.map((module) => [module.type, module]));
  }

  /** A stored game may be of a type that is no longer loaded. */
  find(type: string): LoadedModule | undefined {
    return this.byType.get(type);
  }

  /** Whether a game that was stored can be played on: its module and its dictionary are both loaded. */
  canPlay({ type, options }: { type: string; options: Readonly<Record<string, unknown>> }): boolean {
    const isLoaded = ({ name, isDictionary }: OptionSpec): boolean =>
      !isDictionary || options[name] === undefined || this.languages.includes(options[name] as string);
    return this.find(type)?.options.every(isLoaded) ?? false;
  }

  get(type: string): LoadedModule {
    const module = this.find(type);
    if (!module)
      throw new Refusal(
        'game-type-unavailable',
        `This service has not loaded the game ${type}. Add it to PARLOR_GAMES.`,
      );
    return module;
  }
}
