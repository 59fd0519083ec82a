import type { Schema } from '../../../contract/index.js';

type Event = Schema<'Event'>;
type Omission = Schema<'Omission'>;

export const MAX_EVENT_BYTES = 64_000;

const bytesOf = (value: unknown): number => Buffer.byteLength(JSON.stringify(value) ?? '');
const fits = (event: Event): boolean => bytesOf(event) <= MAX_EVENT_BYTES;

const noting = (event: Event, omission: Omission): Event => ({
  ...event,
  omitted: [...(event.omitted ?? []), omission],
});

/** Where the event's game or tournament is read. */
const pathOf = ({ gameId, tournamentId }: Event): string =>
  gameId === undefined ? `/v1/tournaments/${tournamentId}` : `/v1/games/${gameId}`;

function without(event: Event, fields: readonly (Omission['field'] & keyof Event)[], path: string): Event {
  return fields.reduce(
    (rest, field) =>
      rest[field] === undefined || fits(rest) ? rest : noting({ ...rest, [field]: undefined }, { field, path }),
    event,
  );
}

const withoutSubject = (event: Event): Event => without(event, ['game', 'tournament'], pathOf(event));

/**
 * Keeps an event within the limit, and lists what that cost in `omitted`. Messages go last, since a room would never
 * hear of the event. `inText` makes the event again with boards in text.
 */
export async function withinSizeLimit(
  event: Event,
  format: string | undefined,
  inText: () => Promise<Event>,
): Promise<Event> {
  if (fits(event)) return event;
  let smaller = withoutSubject(event);
  const messages = [event, ...(event.elsewhere ?? [])].flatMap((room) => room.messages ?? []);
  if (!fits(smaller) && messages.some(({ png }) => png)) {
    const path = `${pathOf(event)}/${event.gameId === undefined ? 'standings' : 'board'}.png`;
    smaller = withoutSubject(noting(await inText(), { field: 'png', path }));
  }
  const inFeed = `/v1/events?after=${Number(event.id) - 1}&limit=1&types=${event.type}&games=false&format=${format}`;
  return without(without(smaller, ['elsewhere', 'messages'], inFeed), ['result'], pathOf(event));
}
