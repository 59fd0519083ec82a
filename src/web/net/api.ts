import createFetchClient from 'openapi-fetch';
import { ParlorError, unwrap } from '../../client/index.js';
import type { operations, paths, Schema } from '../../contract/index.js';
import type { Game, GameType, MoveInput, Seat, TypeName } from '../types.js';
import { kindOf } from '../visitor/tokens.js';
import { persistentFetch } from './connection.js';

export const ALL_GAMES = 'all';
export const RECORD_FORMATS = ['pos', 'psq', 'sgf'] as const;

type Query<Operation extends keyof operations> = NonNullable<operations[Operation]['parameters']['query']>;
export type LeaderboardQuery = Query<'getLeaderboard'>;

/** The calls that the page makes. Each waits out any outage, and rejects with the service's refusal. */
export interface Api {
  messages(locale: string): Promise<Schema<'MessageTable'>>;
  me(): Promise<Schema<'Caller'>>;
  gameTypes(): Promise<GameType[]>;
  listGames(query: Query<'listGames'>): Promise<Schema<'Game'>[]>;
  createGame(body: Schema<'CreateGame'>): Promise<Game>;
  readGame(id: string, query?: Query<'getGame'>, signal?: AbortSignal): Promise<Game>;
  move(id: string, body: Omit<Schema<'MoveRequest'>, 'action'> & MoveInput): Promise<Game>;
  computerMove(id: string, version: number): Promise<Game>;
  hint(id: string, seat: Seat): Promise<Omit<Schema<'Hint'>, 'game'> & { game: Game }>;
  join(id: string, body: Schema<'JoinRequest'>): Promise<Game & { token?: string }>;
  offer(id: string, kind: 'undo' | 'draw', body: Schema<'OfferCommand'>): Promise<Game>;
  leave(id: string, how: 'resign' | 'abort', seat: Seat): Promise<Game>;
  begin(id: string, seat: Seat): Promise<Game>;
  vacate(id: string, seat: Seat): Promise<Game>;
  seasons(room: string | undefined): Promise<Schema<'Season'>[]>;
  champions(room: string | undefined): Promise<Schema<'Champion'>[]>;
  blocks(id: string): Promise<Schema<'Block'>[]>;
  setBlocked(id: string, otherId: string, isBlocked: boolean): Promise<unknown>;
  rematch(id: string, seat: Seat): Promise<Game>;
  claim(id: string, body: Schema<'ClaimRequest'>): Promise<Game>;
  gameToken(id: string, body: Schema<'TokenRequest'>): Promise<{ token: string; url: string }>;
  record(id: string, format: (typeof RECORD_FORMATS)[number]): Promise<string>;
  review(id: string): Promise<Schema<'Review'>>;
  puzzle(type: TypeName, person: Schema<'Newcomer'>): Promise<Game>;
  rivals(id: string): Promise<Schema<'Rival'>[]>;
  ratingHistory(id: string, type: TypeName): Promise<Schema<'RatingHistory'>>;
  leaderboard(type: TypeName | typeof ALL_GAMES, query: LeaderboardQuery): Promise<Schema<'Leaderboard'>>;
  player(id: string): Promise<Schema<'Player'>>;
  seek(body: Schema<'CreateSeek'>): Promise<Schema<'Seek'>>;
  readSeek(id: string, waitSeconds: number, signal: AbortSignal): Promise<Schema<'Seek'>>;
  cancelSeek(id: string): Promise<unknown>;
  tournaments(query: Query<'listTournaments'>): Promise<Schema<'Tournament'>[]>;
  tournament(id: string): Promise<Schema<'Tournament'>>;
  joinTournament(id: string, body: Schema<'Newcomer'>): Promise<unknown>;
  leaveTournament(id: string, playerId: string): Promise<unknown>;
  dailyGame(type: TypeName, body: Schema<'DailyRequest'>): Promise<Game>;
  dailyBoard(type: TypeName, query: Query<'getDaily'>): Promise<Schema<'Daily'>>;
}

/** `undefined` when something else answered for the service. */
export const problemOf = (error: unknown): Schema<'Problem'> | undefined =>
  error instanceof ParlorError ? error.problem : undefined;

/** For `catch`: turns these refusals into `undefined`. */
export function tolerating(...codes: Schema<'ProblemCode'>[]): (error: unknown) => undefined {
  return (error) => {
    if (!codes.some((code) => code === problemOf(error)?.code)) throw error;
    return undefined;
  };
}

const SCENE = { scene: true };
const at = (id: string): { params: { path: { id: string } } } => ({ params: { path: { id } } });
const drawn = (id: string): { params: { path: { id: string }; query: typeof SCENE } } => ({
  params: { path: { id }, query: SCENE },
});
const game = (call: Parameters<typeof unwrap<Schema<'Game'>>>[0]): Promise<Game> => unwrap(call) as Promise<Game>;

/** Tells of each call that finds a player's token no good, but for the one that asks just that. */
export const tokenRefusals = new EventTarget();

async function watchedFetch(request: Request): Promise<Response> {
  const response = await persistentFetch(request);
  if (response.status === 401 && !request.url.endsWith('/v1/me')) tokenRefusals.dispatchEvent(new Event('refusal'));
  return response;
}

