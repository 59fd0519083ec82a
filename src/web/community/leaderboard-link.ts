import { hrefOf, type Route } from '../route.js';
import type { Game, GameType } from '../types.js';

/** The board that a game counts on. `asRecord` is for a win that has a place among the fastest. */
export function leaderboardRoute({ type, options, players }: Game, gameType: GameType, asRecord = false): Route {
  const splits = gameType.options.filter(
    ({ name, splitsLeaderboards }) => splitsLeaderboards && options[name] !== undefined,
  );
  return {
    leaderboards: type,
    metric: asRecord ? 'fewest-moves' : gameType.metrics.find((metric) => metric === 'score'),
    against: players.find(({ computer }) => computer)?.computer,
    ...Object.fromEntries(splits.map(({ name }) => [name, String(options[name])])),
  };
}

export const leaderboardHref = (...game: Parameters<typeof leaderboardRoute>): string =>
  hrefOf(leaderboardRoute(...game));
