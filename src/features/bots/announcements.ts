import type { Schema } from '../../contract/index.js';
import { isRefused } from '../../core/chat/refusals.js';
import { commandButton } from '../../core/chat/replies/buttons.js';
import { eventsOf, type FeedEvent } from '../../core/service/events/feed.js';
import { platformOf, type Letter } from './connector.js';
import type { Desk } from './desk.js';
import { LETTER_LIFE_MS } from './outbox.js';

const PAGE = { types: '*', format: 'plain', waitSeconds: 20, limit: 100 };
/** A cursor that has passed nothing for this platform is saved this often. */
const SAVE_MS = 5000;

/** A game whose seats are all taken as it is made has only the first. */
const STARTS = ['game.created', 'game.started'];

/** The rooms that may hear of an event. */
const roomsOfEvent = ({ event, views }: FeedEvent): string[] =>
  [event.room, ...(views?.origins.map((origin) => origin?.room) ?? [])].filter((room) => room !== undefined);

/**
 * A board for every game of a round would use up a group's limit, so the round's own message stands for their starts.
 * Gives the event of that round, if this is such a start.
 */
async function roundOf({ term: { service, store } }: Desk, { event }: FeedEvent): Promise<FeedEvent | undefined> {
  if (!STARTS.includes(event.type) || !event.tournamentId) return undefined;
  const { id, at, room, tournamentId, gameId } = event;
  const own = { id, at, room, tournamentId, type: 'tournament.round' } as const;
  const { fields, hosting = null } = await eventsOf(service, own.type)!.subject!(service, store, own, true);
  const round = fields?.tournament?.rounds.at(-1);
  const played = round?.pairings.filter(({ players }) => !players.includes(null)) ?? [];
  if (played.length < 2 || !played.some(({ gameIds }) => gameIds[0] === gameId)) return undefined;
  return { event: { ...own, ...fields, round: round!.number }, answeredIn: null, views: null, hosting };
}

/** The events to tell of, and by tournament the games that its round's message stands for. */
async function withRoundsJoined(
  desk: Desk,
  events: FeedEvent[],
): Promise<{ told: FeedEvent[]; starts: Map<string, Schema<'Game'>[]> }> {
  const starts = new Map<string, Schema<'Game'>[]>();
  const all: FeedEvent[] = [];
  for (const each of events) {
    const round = await roundOf(desk, each);
    const { tournamentId = '', game, type } = each.event;
    if (round && game) starts.set(tournamentId, [...(starts.get(tournamentId) ?? []), game]);
    if (type !== 'tournament.started') all.push(round ?? each);
  }
  const isRoundOf = ({ event }: FeedEvent, id?: string): boolean =>
    event.type === 'tournament.round' && event.tournamentId === id;
  const told = all.filter((each) => {
    const { type, tournamentId } = each.event;
    return type !== 'tournament.round' || each === all.findLast((other) => isRoundOf(other, tournamentId));
  });
  return { told, starts };
}

async function lettersFor(desk: Desk, events: FeedEvent[]): Promise<Letter[]> {
  const { service, settings } = desk.term;
  const { platform, app } = settings;
  const isRecent = ({ event }: FeedEvent): boolean => service.now() - Date.parse(event.at) < LETTER_LIFE_MS;
  const ours = events.filter(
    (each) => isRecent(each) && roomsOfEvent(each).some((room) => platformOf(room) === platform),
  );
  const { told, starts } = await withRoundsJoined(desk, ours);
  const announced = await desk.chat.announce({ app }, told, { ...desk.connector.traits?.(), format: platform });

  const letters: Letter[] = [];
  for (const [
    index,
    { id, at, type, game, tournament, room = '', messages = [], elsewhere = [] },
  ] of announced.entries()) {
    const players = tournament?.players.flatMap((player) => player.id ?? []);
    const games = (type === 'tournament.round' && starts.get(tournament?.id ?? '')) || [];
    for (const place of [{ room, messages }, ...elsewhere].filter((each) => platformOf(each.room) === platform)) {
      const written = desk.writer.write(
        { id: `event ${id}`, at: Date.parse(at), room: place.room, game, players },
        place.messages,
      );
      if (games.length > 0 && written[0]) {
        const { locale } = await service.rooms.read({ app }, place.room);
        const label = service.messages.speakerFor(locale ?? told[index]!.hosting?.locale).text('bot.myBoard');
        written[0].buttons = [...(written[0].buttons ?? []), [commandButton(`▶️ ${label}`, 'board')]];
        written[0].mentions = [...new Set(games.flatMap((each) => each.players.flatMap((player) => player.id ?? [])))];
        written[0].holds = games.map((each) => each.id);
      }
      letters.push(...written);
    }
  }
  return letters;
}

/** A page that ended among a round's games would make two messages of one round, so the next page is read with it. */
async function readPages({ term }: Desk, after: string): Promise<{ events: FeedEvent[]; nextCursor: string }> {
  const call = { app: term.settings.app, hangUp: () => term.signal };
  const endsInRound = (last?: FeedEvent): boolean =>
    last?.event.tournamentId !== undefined && ['tournament.round', ...STARTS].includes(last.event.type);
  let page = await term.service.feed.read(call, { ...PAGE, after });
  const events = [...page.events];
  while (endsInRound(page.events.at(-1))) {
    page = await term.service.feed.read(call, { ...PAGE, after: page.nextCursor, waitSeconds: 0 });
    events.push(...page.events);
  }
  return { events, nextCursor: page.nextCursor };
}

/** Tells rooms of what no input of theirs caused. The cursor is saved in one commit with the letters that it has passed. */
export async function followFeed(desk: Desk, from: string): Promise<void> {
  const { term, courier } = desk;
  let [cursor, savedAt] = [from, performance.now()];
  while (!term.signal.aborted) {
    try {
      const { events, nextCursor } = await term.persist(() => readPages(desk, cursor));
      const letters = await term
        .persist(() => lettersFor(desk, events))
        .catch((error: unknown) => {
          if (term.signal.aborted) throw error;
          term.report('Some events could not be put into messages', error);
          return [];
        });
      if (letters.length > 0 || (nextCursor !== cursor && performance.now() - savedAt > SAVE_MS)) {
        await courier.post(letters, (tx) => {
          term.lease.planCursor(tx, nextCursor);
          return true;
        });
        savedAt = performance.now();
      }
      cursor = nextCursor;
    } catch (error) {
      term.report('The feed could not be followed', error);
      await term.pause(1000);
      if (isRefused(error, 'cursor-expired')) {
        const [oldest] = await term.persist(() => term.store.events(undefined, 1));
        cursor = String(oldest?.number ?? (await term.store.newestEventNumber()));
      }
    }
  }
}