export function clientFor(token?: string): ReturnType<typeof createFetchClient<paths>> {
  return createFetchClient<paths>({
    // Relative to the page, so that the service can stand under a path of a proxy's.
    baseUrl: new URL('.', location.href).href,
    headers: token ? { Authorization: `Bearer ${token}` } : {},
    fetch: kindOf(token) === 'player' ? watchedFetch : persistentFetch,
  });
}

export function connect(token?: string): Api {
  const { GET, POST, PUT, DELETE } = clientFor(token);
  return {
    vacate: (id, seat) => game(POST('/v1/games/{id}/leave', { ...drawn(id), body: { seat } })),
    seasons: async (room) => (await unwrap(GET('/v1/seasons', { params: { query: { room } } }))).seasons,
    champions: async (room) => (await unwrap(GET('/v1/champions', { params: { query: { room } } }))).champions,
    blocks: async (id) => (await unwrap(GET('/v1/players/{id}/blocks', at(id)))).blocks,
    setBlocked: (id, otherId, isBlocked) =>
      unwrap((isBlocked ? PUT : DELETE)('/v1/players/{id}/blocks/{otherId}', { params: { path: { id, otherId } } })),
    messages: (locale) => unwrap(GET('/v1/messages/{locale}', { params: { path: { locale } } })),
    me: () => unwrap(GET('/v1/me')),
    gameTypes: async () => (await unwrap(GET('/v1/game-types'))).gameTypes as GameType[],
    listGames: async (query) => (await unwrap(GET('/v1/games', { params: { query } }))).games,
    createGame: (body) => game(POST('/v1/games', { params: { query: SCENE }, body })),
    readGame: (id, query, signal) =>
      game(GET('/v1/games/{id}', { params: { path: { id }, query: { ...query, ...SCENE } }, signal })),
    move: (id, body) => game(POST('/v1/games/{id}/moves', { ...drawn(id), body: body as Schema<'MoveRequest'> })),
    computerMove: (id, version) => game(POST('/v1/games/{id}/computer-move', { ...drawn(id), body: { version } })),
    async hint(id, seat) {
      const hint = await unwrap(POST('/v1/games/{id}/hint', { ...drawn(id), body: { seat } }));
      return { ...hint, game: hint.game as Game };
    },
    join: (id, body) => game(POST('/v1/games/{id}/join', { ...drawn(id), body })),
    offer: (id, kind, body) => game(POST(`/v1/games/{id}/${kind}`, { ...drawn(id), body })),
    leave: (id, how, seat) => game(POST(`/v1/games/{id}/${how}`, { ...drawn(id), body: { seat } })),
    begin: (id, seat) => game(POST('/v1/games/{id}/begin', { ...drawn(id), body: { seat } })),
    rematch: (id, seat) => game(POST('/v1/games/{id}/rematch', { ...drawn(id), body: { seat } })),
    claim: (id, body) => game(POST('/v1/games/{id}/claim', { ...drawn(id), body })),
    gameToken: (id, body) => unwrap(POST('/v1/games/{id}/tokens', { ...at(id), body })),
    record: (id, format) =>
      unwrap(GET('/v1/games/{id}/record', { params: { path: { id }, query: { format } }, parseAs: 'text' })),
    review: (id) => unwrap(GET('/v1/games/{id}/review', at(id))),
    puzzle: (type, body) => game(POST('/v1/puzzles/{type}/games', { params: { path: { type }, query: SCENE }, body })),
    rivals: async (id) => (await unwrap(GET('/v1/players/{id}/rivals', at(id)))).rivals,
    ratingHistory: (id, type) => unwrap(GET('/v1/players/{id}/ratings/{type}', { params: { path: { id, type } } })),
    leaderboard: (type, query) =>
      type === ALL_GAMES
        ? unwrap(GET('/v1/leaderboards/all', { params: { query: { ...query, metric: undefined } } }))
        : unwrap(GET('/v1/leaderboards/{type}', { params: { path: { type }, query } })),
    dailyGame: (type, body) =>
      game(POST('/v1/dailies/{type}/games', { params: { path: { type }, query: SCENE }, body })),
    dailyBoard: (type, query) => unwrap(GET('/v1/dailies/{type}', { params: { path: { type }, query } })),
    seek: (body) => unwrap(POST('/v1/seeks', { body })),
    readSeek: (id, waitSeconds, signal) =>
      unwrap(GET('/v1/seeks/{id}', { params: { path: { id }, query: { waitSeconds } }, signal })),
    // `keepalive` lets the request outlive a closing tab.
    cancelSeek: (id) => unwrap(DELETE('/v1/seeks/{id}', { ...at(id), keepalive: true })),
    tournaments: async (query) => (await unwrap(GET('/v1/tournaments', { params: { query } }))).tournaments,
    tournament: (id) => unwrap(GET('/v1/tournaments/{id}', at(id))),
    joinTournament: (id, body) => unwrap(POST('/v1/tournaments/{id}/join', { ...at(id), body })),
    leaveTournament: (id, playerId) => unwrap(POST('/v1/tournaments/{id}/leave', { ...at(id), body: { playerId } })),
    player: (id) => unwrap(GET('/v1/players/{id}', at(id))),
  };
}
