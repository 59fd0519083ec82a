import { seatsUpTo, type Ending, type PlayedMove, type Seat, type Tools } from '../../games/module.js';
import { watching } from '../../games/random.js';
import { tableOf, type AnySeen, type AnyTable, type Rules, type Shares, type Step } from './rules.js';

/** Listing this many moves is counted as one position's work. */
const MOVES_A_POSITION = 32;

/** Plays by a game's rules with none of the service's checks, and counts the work. */
export class Simulator {
  /** In positions. */
  work = 0;
  /** Whether the last move that was applied drew on chance. */
  drewChance = false;
  readonly teams: readonly number[];
  /** A draw, and the worth of a game of which nothing is known. */
  readonly even: Shares;
  private readonly watched: Tools;

  constructor(
    readonly rules: Rules,
    readonly setup: Pick<AnyTable, 'options' | 'seatCount'>,
    readonly tools: Tools,
  ) {
    this.teams = rules.teams?.(setup.options, setup.seatCount) ?? seatsUpTo(setup.seatCount);
    this.even = this.teams.map(() => 1 / Math.max(2, new Set(this.teams).size));
    const random = watching(tools.random, () => (this.drewChance = true));
    this.watched = { dictionaries: tools.dictionaries, random };
  }

  start(): Step {
    const { options, seatCount } = this.setup;
    const position = this.rules.start(options, Array<null>(seatCount).fill(null), this.tools);
    return this.at({ options, position, moves: [], seatCount, left: [] });
  }

  /** With several to move, `first` begins the round. */
  at(table: AnyTable, first?: Seat): Step {
    const { rules } = this;
    const ending = first === undefined && rules.ending(table);
    if (ending) return { table, seat: 0, round: undefined, result: this.sharesOf(ending, table) };
    if (!rules.toMove) return { table, seat: first ?? rules.turn!(table), round: undefined, result: undefined };
    const seats = rules.toMove(table).filter((seat) => !table.left.includes(seat));
    const seat = first ?? seats[0] ?? 0;
    const waiting = rules.simultaneous === false ? [] : seats.filter((other) => other !== seat);
    return { table, seat, round: waiting.length > 0 ? { began: table, waiting } : undefined, result: undefined };
  }

  /** A whole game that fits what the seat sees. The rules must have a `sample`. */
  sampled(seen: AnySeen, seat: Seat): Step {
    this.work++;
    return this.at(tableOf(seen, this.rules.sample!(seen, seat, this.tools)), seat);
  }

  seenAt({ table, seat, round }: Step): AnySeen {
    const { options, moves, seatCount, left } = table;
    const state = this.rules.view(round && !this.rules.hiddenInformation ? round.began : table, seat, false);
    return { options, state, moves, seatCount, left };
  }

  legal(step: Step): readonly string[] {
    const { rules } = this;
    const legal = rules.legalMoves(this.seenAt(step), step.seat);
    this.work += legal.length / MOVES_A_POSITION;
    return rules.freeMoves ? legal.filter((move) => !rules.freeMoves!.includes(move)) : legal;
  }

  after(step: Step, move: string): Step {
    return this.afterOn(step, move, step.table.moves.slice());
  }

  /** Adds the move to `moves`, a list that the caller owns. Copying it for each move would cost as much as many rules. */
  afterOn({ table, seat, round }: Step, move: string, moves: PlayedMove[]): Step {
    const { rules } = this;
    this.work++;
    this.drewChance = false;
    const position = rules.apply(table, move, seat, this.watched);
    moves.push({ seat, move });
    const next = { options: table.options, position, moves, seatCount: table.seatCount, left: table.left };
    const step = this.at(next);
    if (!round || step.result) return step;
    const listed = [step.seat, ...(step.round?.waiting ?? [])];
    const [mover, ...waiting] = round.waiting.filter((other) => listed.includes(other));
    return mover === undefined ? step : { ...step, seat: mover, round: { began: round.began, waiting } };
  }

  private sharesOf(ending: Ending, { left }: AnyTable): Shares {
    const { teams, even } = this;
    if ('failed' in ending) return teams.map(() => 0);
    if ('places' in ending) {
      const places = ending.places.map((place, seat) => (left.includes(seat) ? Infinity : place));
      return places.map((own, seat) => {
        const rivals = places.filter((_, other) => teams[other] !== teams[seat]);
        const beaten = rivals.reduce((sum, place) => sum + (own < place ? 1 : own === place ? 0.5 : 0), 0);
        return rivals.length > 0 ? beaten / rivals.length : 1;
      });
    }
    const winners = 'winners' in ending ? ending.winners : ending.winner === null ? null : [ending.winner];
    return winners ? teams.map((team) => +winners.some((winner) => teams[winner] === team)) : even;
  }
}
