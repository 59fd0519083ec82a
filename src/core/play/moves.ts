import type { LoadedModule } from '../../games/catalog.js';
import { withSeat, type GameModule, type MoveInput, type Seat } from '../../games/module.js';
import { invalidField, Refusal } from '../../games/refusal.js';
import { moveSeen, withMove } from '../../games/turns.js';
import { revised, settle, unchanged } from './advance.js';
import { chargeBanks } from './clock.js';
import { iso, isOfficial, tableOf, toolsFor, type Game, type PlayContext, type Step } from './game.js';
import { requireTurn } from './guards.js';
import { isPlayedAlone } from './seats.js';

/** No real game comes near this, and it bounds what a game that never ends can store. */
const MOST_MOVES = 5000;

function requireKnownFields({ type, actions, schemas }: LoadedModule, { move: _, action, ...fields }: MoveInput): void {
  if (action !== undefined && !actions.includes(action)) {
    throw invalidField('/action', 'This game has no such action: send a move.');
  }
  const unknown = Object.keys(fields).find((name) => !schemas?.input?.[name]);
  if (unknown) throw invalidField(`/${unknown}`, `is not part of a move in ${type}. Leave it out.`);
}

/** For a computer, whose input needs no check of its form. */
export function playMove(game: Game, seat: Seat, input: MoveInput, context: PlayContext): Step {
  requireTurn(game, seat);
  if (game.moves.length >= MOST_MOVES) throw new Refusal('limit-reached', `A game has at most ${MOST_MOVES} moves.`);
  const module = context.catalog.get(game.type);
  const before = tableOf(game);
  const { position, move } = module.play(before, Object.assign({}, input, { seat }), toolsFor(game, 'deal', context));
  const table = withMove(module, before, { position, move: Object.assign({}, move, { at: iso(context.now) }) });
  const isCounted = !module.freeMoves.includes((move.move ?? move.action)!);
  const shown = moveSeen(module, table, game.moves.length, null);
  const moved = revised(chargeBanks(game, context, isCounted ? seat : undefined), {
    position,
    moves: table.moves as Game['moves'],
    hasMoved: withSeat(game.hasMoved, seat, true),
    offer: null,
  });
  if (table.round !== game.round) moved.round = table.round;
  if (module.viewMove) moved.hasSecretMoves ??= true;
  const event = { type: 'game.moved', seat, move: shown.move, action: shown.action, hidden: shown.hidden } as const;
  return settle(moved, [event], context);
}

export function makeMove(game: Game, seat: Seat, input: MoveInput, context: PlayContext): Step {
  requireTurn(game, seat);
  requireKnownFields(context.catalog.get(game.type), input);
  return playMove(game, seat, input, context);
}

export const givesHints = ({ hint, choose }: GameModule): boolean => (hint ?? choose) !== undefined;

export function takeHint(game: Game, seat: Seat, { catalog }: Pick<PlayContext, 'catalog'>): Step {
  requireTurn(game, seat);
  const module = catalog.get(game.type);
  if (isOfficial(game) || !givesHints(module))
    throw new Refusal('hint-not-allowed', 'This game has no hints. Play on.');
  if (isPlayedAlone(game, module)) {
    return game.assisted ? unchanged(game) : { game: revised(game, { assisted: true }), events: [] };
  }
  if (game.unrankedReason === null) {
    throw new Refusal('hint-not-allowed', 'Between people, hints need a game created with "ranked": false.');
  }
  return unchanged(game);
}
