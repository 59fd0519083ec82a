// What a scene gets from the list of legal moves, unless it brings its own.
import type { GameModule, Seat, Seen, Viewing } from '../games/module.js';
import type { MoveButton, Scene } from '../games/scene.js';
import { seatsInPlay } from '../games/turns.js';

type Rules<Options, State> = Pick<GameModule<Options, unknown, State>, 'hiddenInformation' | 'messages'> & {
  toMove?: unknown;
} & Required<Pick<GameModule<Options, unknown, State>, 'legalMoves'>>;

/** Discord shows five rows of five, and the chat needs a row for its own. */
const BUTTONS_A_ROW = 5;
const MOST_BUTTONS = 20;

/** Rules that read a seat's secrets may fail on a spectator's view, and then nothing can be offered to all. */
function openMoves<Options, State>(
  { legalMoves }: Rules<Options, State>,
  seen: Seen<Options, State>,
  seat: Seat,
): readonly string[] {
  try {
    return legalMoves(seen, seat).filter((move) => typeof move === 'string');
  } catch {
    return [];
  }
}

function movesOnOffer<Options, State>(
  rules: Rules<Options, State>,
  seen: Seen<Options, State>,
  { viewer, turn, toMove = turn === null ? [] : [turn] }: Viewing,
): readonly string[] {
  if (viewer !== null && toMove.includes(viewer)) return rules.legalMoves(seen, viewer);
  if (rules.hiddenInformation && (viewer !== null || !rules.toMove)) return [];
  return [...new Set(toMove.flatMap((seat) => openMoves(rules, seen, seat)))];
}

export function buttonsFor<Options, State>(
  rules: Rules<Options, State>,
  seen: Seen<Options, State>,
  viewing: Viewing,
): Scene['buttons'] {
  const moves = movesOnOffer(rules, seen, viewing);
  if (moves.length === 0) return undefined;
  const labelOf = (move: string): MoveButton['label'] =>
    `move.${move}` in rules.messages.en ? { key: `move.${move}` } : move;
  const buttons = moves.length > MOST_BUTTONS ? [] : moves.map((move) => ({ label: labelOf(move), input: { move } }));
  const rows = Math.ceil(buttons.length / BUTTONS_A_ROW);
  return Array.from({ length: rows }, (_, row) => buttons.slice(row * BUTTONS_A_ROW, (row + 1) * BUTTONS_A_ROW));
}

/** The seats between the last mover and the one on turn that have no move. */
export function passedSeats<Options, State>(
  rules: Rules<Options, State>,
  seen: Seen<Options, State>,
  { turn }: Viewing,
): Seat[] {
  const last = seen.moves.at(-1)?.seat;
  if (turn === null || last === undefined || rules.hiddenInformation) return [];
  const stepsTo = (seat: Seat): number => (seat - last - 1 + seen.seatCount) % seen.seatCount;
  return seatsInPlay(seen).filter((seat) => stepsTo(seat) < stepsTo(turn) && openMoves(rules, seen, seat).length === 0);
}
