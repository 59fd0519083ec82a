import { invalidField } from '../games/refusal.js';
import type { OptionSpec, GameModule } from '../games/module.js';
import type { Options } from './game.js';

function faultOf({ values, minimum = -Infinity, maximum = Infinity }: OptionSpec, value: unknown): string | null {
  if (values && !values.includes(value as string)) return `must be one of ${values.join(', ')}.`;
  if (typeof value === 'number' && (value < minimum || value > maximum))
    return `must be from ${minimum} to ${maximum}.`;
  return null;
}

/** Checks options against the game's own list, and fills in the defaults. `parent` is where the request has them. */
export function resolveOptions(rules: GameModule, given: Options = {}, parent = '/options'): Options {
  for (const [name, value] of Object.entries(given)) {
    const spec = rules.options.find((each) => each.name === name);
    const known = rules.options.map((each) => each.name).join(', ') || 'none';
    const fault = spec ? faultOf(spec, value) : `is not an option of ${rules.type}, which has ${known}.`;
    if (fault) throw invalidField(`${parent}/${name}`, fault);
  }
  return rules.resolveOptions(given) as Options;
}

/** The options that tell one leaderboard from another, as a query string: `size=15&variant=renju`. */
export function rankingKey(rules: GameModule, options: Options): string {
  return rules.options
    .filter((spec) => spec.splitsLeaderboards)
    .map(({ name }) => `${name}=${options[name as keyof Options]}`)
    .join('&');
}

export function optionsOfRankingKey(key: string): Options {
  const entries = [...new URLSearchParams(key)].map(([name, text]) => [name, /^\d+$/.test(text) ? Number(text) : text]);
  return Object.fromEntries(entries) as Options;
}
