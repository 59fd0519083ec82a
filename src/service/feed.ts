import type { Schema } from '../contract/index.js';
import type { Hosting } from '../play/game.js';
import { viewOf } from '../play/view.js';
import { newestEventNumber, readEvents } from '../store/feed.js';
import { readGame } from '../store/games.js';
import type { Call } from './call.js';
import type { Context } from './context.js';

export interface FeedQuery {
  after?: string;
  waitSeconds?: number;
  limit?: number;
}

export interface FeedEvent {
  /** With its game as it now stands, in the spectator's view, unless that has been removed. */
  event: Schema<'Event'>;
  /** A chat input caused it, so its room has been told. */
  answered: boolean;
  hosting: Hosting | null;
}

export class Feed {
  constructor(private readonly context: Context) {}

  async read(
    { app }: Call,
    query: FeedQuery,
    signal?: AbortSignal,
  ): Promise<{ events: FeedEvent[]; nextCursor: string }> {
    const store = this.context.store(app);
    const { waitSeconds: seconds = 0, limit = 50 } = query;
    const after =
      query.after === 'now'
        ? await newestEventNumber(store)
        : query.after === undefined
          ? undefined
          : Number(query.after);
    const stored = await this.context.waiters.until(
      app,
      null,
      { seconds, signal },
      () => readEvents(store, after, limit),
      (events) => events.length > 0,
    );

    const ids = [...new Set(stored.map(({ gameId }) => gameId))];
    const games = new Map(await Promise.all(ids.map(async (id) => [id, await readGame(store, id)] as const)));
    const events = stored.map(({ answered = false, ...event }) => {
      const game = games.get(event.gameId);
      if (!game) return { event, answered, hosting: null };
      return {
        event: { ...event, game: viewOf(game, null, this.context.publicUrl) },
        answered,
        hosting: game.setup.hosting,
      };
    });
    return { events, nextCursor: stored.at(-1)?.id ?? String(after ?? 0) };
  }
}
