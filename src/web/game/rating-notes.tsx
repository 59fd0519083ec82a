import type { JSX } from 'preact';
import type { Schema } from '../../contract/index.js';
import { tolerating } from '../net/api.js';
import { useTexts, type Texts } from '../text/context.js';
import type { Game, GameType } from '../types.js';
import { useAnswer } from '../ui/use-answer.js';
import { useVisitor } from '../visitor/visitor.js';
import type { Table } from './use-table.js';

function computerNote(t: Texts, { players }: Game, { levels, levelRatings }: GameType): string | undefined {
  const rating = players.find((player) => player.computer && player.rating !== undefined)?.rating;
  if (rating === undefined || !levelRatings) return undefined;
  const gap = (level: Schema<'Level'>): number => Math.abs(levelRatings[level]! - rating);
  const nearest = levels.reduce((best, level) => (gap(level) < gap(best) ? level : best));
  return t('rating.computer', { rating, level: t(`levels.${nearest}`) });
}

/** Says what each rating on the screen is, and why a game moved the player's as it did. */
export function RatingNotes({ table: { game, gameType, seats } }: { table: Table }): JSX.Element | null {
  const t = useTexts();
  const { api, person, standing } = useVisitor();
  const seat =
    seats.length === 1 && gameType.metrics.includes('rating') && game.players.length > 1 ? seats[0] : undefined;
  const isRated = seat !== undefined && game.ranked && person !== undefined && game.players[seat]!.id === person.id;
  const { value: player } = useAnswer(
    async () => (isRated ? ((await api.player(person.id).catch(tolerating('not-found'))) ?? null) : undefined),
    [isRated, game.status],
  );
  const own = player?.stats[game.type]?.ratings.find(({ options }) =>
    Object.entries(options).every(([name, value]) => game.options[name] === value),
  );
  const change = seat === undefined ? undefined : game.result?.ratings[seat];
  const isGuest =
    seat !== undefined && standing === 'open' && game.unrankedReason === 'guest' && !game.players[seat]!.id;
  const notes = [
    computerNote(t, game, gameType),
    player !== undefined &&
      (own ? t(own.provisional ? 'rating.provisional' : 'rating.own', { rating: own.rating }) : t('rating.none')),
    change && Math.abs(change.after - change.before) <= 2 && t('rating.expected'),
    isGuest && t('rating.guest'),
  ].filter(Boolean);
  return notes.length === 0 ? null : <p class="aside rating-notes">{notes.join(' ')}</p>;
}
