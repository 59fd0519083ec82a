import type { Schema } from '../../../contract/index.js';
import { invalidField } from '../../../games/refusal.js';
import type { EventHooks, Feature } from '../../feature.js';
import type { Game, Hosting } from '../../play/game.js';
import type { AppStore } from '../../store/app-store.js';
import { readEvents, type StoredEvent } from '../../store/feed.js';
import { readGame } from '../../store/games.js';
import type { Call } from '../call.js';
import type { Context } from '../context.js';
import { viewsOf, type GameViews } from '../games/views.js';
import { PageBudget } from '../page-budget.js';

export interface FeedQuery {
  after?: string;
  waitSeconds?: number;
  limit?: number;
  types?: string;
  room?: string;
  games?: boolean;
  /** Messages are to be made, so the games are wanted even if the answer leaves them out. */
  format?: string;
}

export interface FeedEvent {
  /** With its game as it now stands, in the spectator's view, unless that has been removed or was not wanted. */
  event: Schema<'Event'>;
  /** The room whose chat input caused it, and which has been told. */
  answeredIn: string | null;
  views: GameViews | null;
  /** Of the event's game, tournament or seek. */
  hosting: Hosting | null;
}

/** A read that finds nothing in so many events answers with a cursor past them. */
const MAX_SCANNED = 2000;
const READ_AT_ONCE = 200;
const GAMES_AT_ONCE = 10;

const GAME_EVENTS = ['created', 'started', 'moved', 'undone', 'offered', 'left', 'finished', 'voided'];

/** The hooks of the feature that an event belongs to. A game's own have none. */
export const eventsOf = ({ features }: Context, type: Schema<'EventType'>): EventHooks | undefined =>
  features.find(({ events }) => events?.types.includes(type))?.events;

/** By default only games' events, which all have a `gameId`. */
export function eventTypesNamed(features: readonly Feature[], list = 'game.*'): Set<string> {
  const known = [
    ...GAME_EVENTS.map((step) => `game.${step}`),
    ...features.flatMap(({ events }) => events?.types ?? []),
  ];
  const types = list.split(',').flatMap((typed) => {
    const name = typed.trim();
    const matches = known.filter((type) => ['*', type, type.replace(/\..*/, '.*')].includes(name));
    if (matches.length > 0) return matches;
    throw invalidField('/types', `must list some of ${known.join(', ')}, or families such as game.*, with commas.`);
  });
  return new Set(types);
}

export class Feed {
  constructor(private readonly context: Context) {}

  async read(call: Call, query: FeedQuery): Promise<{ events: FeedEvent[]; nextCursor: string }> {
    const store = this.context.store(call.app);
    const { waitSeconds: seconds = 0, limit = 50, room } = query;
    const types = eventTypesNamed(this.context.features, query.types);
    const isWanted = (event: StoredEvent): boolean =>
      types.has(event.type) && (room === undefined || event.room === room || !!event.rooms?.includes(room));
    let after =
      query.after === 'now'
        ? await store.newestEventNumber()
        : query.after === undefined
          ? undefined
          : Number(query.after);

    const scan = async (): Promise<{ found: StoredEvent[]; hasMore: boolean }> => {
      const found: StoredEvent[] = [];
      for (let scanned = 0, batch = limit; scanned < MAX_SCANNED; scanned += batch, batch = READ_AT_ONCE) {
        const events = await readEvents(store, after, batch);
        for (const event of events) {
          after = Number(event.id);
          if (isWanted(event) && found.push(event) === limit) return { found, hasMore: true };
        }
        if (events.length < batch) return { found, hasMore: false };
      }
      return { found, hasMore: true };
    };
    const wait = { seconds, signal: seconds > 0 ? call.hangUp?.() : undefined };
    const { found } = await this.context.waiters.until(
      call.app,
      null,
      wait,
      scan,
      (page) => page.hasMore || page.found.length > 0,
    );

    const events = await this.complete({ ...call, withScene: query.format !== undefined }, store, found, query);
    return { events, nextCursor: events.length < found.length ? events.at(-1)!.event.id : String(after ?? 0) };
  }

  /** Adds what the feed does not keep. It stops early where the page would grow too large. */
  private async complete(
    call: Call,
    store: AppStore,
    stored: StoredEvent[],
    { games: showsGames = true, format }: FeedQuery,
  ): Promise<FeedEvent[]> {
    const ids = showsGames || format ? [...new Set(stored.flatMap(({ gameId }) => gameId ?? []))] : [];
    const loaded = new Map<string | undefined, { game: Game; views: GameViews } | null>();
    const load = async (id: string): Promise<void> => {
      const game = await readGame(store, id);
      loaded.set(id, game && { game, views: viewsOf(this.context, call, game) });
    };
    const budget = new PageBudget();
    const events: FeedEvent[] = [];
    for (const { answeredIn = null, rooms: _, ...event } of stored) {
      if (event.gameId !== undefined && !loaded.has(event.gameId))
        await Promise.all(ids.splice(0, GAMES_AT_ONCE).map(load));
      const { game, views = null } = loaded.get(event.gameId) ?? {};
      // A race has a thousand words, and each would carry all the others.
      if (
        game &&
        event.type === 'game.moved' &&
        this.context.catalog.find(game.type)?.timer &&
        game.turn === null &&
        !game.setup.daily
      ) {
        const omitted = showsGames ? [{ field: 'game' as const, path: `/v1/games/${game.id}` }] : undefined;
        events.push({ event: { ...event, omitted }, answeredIn, views: null, hosting: null });
        continue;
      }
      if (game && !budget.admits(game)) break;
      const shown = showsGames && views ? { ...views.view(null), scene: undefined } : undefined;
      const {
        fields,
        hosting = views?.hosting ?? null,
        bytes = 0,
      } = (await eventsOf(this.context, event.type)?.subject?.(this.context, store, event, showsGames || !!format)) ??
      {};
      if (bytes > 0 && !budget.spend(bytes)) break;
      events.push({ event: { ...event, game: shown, ...fields }, answeredIn, views, hosting });
    }
    return events;
  }
}
