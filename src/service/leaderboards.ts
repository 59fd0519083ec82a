import type { operations, Schema } from '../contract/index.js';
import { rulesOf } from '../games/catalog.js';
import { invalidField } from '../games/refusal.js';
import type { GameModule } from '../games/module.js';
import { iso } from '../play/game.js';
import { rankingKey, resolveOptions } from '../play/options.js';
import { spanOf } from '../play/periods.js';
import { type BoardId, type PageStart, readBoard } from '../store/leaderboards.js';
import { load } from '../store/games.js';
import type { Call } from './call.js';
import type { Context } from './context.js';
import { makeCursor, parseCursor } from './cursor.js';
import { ladderOf } from './rooms.js';

export type BoardQuery = NonNullable<operations['getLeaderboard']['parameters']['query']>;

export function metricsOf(rules: GameModule): Schema<'Metric'>[] {
  return rules.ranksFewestMoves ? ['wins', 'fewest-moves', 'rating'] : ['wins', 'rating'];
}

function opponentOf(rules: GameModule, { metric = 'wins', against, period = 'all' }: BoardQuery): BoardId['against'] {
  const metrics = metricsOf(rules);
  if (!metrics.includes(metric)) throw invalidField('/metric', `must be ${metrics.join(' or ')} for ${rules.type}.`);
  if (metric === 'rating' && period !== 'all')
    throw invalidField('/period', 'does not apply to a rating. Leave it out.');
  if (metric === 'rating' && against) throw invalidField('/against', 'does not apply to a rating. Leave it out.');
  if (metric !== 'fewest-moves') return against ?? 'any';
  if (against === 'person')
    throw invalidField('/against', 'must be a level: fewest-moves counts wins over the computer.');
  return against ?? 'medium';
}

function pageStartOf({ cursor, around }: BoardQuery): PageStart {
  if (cursor === undefined) return around === undefined ? ['top'] : ['around', around];
  const [score, member] = parseCursor(cursor, /^(-?\d{1,15}) (.+)$/s);
  return ['after', score!, member!];
}

export class Leaderboards {
  constructor(private readonly context: Context) {}

  async read({ app }: Call, type: Schema<'GameType'>, query: BoardQuery): Promise<Schema<'Leaderboard'>> {
    const store = this.context.store(app);
    const rules = rulesOf(type);
    const { metric = 'wins', period = 'all', limit = 10, against, room, around, cursor, ...options } = query;
    const board: BoardId = {
      type,
      rules: rankingKey(rules, resolveOptions(rules, options, '')),
      metric,
      against: opponentOf(rules, query),
      span: period === 'all' ? null : spanOf(period, (await load(store)).clock.now()),
      room: room === undefined ? null : await ladderOf(store, room),
    };
    const { total, firstIndex, rows } = await readBoard(store, board, pageStartOf(query), limit);
    return {
      entries: rows.map(({ playerId, name, value, achievedAt }, index) => ({
        rank: firstIndex + index + 1,
        playerId,
        name,
        value,
        achievedAt: iso(achievedAt),
      })),
      total,
      startsAt: board.span && iso(board.span.start),
      endsAt: board.span && iso(board.span.end),
      nextCursor: firstIndex + rows.length < total ? makeCursor(rows.at(-1)!.place.join(' ')) : null,
    };
  }
}
