import supertest from 'supertest';
import { checkAnswer } from './contract.js';
import { eventually } from './processes.js';

/** Calls a running service. Every answer is checked against the contract. */
export function apiAt(url: string, bearer?: string) {
  async function send(method: string, path: string, body?: any, headers: Record<string, string> = {}) {
    const request = supertest(url)[method.toLowerCase()](path);
    if (bearer) request.set('Authorization', `Bearer ${bearer}`);
    const response = await request.set(headers).send(body);
    checkAnswer(method, path, response);
    return response;
  }

  async function succeeded(answer) {
    const { status, body } = await answer;
    if (status >= 300) throw new Error(`Refused with ${status}: ${JSON.stringify(body)}`);
    return body;
  }

  const api = {
    url,
    send,
    as: (credential: string) => apiAt(url, credential),
    get: (path: string, headers?) => send('GET', path, undefined, headers),
    post: (path: string, body?, headers?) => send('POST', path, body, headers),
    put: (path: string, body?) => send('PUT', path, body),
    delete: (path: string) => send('DELETE', path),
    /** The body of a GET that must succeed. */
    read: (path: string) => succeeded(api.get(path)),
    /** The new game. */
    create: (request) => succeeded(api.post('/v1/games', request)),
    /** The answer to a command, whatever its status. */
    attempt: (game, command: string, body = {}, headers?) => api.post(`/v1/games/${game.id}/${command}`, body, headers),
    /** The body of a command that must succeed. */
    command: (game, command: string, body = {}) => succeeded(api.attempt(game, command, body)),
    /** Plays moves for whichever person is on turn, and gives the game after the last. */
    async play(game, moves: string) {
      for (const move of moves.split(' ')) game = await api.command(game, 'moves', { move, seat: game.turn });
      return game;
    },
  };
  return api;
}

export type Api = ReturnType<typeof apiAt>;

/** Tic-tac-toe between two people. */
export const X_WINS = 'a1 a2 b1 b2 c1';
export const DRAWN = 'a1 b2 c1 b1 b3 a2 c2 c3 a3';

export const between = (first: string, second: string, more = {}) => ({
  type: 'tic-tac-toe',
  players: [{ id: first }, { id: second }],
  ...more,
});

export function expectRefusal(response, status: number, code: string) {
  expect({ status: response.status, code: response.body.code }).toEqual({ status, code });
}

/** Until `check`, which may be async, stops throwing. */
export const eventuallyHolds = (check, limitMs = 30_000) => eventually(async () => (await check(), true), limitMs);
