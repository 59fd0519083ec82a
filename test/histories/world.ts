import type { TestParlor } from '../support/parlor.js';
import { APP_ZONE, dateIn } from './calendar.js';
import { PLAYERS, ROOMS } from './feature.js';

/** The app's own leaderboards. Any other scope is a room's. */
export const APP = 'app';

export interface Room {
  id: string;
  /** The name of its own leaderboards and bans in the model, which a move leaves alone. */
  scope: string;
  timeZone: string | null;
  pairLimit: number | null;
  ladder: Room | null;
}

/** Results that no longer count. A field that is left out matches all. */
export interface Strike {
  scope?: string;
  playerId?: string;
  /** The game's type. */
  type?: string;
  /** A type, or `all` for the leaderboard of all games together. */
  board?: string;
}

/** A game as the API shows it, and what the model noted as it was played. */
export interface Played {
  game: any;
  /** The room's leaderboards on which it counts. */
  scope: string | null;
  /** By player id, in a game that began with seeks: the room that each plays from, if any. */
  origins?: Record<string, Room | undefined>;
  /** Whether it was ranked as it ended, and the date by then in each scope. */
  ending?: { isRanked: boolean; isLostToRoomBan: boolean; dates: Record<string, string> };
  movedSeats: Set<number>;
  /** The scopes in which it was voided. */
  voidedIn: Set<string | null>;
  /** The scopes in which it came past a daily limit. */
  pastLimitIn: Set<string>;
  strikes: Strike[];
}

export function isStruck({ strikes, game }: Played, result: { scope: string; playerId: string; board: string }) {
  const emptiedAt = strikes.findIndex(({ scope, board }) => scope === result.scope && board === game.type);
  // A removal from one game finds its wins by that game's board, and so not once that has been emptied.
  const isBlind = ({ type }: Strike, at: number) => type && result.board === 'all' && emptiedAt >= 0 && at > emptiedAt;
  return strikes.some(
    (strike, at) =>
      !isBlind(strike, at) &&
      Object.entries(strike).every(([field, value]) => !value || { ...result, type: game.type }[field] === value),
  );
}

/** A service, and the model of it that features share. It is built from answers and events alone. */
export class World {
  private serial = 0;
  readonly players = Object.fromEntries(PLAYERS.map((name) => [name, this.newPlayer(name)]));
  readonly rooms: Record<string, Room> = Object.fromEntries(ROOMS.map((name) => [name, this.newRoom(name)]));
  readonly played = new Map<string, Played>();
  /** Each is a scope and a player's id, with a space between. */
  readonly bans = new Set<string>();
  readonly inputs: { roomId: string; sentAt: number; body: any }[] = [];
  readonly seekIds = new Set<string>();
  readonly listeners: ((event) => unknown)[] = [];
  cursor?: string;

  constructor(readonly parlor: TestParlor) {}

  get api() {
    return this.parlor.api;
  }

  /** No id or name is a part of another, so a search of the store finds only its own. */
  newPlayer(label: string) {
    return { id: this.unique(label), name: this.unique(label.toUpperCase()).replaceAll('-', '') };
  }

  newRoom(label: string): Room {
    const id = this.unique(label);
    return { id, scope: id, timeZone: null, pairLimit: null, ladder: null };
  }

  roomWithId = (id: string) => Object.values(this.rooms).find((room) => room.id === id);
  scopeOf = (room?: Room) => (room ? (room.ladder ?? room).scope : APP);
  zoneOf = (room?: Room) => (room?.ladder ?? room)?.timeZone ?? APP_ZONE;
  isBanned = (playerId: string, room?: Room) =>
    [APP, room?.scope, this.scopeOf(room)].some((scope) => this.bans.has(`${scope} ${playerId}`));
  games = (status?: string) =>
    [...this.played.values()].map(({ game }) => game).filter((game) => !status || game.status === status);
  gamesOf = (playerId: string, status?: string) =>
    this.games(status).filter(({ players }) => players.some(({ id }) => id === playerId));

