import type { Schema } from '../../contract/index.js';
import type { Texts } from '../text/context.js';
import { gameName, rulesFacts } from '../text/games.js';
import type { GameType } from '../types.js';

/** What stands under a tournament's heading, which is its name or else its game's. */
export function factsOf(
  t: Texts,
  { name, type, options, clock, format, players, status, startsAt, repeat }: Schema<'Tournament'>,
  gameTypes: readonly GameType[],
): string[] {
  const time = startsAt && new Date(startsAt).toLocaleString(t.locale, { dateStyle: 'medium', timeStyle: 'short' });
  return [
    ...(name === null ? [] : [gameName(t, type)]),
    ...rulesFacts(t, gameTypes, { type, options, clock }),
    t('tournaments.format', { format }),
    t('tournaments.players', { count: players.length }),
    status === 'open' && time ? t('tournaments.startsAt', { time }) : t('tournaments.status', { status }),
    ...(repeat ? [t.speaker.text('tournament.every', { repeat })] : []),
  ];
}
