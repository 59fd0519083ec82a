import type { Credits } from '../review/record-file.js';
import { recall, remember, useStored } from '../storage.js';
import type { Game, Seat } from '../types.js';
import { isOfABrowser, knownPeople, type Person } from './people.js';
import { kindOf } from './tokens.js';
import type { Visitor } from './visitor.js';

/** How this browser takes part in a game. It is kept out of the address, which people copy and pass on. */
export interface Seating {
  /** A seat token. */
  token?: string;
  /** A guest's seat on an open service, where it needs no token. */
  seat?: Seat;
  /** All its people play at this screen. */
  together?: boolean;
  /** The friends' links by seat, for whoever made the game. */
  invitations?: Record<Seat, string>;
  /** Where turns are free: who has joined here, and will be seated by their first move. */
  newcomer?: Person;
  /** Of the file that the game was made from. */
  credits?: Credits;
  /** Nothing more is expected of it, so the lobby need not ask. */
  over?: boolean;
}

type Seatings = [id: string, Seating][];

const GAMES_KEPT = 50;
const UNSEATED: Seating = {};

/** The latest first. */
export const recentSeatings = (): Seatings => recall('games') ?? [];

export const useSeating = (gameId: string): Seating =>
  useStored<Seatings>('games')?.find(([id]) => id === gameId)?.[1] ?? UNSEATED;

export function rememberSeating(gameId: string, more: Seating): void {
  const all = recentSeatings();
  const seating = { ...all.find(([id]) => id === gameId)?.[1], ...more };
  remember('games', [[gameId, seating], ...all.filter(([id]) => id !== gameId)].slice(0, GAMES_KEPT));
}

export const useHoldsSeats = (): boolean => useStored<Seatings>('games')?.some(([, { token }]) => token) ?? false;

/** Drops every seat token and invitation, so that none passes to the browser's next user. */
export function forgetSeats(): void {
  remember(
    'games',
    recentSeatings().filter(([, { token, invitations }]) => !token && !invitations),
  );
}

/** A browser's credentials for a game. */
export interface Credentials {
  visitor: Visitor;
  seating: Seating;
  /** The token in the address. */
  link?: string;
}

export interface Access {
  /** The seats that this screen acts for: none for somebody who only watches. */
  seats: Seat[];
  token?: string;
  /** Whose view to ask for, where no token brings its own. */
  view?: Seat;
}

/** Marks a guest's game as some browser's own, since a guest has no id. */
export const MADE_ON_PAGE = { madeOn: 'page' };

type Seated = Pick<Game, 'metadata' | 'players' | 'viewer' | 'toMove' | 'type'>;

function seatsWithoutToken({ players, metadata }: Seated, { visitor, seating, link }: Credentials): Seat[] {
  const open = visitor.standing === 'open';
  const people = players.flatMap(({ computer, open: vacant }, seat) => (computer || vacant ? [] : [seat]));
  if (open && seating.together) return people;
  if (open && seating.seat !== undefined) return [seating.seat];
  for (const person of open ? knownPeople() : [visitor.person]) {
    const seat = players.findIndex(({ id }) => id !== undefined && id === person?.id);
    if (seat >= 0) return [seat];
  }
  // A game that was made over the API for one person is theirs who opens its plain address.
  const unclaimed =
    people.length === 1 &&
    metadata?.madeOn !== MADE_ON_PAGE.madeOn &&
    !players.some((holder) => holder.open || isOfABrowser(holder.id));
  return open && !link && unclaimed ? people : [];
}

/** On loopback a friend can be only at this computer, often in another tab, and must not be taken for the host. */
export const isFriendsTab = ({ visitor, seating, link }: Credentials): boolean =>
  visitor.standing === 'open' &&
  link !== undefined &&
  Object.values(seating.invitations ?? {}).some((url) => url.endsWith(link));

export function accessTo(game: Seated | undefined, credentials: Credentials): Access {
  const { visitor, seating, link } = credentials;
  if (isFriendsTab(credentials)) return { token: link, seats: [] };
  const seatToken = kindOf(link) === 'seat' ? link : seating.token;
  if (seatToken) return { token: seatToken, seats: game && game.viewer !== null ? [game.viewer] : [] };
  const seats = game ? seatsWithoutToken(game, credentials) : [];
  if (!game || seats.length === 0) return { token: link ?? visitor.token, seats };
  if (visitor.token) return { token: visitor.token, seats };
  const hides = visitor.gameTypes.some(({ type, hiddenInformation }) => type === game.type && hiddenInformation);
  return {
    seats,
    view: seats.length === 1 ? seats[0] : hides ? seats.find((seat) => game.toMove.includes(seat)) : undefined,
  };
}
