import type { GameModule, OptionSpec } from '../../games/module.js';
import { invalidField } from '../../games/refusal.js';
import type { Dictionaries } from '../../games/words/dictionary.js';
import type { Options } from './game.js';

function faultOf({ type, values, minimum = -Infinity, maximum = Infinity }: OptionSpec, value: unknown): string | null {
  if (typeof value !== (type === 'integer' ? 'number' : type))
    return `must be ${type === 'integer' ? 'an' : 'a'} ${type}.`;
  if (values && !values.includes(value as string)) return `must be one of ${values.join(', ')}.`;
  if (typeof value === 'number' && (value < minimum || value > maximum))
    return `must be from ${minimum} to ${maximum}.`;
  return null;
}

/** Checks options against the game's own list, and fills in the defaults. `parent` is where the request has them. */
export function resolveOptions(
  module: GameModule,
  given: object | undefined,
  dictionaries: Dictionaries,
  parent = '/options',
): Options {
  for (const [name, value] of Object.entries(given ?? {})) {
    const spec = module.options.find((each) => each.name === name);
    const known = module.options.map((each) => each.name).join(', ') || 'none';
    const fault = spec ? faultOf(spec, value) : `is not an option of ${module.type}, which has ${known}.`;
    if (fault) throw invalidField(`${parent}/${name}`, fault);
  }
  return module.resolveOptions(given ?? {}, dictionaries) as Options;
}

/** The options that tell one leaderboard from another, as a query string: `size=15&variant=renju`. */
export function rankingKey(module: GameModule, options: Options): string {
  return module.options
    .filter((spec) => spec.splitsLeaderboards)
    .map(({ name }) => `${name}=${encodeURIComponent(options[name] ?? '')}`)
    .join('&');
}

/** Options from a query string, where a value is text unless its option says otherwise. */
export function typedOptions(module: GameModule, given: Options): Options {
  const entries = Object.entries(given).map(([name, value]) => {
    const { type = 'string' } = module.options.find((spec) => spec.name === name) ?? {};
    return [
      name,
      type !== 'string' && /^(-?[1-9]\d*|0|true|false)$/.test(String(value)) ? JSON.parse(String(value)) : value,
    ];
  });
  return Object.fromEntries(entries) as Options;
}

export function optionsOfRankingKey(module: GameModule, key: string): Options {
  return typedOptions(module, Object.fromEntries([...new URLSearchParams(key)].filter(([, text]) => text !== '')));
}
