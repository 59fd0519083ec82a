import { BUILT_IN_GAMES } from '../../src/games/built-in.js';
import { Catalog } from '../../src/games/catalog.js';
import type { PlayContext, Setup } from '../../src/core/play/game.js';
import { createGame } from '../../src/core/play/start.js';
import { loadDictionaries, openDictionaries } from '../../src/core/service/dictionaries/index.js';

const dictionaries = openDictionaries(loadDictionaries());
export const catalog = new Catalog(BUILT_IN_GAMES, Object.keys(dictionaries));

export const momentAt = (now: number): PlayContext => ({
  now,
  delayMs: 0,
  outages: [],
  catalog,
  dictionaries,
  limits: { idleMs: 1e9, maxUndos: 100, maxOffers: 20 },
});

const SETUP: Setup = {
  allowUndo: true,
  computerReply: 'manual',
  clock: null,
  wantsRanked: true,
  seed: null,
  room: null,
  ladder: null,
  hosting: null,
};

/** A game with no service around it, made at time 0. */
export function newGame(order, seed = 'seed') {
  const identity = { id: 'g_test', seed, secret: 'series-secret', createdAt: 0 };
  return createGame(
    { players: [{ id: 'ann' }, { id: 'bob' }], ...order, setup: { ...SETUP, ...order.setup } },
    identity,
    momentAt(0),
  ).game;
}
