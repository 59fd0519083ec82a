import { rulesOf } from '../games/catalog.js';
import { createRandom } from '../games/random.js';
import { invalidField, Refusal } from '../games/refusal.js';
import { type Seat, SEATS, withSeat } from '../games/module.js';
import { revised, settle } from './advance.js';
import {
  type Game,
  type GameEvent,
  hasOpenSeat,
  iso,
  type Circumstances,
  type Options,
  type Pair,
  type Player,
  type Series,
  type Setup,
  type Step,
} from './game.js';
import { requireUnfinished } from './guards.js';
import { resolveOptions } from './options.js';
import { playSetMoves } from './set-position.js';

/** What a new game needs that the core cannot make up. */
export interface Identity {
  id: string;
  seed: string;
  secret: string;
  createdAt: number;
}

export interface Order {
  type: Game['type'];
  options?: Options;
  players?: readonly Player[];
  randomFirst?: boolean;
  moves?: string | readonly string[];
  setup: Setup;
  series?: Series;
}

function checkedPlayer({ id, name, computer, open, reservedFor }: Player, seat: Seat): Player {
  const isOpen = open ?? reservedFor !== undefined;
  const kinds = [id !== undefined, computer !== undefined, isOpen].filter(Boolean).length;
  if (kinds > 1 || (reservedFor !== undefined && !isOpen)) {
    const detail = 'must be one of a person ("id"), a "computer" or an "open" seat, which may be "reservedFor" an id.';
    throw invalidField(`/players/${seat}`, detail);
  }
  return { id, name, computer, open: isOpen || undefined, reservedFor };
}

/** `guest` comes last, so that it means that only an id is wanting. */
function unrankedReason(game: Game): Game['unrankedReason'] {
  const [first, second] = game.players;
  if (!game.setup.wantsRanked) return 'requested';
  if (game.setup.seed !== null) return 'seed';
  if (game.setMoves > 0) return 'set-position';
  const chosen = rulesOf(game.type).unrankedReason?.(game.options);
  if (chosen) return chosen;
  if (first.computer && second.computer) return 'no-person';
  if (first.id !== undefined && first.id === second.id) return 'same-player';
  return game.players.some(({ id, computer, open }) => id === undefined && !computer && !open) ? 'guest' : null;
}

function startIfSeated(game: Game, events: GameEvent[], moment: Circumstances): Step {
  const judged = { ...game, unrankedReason: unrankedReason(game) };
  if (hasOpenSeat(game)) return settle(judged, events, moment);
  return settle({ ...judged, status: 'active' }, [...events, { type: 'game.started' }], moment);
}

export function createGame(order: Order, identity: Identity, moment: Circumstances): Step {
  const rules = rulesOf(order.type);
  const options = resolveOptions(rules, order.options);
  const series = order.series ?? { round: 1, wins: [0, 0], draws: 0, swapped: false, secret: identity.secret };
  const seed = order.setup.seed === null ? identity.seed : `${order.setup.seed}:${series.round}`;

  const [first = {}, second = { computer: 'medium' }] = order.players ?? [];
  const players: Pair<Player> = [checkedPlayer(first, 0), checkedPlayer(second, 1)];
  if (order.randomFirst && createRandom(`${seed}:toss`).below(2) === 1) players.reverse();

  const tools = { random: createRandom(`${seed}:start`), dictionaries: moment.dictionaries };
  const position = rules.start(options, [players[0].computer ?? null, players[1].computer ?? null], tools);
  const fresh = { options, position, moves: [] };
  const table = order.moves === undefined ? fresh : playSetMoves(rules, fresh, order.moves, tools);
  const at = iso(moment.now);

  const game: Game = {
    id: identity.id,
    type: order.type,
    options,
    setup: {
      ...order.setup,
      allowUndo: order.setup.allowUndo && rules.board !== undefined,
      computerReply: players.every((player) => player.computer) ? 'manual' : order.setup.computerReply,
    },
    status: 'waiting',
    version: 1,
    players,
    position: table.position,
    moves: table.moves.map((move) => ({ ...move, at })),
    setMoves: table.moves.length,
    hasMoved: [false, false],
    seed,
    unrankedReason: null,
    assisted: false,
    claimed: false,
    result: null,
    offer: null,
    undoCount: 0,
    offerCounts: [0, 0],
    timer: null,
    series,
    rematchId: null,
    createdAt: identity.createdAt,
    finishedAt: null,
  };
  return startIfSeated(game, [{ type: 'game.created' }], moment);
}

/** The open seat for a newcomer: the one kept for them, else one kept for nobody. */
export function seatToJoin(game: Game, id: string | undefined, among: readonly Seat[] = SEATS): Seat {
  requireUnfinished(game);
  const open = among.filter((seat) => game.players[seat].open);
  const keptFor = (wanted: string | undefined): Seat | undefined =>
    open.find((seat) => game.players[seat].reservedFor === wanted);
  const seat = keptFor(id) ?? keptFor(undefined);
  if (seat !== undefined) return seat;
  const why = open.length > 0 ? 'The open seat is reserved for another player.' : 'No seat is open.';
  throw new Refusal('seat-taken', `${why} Start a game of your own.`);
}

export function join(game: Game, seat: Seat, { id, name }: Player, moment: Circumstances): Step {
  const held = game.players[seat];
  const player = { id, name: name ?? (held.reservedFor === undefined ? undefined : held.name) };
  return startIfSeated(revised(game, { players: withSeat(game.players, seat, player) }), [], moment);
}
