import type { GameModule } from '../../games/module.js';
import type { Counted, Game } from '../../play/game.js';
import { rankingKey } from '../../play/options.js';
import { PERIOD_UNITS, spanAround } from '../../play/periods.js';
import type { Earning } from '../../play/earnings.js';
import { ALL_GAMES, type LeaderboardId } from '../../store/leaderboards.js';

/** The app's leaderboards, or a room's. */
export interface Scope {
  room: string | null;
  zone: string;
  changes: 'appChanges' | 'roomChanges';
}

export function scopesOf({ setup }: Game, { appZone, roomZone = appZone }: Counted): Scope[] {
  const app: Scope = { room: null, zone: appZone, changes: 'appChanges' };
  return setup.ladder === null ? [app] : [app, { room: setup.ladder, zone: roomZone, changes: 'roomChanges' }];
}

/** The leaderboards on which a finished game counts, in one scope. Counting it and voiding it both go by this. */
export class BoardsOfGame {
  readonly rating: LeaderboardId;

  constructor(
    module: GameModule,
    private readonly game: Game,
    private readonly scope: Scope,
  ) {
    const rules = rankingKey(module, game.options);
    this.rating = { type: game.type, rules, metric: 'rating', against: 'any', span: null, room: scope.room };
  }

  wins({ tally, against }: Earning): LeaderboardId[] {
    if (tally !== 'won') return [];
    const opponents = against === null ? (['any'] as const) : (['any', against] as const);
    return opponents.flatMap((each) => this.inEveryPeriod({ metric: 'wins', against: each }));
  }

  winsInAllGames({ tally }: Earning): LeaderboardId[] {
    return tally === 'won' ? this.inEveryPeriod({ type: ALL_GAMES, rules: '', metric: 'wins' }) : [];
  }

  /** The leaderboards that keep a player's best, each with what this game offers. */
  records({ movesToWin, score, against }: Earning): [LeaderboardId, number][] {
    const fewest = movesToWin === null ? [] : this.inEveryPeriod({ metric: 'fewest-moves', against: against ?? 'any' });
    const scores = score ? this.inEveryPeriod({ metric: 'score' }) : [];
    return [
      ...fewest.map((board): [LeaderboardId, number] => [board, movesToWin!]),
      ...scores.map((board): [LeaderboardId, number] => [board, score!]),
    ];
  }

  private inEveryPeriod(board: Partial<LeaderboardId>): LeaderboardId[] {
    const spans = PERIOD_UNITS.map((unit) => spanAround(unit, this.game.finishedAt!, this.scope.zone));
    return [null, ...spans].map((span) => ({ ...this.rating, ...board, span }));
  }
}
