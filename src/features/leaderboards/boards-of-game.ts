import type { Game } from '../../core/play/game.js';
import { rankingKey } from '../../core/play/options.js';
import { PERIOD_UNITS, spanAround } from '../../core/play/periods.js';
import type { GameModule } from '../../games/module.js';
import type { Outcome } from './rules/outcomes.js';
import type { Scope } from './scopes.js';
import { ALL_GAMES, SURPLUS, type LeaderboardId } from './store/boards.js';

/** The boards that mix opponents: a game's wins against anybody, and the wins in all games together. */
export type MixedBoard = 'game' | 'all';

/** The leaderboards on which a finished game counts, in one scope. Counting it and voiding it both go by this. */
export class BoardsOfGame {
  readonly rating: LeaderboardId;

  constructor(
    module: GameModule,
    private readonly game: Game,
    readonly scope: Scope,
  ) {
    const rules = rankingKey(module, game.options);
    this.rating = { type: game.type, rules, metric: 'rating', against: 'any', span: null, room: scope.room };
  }

  /** `overLimit` are the boards that have had enough such wins today. */
  wins({ tally, against }: Outcome, overLimit: readonly MixedBoard[]): LeaderboardId[] {
    if (tally !== 'won') return [];
    const boards: Partial<LeaderboardId>[] = against === null ? [] : [{ against }];
    if (!overLimit.includes('game')) {
      boards.push(
        { against: 'any' },
        overLimit.includes('all') ? { against: SURPLUS } : { type: ALL_GAMES, rules: '' },
      );
    }
    return boards.flatMap((board) => this.inEveryPeriod({ ...board, metric: 'wins' }));
  }

  /** The leaderboards that keep a player's best, each with what this game offers. */
  records({ movesToWin, score, against }: Outcome): [LeaderboardId, number][] {
    const fewest = movesToWin === null ? [] : this.inEveryPeriod({ metric: 'fewest-moves', against: against ?? 'any' });
    const scores = score ? this.inEveryPeriod({ metric: 'score' }) : [];
    return [
      ...fewest.map((board): [LeaderboardId, number] => [board, movesToWin!]),
      ...scores.map((board): [LeaderboardId, number] => [board, score!]),
    ];
  }

  private inEveryPeriod(board: Partial<LeaderboardId>): LeaderboardId[] {
    const spans = PERIOD_UNITS.map((unit) => spanAround(unit, this.game.finishedAt!, this.scope.zone));
    const periods = [{}, { season: this.scope.season }, ...spans.map((span) => ({ span }))];
    return periods.map((period) => ({ ...this.rating, ...board, ...period }));
  }
}
