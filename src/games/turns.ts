// Who may move, and what each seat sees meanwhile. The service, the computer and `check-game` all go by this.
import { seatsUpTo, type GameModule, type PlayedMove, type Seat, type Seen, type Table } from './module.js';

type TurnRules<Options, Position> = Pick<
  GameModule<Options, Position>,
  'turn' | 'toMove' | 'simultaneous' | 'freeMoves'
>;
type ViewRules<Options, Position, State> = Pick<
  GameModule<Options, Position, State>,
  'view' | 'viewMove' | 'hiddenInformation'
>;

export const seatsInPlay = ({ seatCount, left }: Pick<Table<unknown, unknown>, 'seatCount' | 'left'>): Seat[] =>
  seatsUpTo(seatCount).filter((seat) => !left.includes(seat));

/** The seats that may act in a game that is not over. Where turns are free, that is all who are in play. */
export function seatsToMove<Options, Position>(
  { turn, toMove }: TurnRules<Options, Position>,
  table: Table<Options, Position>,
): readonly Seat[] {
  if (table.round) return table.round.waiting;
  if (!toMove) return turn ? [turn(table)] : seatsInPlay(table);
  const listed = toMove(table);
  return seatsInPlay(table).filter((seat) => listed.includes(seat));
}

/** Stops waiting for seats that have left or need no longer act, and closes a round that waits for nobody. */
export function withRoundSettled<Options, Position>(
  rules: TurnRules<Options, Position>,
  { round, ...table }: Table<Options, Position>,
): Table<Options, Position> {
  if (!round?.waiting.length) return table;
  const listed = seatsToMove(rules, table);
  const waiting = round.waiting.filter((seat) => listed.includes(seat));
  return waiting.length > 0 ? { ...table, round: { ...round, waiting } } : table;
}

/** The table after what `play` gave. The first of several seats to move opens a round. */
export function withMove<Options, Position>(
  rules: TurnRules<Options, Position>,
  table: Table<Options, Position>,
  { position, move }: { position: Position; move: PlayedMove },
): Table<Options, Position> {
  const next = { ...table, position, moves: [...table.moves, move] };
  if (!rules.toMove || rules.simultaneous === false) return next;
  const seats = seatsToMove(rules, table);
  const isFree = rules.freeMoves?.includes((move.move ?? move.action)!);
  if (!table.round && seats.length < 2) return next;
  const began = table.round ?? { firstMove: table.moves.length, position: table.position };
  const waiting = isFree ? seats : seats.filter((seat) => seat !== move.seat);
  return withRoundSettled(rules, { ...next, round: { ...began, waiting } });
}

export const hiddenMove = ({ seat }: PlayedMove): PlayedMove => ({ seat, hidden: true });

/** The move at `index`, as a seat or a spectator may see it now. */
export function moveSeen<Options, Position>(
  { viewMove }: Pick<GameModule<Options, Position>, 'viewMove'>,
  table: Table<Options, Position>,
  index: number,
  viewer: Seat | null,
  finished = false,
): PlayedMove {
  const move = table.moves[index]!;
  if (table.round && index >= table.round.firstMove && move.seat !== viewer) return hiddenMove(move);
  const shown = viewMove ? viewMove(move, viewer, table, finished) : move;
  return shown && !shown.hidden ? shown : hiddenMove(move);
}

/** A game that declares no secrets is shown as its round began, since its position holds the moves made so far. */
export function seenAt<Options, Position, State>(
  rules: ViewRules<Options, Position, State>,
  table: Table<Options, Position>,
  viewer: Seat | null,
  finished = false,
): Seen<Options, State> {
  const { options, moves, seatCount, left, round } = table;
  const shown =
    round && !rules.hiddenInformation
      ? { ...table, position: round.position, moves: moves.slice(0, round.firstMove) }
      : table;
  return {
    options,
    state: rules.view(shown, viewer, finished),
    moves: round || rules.viewMove ? moves.map((_, at) => moveSeen(rules, table, at, viewer, finished)) : moves,
    seatCount,
    left,
  };
}
