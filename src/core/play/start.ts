import type { GameModule, Table, Tools } from '../../games/module.js';
import { createRandom } from '../../games/random.js';
import { invalidField } from '../../games/refusal.js';
import { settle } from './advance.js';
import { levelOf, requireComputer } from './computers.js';
import {
  hasOpenSeat,
  iso,
  seatedPeople,
  type Game,
  type GameEvent,
  type Options,
  type PlayContext,
  type Player,
  type Series,
  type Setup,
  type Step,
} from './game.js';
import { resolveOptions } from './options.js';
import { maxSeatsOf } from './seats.js';
import { startingTable, type PositionRequest } from './set-position.js';

/** What a new game needs that the core cannot make up. */
export interface Identity {
  id: string;
  seed: string;
  secret: string;
  createdAt: number;
}

export interface Order extends PositionRequest {
  type: string;
  players?: readonly Player[];
  origins?: Game['origins'];
  randomFirst?: boolean;
  setup: Setup;
  series?: Series;
  /** A position that the service made, in place of a deal. */
  table?: Pick<Table<Options, unknown>, 'options' | 'position' | 'moves'>;
}

function checkedPlayer({ id, name, computer, rating, open, reservedFor }: Player, pointer: string): Player {
  const isOpen = open ?? reservedFor !== undefined;
  const kinds = [id !== undefined, computer !== undefined, isOpen].filter(Boolean).length;
  if (kinds > 1 || (reservedFor !== undefined && !isOpen)) {
    const detail = 'must be one of a person ("id"), a "computer" or an "open" seat, which may be "reservedFor" an id.';
    throw invalidField(pointer, detail);
  }
  return { id, name, computer, rating, open: isOpen || undefined, reservedFor };
}

/** A missing first seat is a guest's, and others that the game needs are the computer's, or open if it has none. */
function seatsOf(module: GameModule, options: Options, given: readonly Player[]): Player[] {
  const most = maxSeatsOf(module, options);
  if (given.length > most) throw invalidField('/players', `must not have more than ${most} items in this game.`);
  const filler: Player = module.choose ? { computer: 'medium' } : { open: true };
  return Array.from({ length: Math.max(given.length, module.seats.min) }, (_, seat) => {
    const player = checkedPlayer(given[seat] ?? (seat === 0 ? {} : filler), `/players/${seat}`);
    requireComputer(module, options, player, `/players/${seat}`);
    return player;
  });
}

/** `guest` comes last, so that it means that only an id is wanting. */
function unrankedReason(
  { type, setup, setMoves, options, players }: Game,
  { catalog, dictionaries }: PlayContext,
): string | null {
  if (setup.daily) return 'daily';
  if (!setup.wantsRanked) return 'requested';
  if (setup.seed !== null) return 'seed';
  if (setMoves > 0) return 'set-position';
  const chosen = catalog.get(type).unrankedReason(options, dictionaries);
  if (chosen) return chosen;
  if (players.every(({ computer }) => computer)) return 'no-person';
  const ids = players.flatMap(({ id }) => id ?? []);
  if (new Set(ids).size < ids.length) return 'same-player';
  return players.some(({ id, computer, open }) => id === undefined && !computer && !open) ? 'guest' : null;
}

export function startIfSeated(game: Game, events: GameEvent[], context: PlayContext): Step {
  const judged = { ...game, unrankedReason: unrankedReason(game, context) };
  if (hasOpenSeat(game)) return settle(judged, events, context);
  return settle({ ...judged, status: 'active', timer: null }, [...events, { type: 'game.started' }], context);
}

function setupFor(module: GameModule, players: readonly Player[], setup: Setup): Setup {
  if (setup.clock?.initialSeconds && !module.turn && !module.timer) {
    // With no turns nobody's bank would run, so the time is the whole table's for each move.
    return setupFor(module, players, { ...setup, clock: { perMoveSeconds: setup.clock.perMoveSeconds } });
  }
  return {
    ...setup,
    clock: module.timer ? null : setup.clock,
    allowUndo: setup.allowUndo && module.board !== undefined,
    computerReply: players.every((player) => player.computer) ? 'manual' : setup.computerReply,
  };
}

export function createGame(order: Order, identity: Identity, context: PlayContext): Step {
  const { catalog, dictionaries, now } = context;
  const module = catalog.get(order.type);
  const round = order.series?.round ?? 1;
  const seed = order.setup.seed === null ? identity.seed : `${order.setup.seed}:${round}`;

  const asked = order.table?.options ?? resolveOptions(module, order.options, dictionaries);
  const seated = seatsOf(module, asked, order.players ?? []);
  const first = order.randomFirst ? createRandom(`${seed}:toss`).below(seated.length) : 0;
  const inOrder = <T>(list: readonly T[]): T[] => [...list.slice(first), ...list.slice(0, first)];
  const players = inOrder(seated);

  const tools: Tools = { random: createRandom(`${seed}:start`), dictionaries };
  const levels = players.map((player) => levelOf(module, asked, player));
  const table = order.table ?? startingTable(module, order, levels, tools);
  const setup = setupFor(module, players, order.setup);
  const bank = setup.clock?.initialSeconds;
  const at = iso(now);

  const game: Game = {
    id: identity.id,
    type: order.type,
    options: table.options,
    setup,
    status: 'waiting',
    version: 1,
    players,
    origins: order.origins && inOrder(order.origins),
    host: hasOpenSeat({ players }) ? seatedPeople({ players })[0] : undefined,
    position: table.position,
    turn: null,
    teams: module.teams?.(table.options, players.length),
    left: [],
    moves: table.moves.map((move) => ({ ...move, at })),
    setMoves: table.moves.length,
    hasMoved: players.map(() => false),
    seed,
    unrankedReason: null,
    assisted: false,
    claimed: false,
    result: null,
    offer: null,
    undoCount: 0,
    offerCounts: players.map(() => 0),
    timer: null,
    banks: bank === undefined ? undefined : players.map(() => bank * 1000),
    series: order.series ?? { round, wins: players.map(() => 0), draws: 0, shift: 0, secret: identity.secret },
    rematchId: null,
    createdAt: identity.createdAt,
    finishedAt: null,
  };
  return startIfSeated(game, [{ type: 'game.created' }], context);
}
