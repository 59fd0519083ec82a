import type { GameView } from '../../../contract/index.js';
import type { GameModule, OptionSpec } from '../../../games/module.js';
import type { Options } from '../../play/game.js';
import { resolveOptions } from '../../play/options.js';
import { selector } from '../../render/messages/index.js';
import { ChatRefusal, isRefused } from '../refusals.js';
import type { ChatRequest } from '../request.js';

function optionsWhere(module: GameModule | undefined, view: GameView, isKept: (spec: OptionSpec) => unknown): Options {
  const names = module?.options.filter(isKept).map(({ name }) => name) ?? [];
  return Object.fromEntries(Object.entries(view.options as Options).filter(([name]) => names.includes(name)));
}

/** The options that say which leaderboard the game counts on. */
export const rankingOptionsOf = (module: GameModule | undefined, view: GameView): Options =>
  optionsWhere(module, view, ({ splitsLeaderboards }) => splitsLeaderboards);

/** All but free text, such as a chosen word, which would make the next game the same as the last. */
export const repeatableOptionsOf = (module: GameModule | undefined, view: GameView): Options =>
  optionsWhere(module, view, ({ type, values }) => type !== 'string' || values);

/** The room's dictionary, or else that of the locale, if it is loaded. */
export function defaultLanguage({ service, room, locale = '' }: ChatRequest): string {
  const wanted = [room.language, locale, locale.toLowerCase().split(/[-_.]/)[0]];
  return wanted.find((each) => service.catalog.languages.includes(each!)) ?? 'en';
}

export function defaultOptions(request: ChatRequest, module: GameModule): Options {
  const spec = module.options.find(({ isDictionary }) => isDictionary);
  const language = defaultLanguage(request);
  // With nothing chosen, the game's own default holds.
  return spec && (language !== 'en' || request.room.language === 'en') ? { [spec.name]: language } : {};
}

/** For `catch`: words the service's refusal of a game's options, as the game itself does if it can. */
export const refusingOptions =
  ({ audience }: ChatRequest, { type }: GameModule) =>
  (error: unknown): never => {
    if (!isRefused(error, 'invalid-request')) throw error;
    const { reason, limit = 0 } = error.facts;
    const own = `${type}.refusal.invalid-request`;
    const common = reason === 'too-few-words' ? 'refusal.too-few-words' : 'refusal.bad-options';
    throw new ChatRefusal(error.code, reason && audience.speaker.has(own) ? own : common, {
      reason: selector(reason ?? ''),
      limit,
    });
  };

/** With the room's defaults filled in, and checked. */
export function optionsFor(
  request: ChatRequest,
  module: GameModule,
  given: Options,
): { asked: Options; resolved: Options } {
  const asked = { ...defaultOptions(request, module), ...given };
  try {
    return { asked, resolved: resolveOptions(module, asked, request.service.dictionaries) as Options };
  } catch (error) {
    return refusingOptions(request, module)(error);
  }
}
