import type { GameModule, OptionSpec } from './module.js';
import { Refusal } from './refusal.js';

/** The games that an instance hosts. */
export class Catalog {
  readonly modules: readonly GameModule[];
  private readonly byType: ReadonlyMap<string, GameModule>;

  /** `languages` are the dictionaries that are loaded. */
  constructor(
    modules: readonly GameModule[],
    readonly languages: readonly string[],
  ) {
    this.modules = modules.map((module) => ({
      ...module,
      options: module.options.map((spec) => (spec.isDictionary ? { ...spec, values: languages } : spec)),
    }));
    this.byType = new Map(this.modules.map((module) => [module.type, module]));
  }

  /** A stored game may be of a type that is no longer loaded. */
  find(type: string): GameModule | undefined {
    return this.byType.get(type);
  }

  /** Whether a game that was stored can be played on: its module and its dictionary are both loaded. */
  canPlay({ type, options }: { type: string; options: Readonly<Record<string, unknown>> }): boolean {
    const isLoaded = ({ name, isDictionary }: OptionSpec): boolean =>
      !isDictionary || options[name] === undefined || this.languages.includes(options[name] as string);
    return this.find(type)?.options.every(isLoaded) ?? false;
  }

  get(type: string): GameModule {
    const module = this.find(type);
    if (!module)
      throw new Refusal(
        'game-type-unavailable',
        `This service has not loaded the game ${type}. Add it to PARLOR_GAMES.`,
      );
    return module;
  }
}
