import type { GameView } from '../../contract/index.js';
import type { Catalog } from '../../games/catalog.js';
import { ModuleFault } from '../../games/module-fault.js';
import type { GameModule, Seat, Seen } from '../../games/module.js';
import { variantOf, type Scene } from '../../games/scene.js';
import { hiddenMove, seatsInPlay, seenAt } from '../../games/turns.js';
import type { Dictionaries } from '../../games/words/dictionary.js';
import { DAILY_GRACE_MS } from './clock.js';
import { hostOf, isFree, iso, moversOf, tableOf, type Game, type Options } from './game.js';
import { rankingKey } from './options.js';
import { scoreOf } from './rematch.js';
import { takesNewcomers } from './seats.js';

export interface Presentation {
  catalog: Catalog;
  /** Tell which played words are crude. */
  dictionaries?: Dictionaries;
  now: number;
  /** Goes before each link, and may be empty. */
  baseUrl: string;
  withScene?: boolean;
  /** The app, and not one of its users. */
  isForApp?: boolean;
  onFault?(fault: ModuleFault): void;
}

interface Shown extends Pick<Seen<Options, unknown>, 'options' | 'state' | 'moves'> {
  scene?: Scene;
}

function optionsWhere(
  game: Game,
  module: GameModule,
  isShown: (spec: GameModule['options'][number]) => unknown,
): Options {
  if (module.options.every(isShown)) return game.options;
  const names = module.options.filter(isShown).map(({ name }) => name);
  return Object.fromEntries(Object.entries(game.options).filter(([name]) => names.includes(name)));
}

/** The one place where a game's secrets are left behind, for people and computers alike. */
export function seenBy(game: Game, module: GameModule, viewer: Seat | null): Seen<Options, unknown> {
  const finished = game.status === 'finished';
  const seen = seenAt(module, tableOf(game), viewer, finished);
  return { ...seen, options: optionsWhere(game, module, ({ secret }) => finished || !secret) };
}

function seatsThatMayAct(game: Game): Seat[] {
  if (game.status !== 'active') return [];
  return isFree(game) ? seatsInPlay(tableOf(game)) : [...moversOf(game)];
}

/** A daily game is its player's secret while the day lasts, and from other players while any may still be finishing it. */
function isDailySecret(
  { setup: { daily }, status }: Game,
  viewer: Seat | null,
  { now, isForApp }: Presentation,
): boolean {
  if (!daily || viewer !== null) return false;
  return status !== 'finished' || now < daily.endsAt + (isForApp ? 0 : DAILY_GRACE_MS);
}

/** Whoever saw the deal of a game that waits for players would have a head start. */
function isDealSecret({ status, unrankedReason }: Game, module: GameModule | undefined): boolean {
  if (status !== 'waiting' || unrankedReason !== null || !module) return false;
  return !!module.timer || !!module.hiddenInformation || module.options.some(({ isDictionary }) => isDictionary);
}

/** Marked when shown and not when played, so that a word that is denied later is masked too. */
function withCrudeMarked(
  { options }: Game,
  moves: Shown['moves'],
  module: GameModule,
  dictionaries?: Dictionaries,
): Shown['moves'] {
  const spec = module.options.find(({ isDictionary }) => isDictionary);
  const dictionary = spec && dictionaries?.[options[spec.name] as string];
  if (!dictionary) return moves;
  return moves.map((played) => (played.move && dictionary.isCrude(played.move) ? { ...played, crude: true } : played));
}

/** A game whose module is not loaded, or has failed, is shown without its position. */
function shownOf(game: Game, module: GameModule | undefined, viewer: Seat | null, presentation: Presentation): Shown {
  const { withScene, onFault, dictionaries } = presentation;
  const moves = game.hasSecretMoves || game.round ? game.moves.map(hiddenMove) : game.moves;
  const blank = { options: {}, state: {}, moves, scene: withScene ? { parts: [] } : undefined };
  if (isDealSecret(game, module)) return { ...blank, options: optionsWhere(game, module!, ({ secret }) => !secret) };
  if (isDailySecret(game, viewer, presentation)) {
    return {
      ...blank,
      moves: [],
      options: module ? optionsWhere(game, module, (spec) => spec.splitsLeaderboards) : {},
    };
  }
  if (!module || game.unviewable) return blank;
  try {
    const own = seenBy(game, module, viewer);
    const seen = { ...own, moves: withCrudeMarked(game, own.moves, module, dictionaries) };
    if (!withScene) return seen;
    const scene = module.scene(seen, {
      viewer,
      turn: game.turn,
      toMove: seatsThatMayAct(game),
      finished: game.status === 'finished',
    });
    return { ...seen, scene: { ...scene, variant: variantOf(module.options, game.options) } };
  } catch (error) {
    if (!(error instanceof ModuleFault)) throw error;
    onFault?.(error);
    return blank;
  }
}

export function viewOf(game: Game, viewer: Seat | null, presentation: Presentation): GameView {
  const { catalog, baseUrl, isForApp } = presentation;
  const { setup } = game;
  const module = catalog.find(game.type);
  const { options, state, moves, scene } = shownOf(game, module, viewer, presentation);
  const leaderboardQuery = module ? rankingKey(module, game.options) : '';
  // A user's game has a type, a state and reasons that the committed contract does not know.
  return {
    id: game.id,
    type: game.type as GameView['type'],
    options,
    status: game.status,
    version: game.version,
    turn: game.turn,
    toMove: seatsThatMayAct(game),
    isFree: (game.status === 'active' && isFree(game)) || undefined,
    takesNewcomers: (module && takesNewcomers(game, module)) || undefined,
    teams: game.teams && [...game.teams],
    viewer,
    ranked: game.unrankedReason === null,
    unrankedReason: game.unrankedReason as GameView['unrankedReason'],
    voidedInRoom: game.voidedInRoom,
    assisted: game.assisted,
    players: game.players,
    left: game.left.length > 0 ? game.left : undefined,
    moves: moves as GameView['moves'],
    state: state as GameView['state'],
    scene: scene as GameView['scene'],
    result: game.result as GameView['result'],
    offer: game.offer,
    deadline: game.timer && iso(game.timer.deadline),
    clock: setup.clock,
    timeLeft: game.banks?.map((ms) => ms / 1000),
    allowUndo: setup.allowUndo,
    computerReply: setup.computerReply,
    room: setup.room,
    metadata: isForApp ? setup.metadata : undefined,
    host: game.status === 'waiting' ? hostOf(game) : undefined,
    tournamentId: setup.tournamentId,
    clockStartsAt: setup.clockStartsAt === undefined ? undefined : iso(setup.clockStartsAt),
    puzzle: setup.puzzle,
    daily: setup.daily && { date: setup.daily.date, share: setup.daily.share ?? null },
    series: scoreOf(game),
    rematchId: game.rematchId,
    links: {
      board: `${baseUrl}/v1/games/${game.id}/board.txt`,
      picture: `${baseUrl}/v1/games/${game.id}/board.png`,
      leaderboard: `${baseUrl}/v1/leaderboards/${game.type}${leaderboardQuery && '?'}${leaderboardQuery}`,
    },
    createdAt: iso(game.createdAt),
    finishedAt: game.finishedAt === null ? null : iso(game.finishedAt),
  };
}
