import type { Schema } from '../../contract/index.js';
import type { MessageValues } from '../../core/render/messages/speaker.js';
import { plain } from '../../core/render/rich-text.js';
import type { Label } from '../../games/scene.js';
import type { GameType, OptionValues, Seat } from '../types.js';
import type { Texts } from './context.js';
import { duration } from './figures.js';

/** The game's own message, or else the common one of that key. */
export function gameText(t: Texts, type: string, key: string, values?: MessageValues): string | undefined {
  const text = t.speaker.ofGame(type, key, values);
  return text ? plain(text) : undefined;
}

export const gameName = (t: Texts, type: string): string => t.speaker.gameName(type);

export const wordLabel = (t: Texts, type: string, label: Label, values?: MessageValues): string =>
  plain(t.speaker.label(type, label, values));

const capitalised = (text: string): string => text.replace(/^./u, (first) => first.toUpperCase());

export const optionName = (t: Texts, type: string, name: string): string =>
  capitalised(gameText(t, type, `option.${name}`) ?? gameText(t, type, `page.option.${name}`) ?? name);

function languageName({ locale }: Texts, tag: string): string | undefined {
  try {
    return new Intl.DisplayNames(locale, { type: 'language' }).of(tag);
  } catch {
    return undefined;
  }
}

export function valueName(t: Texts, type: string, spec: Schema<'OptionSpec'>, value: string): string {
  const own = gameText(t, type, `value.${value}`);
  return capitalised(own ?? (spec.isDictionary ? languageName(t, value) : undefined) ?? value);
}

/** The options that make a game what it is, as short phrases. */
export function variantFacts(t: Texts, { type, options: specs }: GameType, options: OptionValues): string[] {
  return specs.flatMap((spec) => {
    const value = options[spec.name];
    const isUnusual = spec.values !== undefined && value !== spec.default;
    if (!(spec.splitsLeaderboards || isUnusual) || value === undefined || value === false) return [];
    if (spec.values) return valueName(t, type, spec, String(value));
    if (value === true) return optionName(t, type, spec.name);
    return value === spec.default ? [] : `${optionName(t, type, spec.name)}: ${value}`;
  });
}

/** What a seek or a tournament will be played by. */
export function rulesFacts(
  t: Texts,
  gameTypes: readonly GameType[],
  { type, options, clock }: Pick<Schema<'Seek'>, 'type' | 'options' | 'clock'>,
): string[] {
  const gameType = gameTypes.find((each) => each.type === type);
  return [
    ...(gameType ? variantFacts(t, gameType, options as OptionValues) : []),
    clock ? clockText(t, clock) : t('clock.untimed'),
  ];
}

export const sideName = (t: Texts, type: string, seat: Seat): string =>
  gameText(t, type, `side.${seat}`) ?? t('players.side', { number: seat + 1 });

export function clockText(
  t: Texts,
  { perMoveSeconds = 0, initialSeconds, incrementSeconds }: Schema<'ClockRequest'>,
): string {
  if (initialSeconds === undefined) return t('clock.perMove', { time: duration(t.locale, perMoveSeconds) });
  const times = { time: duration(t.locale, initialSeconds), increment: duration(t.locale, incrementSeconds ?? 0) };
  return t(incrementSeconds ? 'clock.increment' : 'clock.bank', times);
}
