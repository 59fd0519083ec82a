import { createClient, ParlorError, unwrap } from '../client/index.js';
import type { operations, Schema } from '../contract/index.js';
import type { Game, GameType, Seat } from './types.js';

export const RECORD_FORMATS = ['pos', 'psq', 'sgf'] as const;

type Query<Operation extends keyof operations> = NonNullable<operations[Operation]['parameters']['query']>;
export type LeaderboardQuery = Query<'getLeaderboard'>;

/** The calls that the page makes. Each rejects with the service's refusal, or with a failure to reach it. */
export interface Api {
  gameTypes(): Promise<GameType[]>;
  createGame(body: Schema<'CreateGame'>): Promise<Game>;
  readGame(id: string, query?: Query<'getGame'>, signal?: AbortSignal): Promise<Game>;
  move(id: string, body: Schema<'MoveRequest'>): Promise<Game>;
  computerMove(id: string, version: number): Promise<Game>;
  hint(id: string, seat: Seat): Promise<Schema<'Hint'>>;
  join(id: string, body: Schema<'JoinRequest'>): Promise<Game>;
  offer(id: string, kind: 'undo' | 'draw', body: Schema<'OfferCommand'>): Promise<Game>;
  leave(id: string, how: 'resign' | 'abort', seat: Seat): Promise<Game>;
  rematch(id: string, seat: Seat): Promise<Game>;
  claim(id: string, body: Schema<'ClaimRequest'>): Promise<Game>;
  seatToken(id: string, seat: Seat): Promise<Schema<'SeatToken'>>;
  record(id: string, format: (typeof RECORD_FORMATS)[number]): Promise<string>;
  analyse(body: Schema<'AnalysisRequest'>): Promise<Schema<'Analysis'>>;
  leaderboard(type: Schema<'GameType'>, query: LeaderboardQuery): Promise<Schema<'Leaderboard'>>;
}

/** `undefined` when the service was not reached, or something else answered for it. */
export const problemOf = (error: unknown): Schema<'Problem'> | undefined =>
  error instanceof ParlorError ? error.problem : undefined;

/** A `Date` header counts whole seconds, so a smaller difference says nothing about this device's clock. */
const CLOCK_TOLERANCE_MS = 2000;
let clockError = 0;

/** The time by the service's clock, which is the one that deadlines are on. */
export const serviceNow = (): number => Date.now() + clockError;

async function fetchAndReadClock(request: Request): Promise<Response> {
  const response = await fetch(request);
  const difference = Date.parse(response.headers.get('date') ?? '') - Date.now();
  clockError = Math.abs(difference) > CLOCK_TOLERANCE_MS ? difference : 0;
  return response;
}

export function connect(token?: string): Api {
  // Relative to the page, so that the service can stand under a path of a proxy's.
  const baseUrl = new URL('.', location.href).href;
  const { GET, POST } = createClient({ baseUrl, apiKey: token, retries: 2, fetch: fetchAndReadClock });
  const to = (id: string): { params: { path: { id: string } } } => ({ params: { path: { id } } });
  return {
    gameTypes: async () => (await unwrap(GET('/v1/game-types'))).gameTypes,
    createGame: (body) => unwrap(POST('/v1/games', { body })),
    readGame: (id, query, signal) => unwrap(GET('/v1/games/{id}', { params: { path: { id }, query }, signal })),
    move: (id, body) => unwrap(POST('/v1/games/{id}/moves', { ...to(id), body })),
    computerMove: (id, version) => unwrap(POST('/v1/games/{id}/computer-move', { ...to(id), body: { version } })),
    hint: (id, seat) => unwrap(POST('/v1/games/{id}/hint', { ...to(id), body: { seat } })),
    join: (id, body) => unwrap(POST('/v1/games/{id}/join', { ...to(id), body })),
    offer: (id, kind, body) => unwrap(POST(`/v1/games/{id}/${kind}`, { ...to(id), body })),
    leave: (id, how, seat) => unwrap(POST(`/v1/games/{id}/${how}`, { ...to(id), body: { seat } })),
    rematch: (id, seat) => unwrap(POST('/v1/games/{id}/rematch', { ...to(id), body: { seat } })),
    claim: (id, body) => unwrap(POST('/v1/games/{id}/claim', { ...to(id), body })),
    seatToken: (id, seat) => unwrap(POST('/v1/games/{id}/tokens', { ...to(id), body: { seat } })),
    record: (id, format) =>
      unwrap(GET('/v1/games/{id}/record', { params: { path: { id }, query: { format } }, parseAs: 'text' })),
    analyse: (body) => unwrap(POST('/v1/analysis', { body })),
    leaderboard: (type, query) => unwrap(GET('/v1/leaderboards/{type}', { params: { path: { type }, query } })),
  };
}
