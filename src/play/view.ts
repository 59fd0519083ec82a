import type { Schema } from '../contract/index.js';
import { rulesOf } from '../games/catalog.js';
import type { Seat, Seen } from '../games/module.js';
import { type Game, iso, type Options, turnOf } from './game.js';
import { rankingKey } from './options.js';
import { scoreOf } from './rematch.js';

/** The one place where a game's secrets are left behind, for people and computers alike. */
export function seenBy(game: Game, viewer: Seat | null): Seen<Options, Schema<'Game'>['state']> {
  const state = rulesOf(game.type).view(game, viewer, game.status === 'finished') as Schema<'Game'>['state'];
  return { options: game.options, state, moves: game.moves };
}

/** `baseUrl` goes before each link, and may be empty. */
export function viewOf(game: Game, viewer: Seat | null, baseUrl: string): Schema<'Game'> {
  const { setup } = game;
  const boardQuery = rankingKey(rulesOf(game.type), game.options);
  return {
    id: game.id,
    type: game.type,
    options: game.options,
    status: game.status,
    version: game.version,
    turn: turnOf(game),
    viewer,
    ranked: game.unrankedReason === null,
    unrankedReason: game.unrankedReason,
    assisted: game.assisted,
    players: game.players,
    moves: game.moves,
    state: seenBy(game, viewer).state,
    result: game.result,
    offer: game.offer,
    deadline: game.timer && iso(game.timer.deadline),
    clock: setup.clock,
    allowUndo: setup.allowUndo,
    computerReply: setup.computerReply,
    room: setup.room,
    series: scoreOf(game),
    rematchId: game.rematchId,
    links: {
      board: `${baseUrl}/v1/games/${game.id}/board.txt`,
      picture: `${baseUrl}/v1/games/${game.id}/board.png`,
      leaderboard: `${baseUrl}/v1/leaderboards/${game.type}${boardQuery && '?'}${boardQuery}`,
    },
    createdAt: iso(game.createdAt),
    finishedAt: game.finishedAt === null ? null : iso(game.finishedAt),
  };
}