  /** The answer's body, or `undefined` if the request was refused. The answer is checked against the contract. */
  async attempt(method: string, path: string, body?) {
    const { status, body: answer } = await this.api.send(method, path, body);
    if (status === 400 || status >= 500) throw new Error(`${method} ${path}: ${JSON.stringify(answer)}`);
    return status < 300 ? answer : undefined;
  }

  say(room: Room, user, text: string, more = {}) {
    const body = { user, text, eventId: this.unique('event'), pictures: false, ...more };
    this.inputs.push({ roomId: room.id, sentAt: this.parlor.now(), body });
    return this.attempt('POST', `/v1/rooms/${room.id}/input`, body);
  }

  sayAsAdmin = (room: Room, text: string, member?) =>
    this.say(room, { id: 'admin', isAdmin: true }, text, { opponent: member });

  async seek(request) {
    const seek = await this.attempt('POST', '/v1/seeks', { type: 'tic-tac-toe', ...request });
    if (seek) this.seekIds.add(seek.id);
    await this.catchUp();
  }

  /** A room that has joined a ladder gives it its bans. */
  handBansOver(room: Room) {
    for (const ban of [...this.bans].filter((each) => each.startsWith(`${room.scope} `))) {
      this.bans.delete(ban);
      this.bans.add(ban.replace(room.scope, this.scopeOf(room)));
    }
  }

  /** Applies to the games that have ended so far. */
  strike(strike: Strike) {
    for (const { game, strikes } of this.played.values()) if (game.status === 'finished') strikes.push(strike);
  }

  async readAll(path: string, field: string) {
    const items: any[] = [];
    for (let cursor: string | null = ''; cursor !== null;) {
      const page = await this.api.read(
        `${path}${path.includes('?') ? '&' : '?'}limit=100${cursor && `&cursor=${cursor}`}`,
      );
      items.push(...page[field]);
      cursor = page.nextCursor;
    }
    return items;
  }

  /** For changes that have no event. */
  async rereadGames() {
    await this.catchUp();
    for (const game of await this.readAll('/v1/games', 'games')) this.played.get(game.id)!.game = game;
  }

  /** Brings the model up to date with the feed. */
  async catchUp() {
    await this.parlor.settle();
    for (;;) {
      const after = this.cursor ? `&after=${this.cursor}` : '';
      const { events, nextCursor } = await this.api.read(`/v1/events?types=*&limit=100${after}`);
      this.cursor = nextCursor;
      for (const event of events) if (event.game) this.note(event);
      for (const event of events) for (const listener of this.listeners) await listener(event);
      if (events.length < 100) return;
    }
  }

  /** What `parlor export` would write, but for its heading. */
  async exported() {
    const { driver } = (this.parlor.service.games as any).context.store('default');
    const entries: any[] = [];
    for await (const entry of driver.bulk.entries(`${this.parlor.settings.keyPrefix}{`)) entries.push(entry);
    return entries;
  }

  private note({ type, game, seat }) {
    const room = this.roomWithId(game.room);
    const scope = room ? this.scopeOf(room) : null;
    const notes = { scope, movedSeats: new Set(), voidedIn: new Set(), pastLimitIn: new Set(), strikes: [] };
    const played = Object.assign(this.played.get(game.id) ?? (notes as any), { game }) as Played;
    this.played.set(game.id, played);
    if (type === 'game.moved') played.movedSeats.add(seat);
    if (type !== 'game.finished') return;
    const dates = {
      [APP]: dateIn(APP_ZONE, game.finishedAt),
      [played.scope!]: dateIn(this.zoneOf(room), game.finishedAt),
    };
    const isBannedHereAlone = ({ id }) =>
      this.isBanned(id, played.origins ? played.origins[id] : room) && !this.isBanned(id);
    const isLostToRoomBan = ['timeout', 'forfeit'].includes(game.result.reason) && game.players.some(isBannedHereAlone);
    played.ending = { isRanked: game.ranked, isLostToRoomBan, dates };
  }

  private unique(label: string) {
    return `${label}-${++this.serial}-zq`;
  }
}
