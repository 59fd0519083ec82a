import type { Schema } from '../../../contract/index.js';
import type { Hosting, Options, Origin } from '../../../core/play/game.js';

export type Format = Schema<'TournamentFormat'>;

export const MOST_ENTRANTS: Readonly<Record<Format, number>> = { knockout: 256, swiss: 256, 'round-robin': 32 };

export interface Entrant {
  /** Gone once they are erased. */
  id?: string;
  name?: string;
  origin?: Origin;
  /** Left or was erased while it ran. */
  left?: true;
  /** Ran out of time before their first move of a game. */
  noShow?: true;
  /** For as long as the ban lasts. */
  banned?: true;
}

export type Withdrawal = NonNullable<Schema<'Standing'>['withdrawn']>;

/** Why an entrant forfeits whatever they have yet to play, if they do. */
export const withdrawalOf = ({ banned, noShow, left }: Entrant): Withdrawal | null =>
  banned ? 'banned' : noShow ? 'no-show' : left ? 'left' : null;

/** An entrant's place in the list, which from the start is in order of seeding. */
export type Seed = number;

/** The entrant who moves first, and then the other or, for a bye, `null`. Only a knockout can have a pair of nobody. */
export type Pair = [Seed | null, Seed | null];

export interface Pairing {
  pair: Pair;
  /** A drawn knockout game has a second, with seats swapped. */
  gameIds: string[];
  /** The last of those games has ended in a draw, and is to be replayed. */
  awaitsReplay?: true;
  /** As it was decided. `scorerOf` gives the points that count. */
  points: [number, number] | null;
  /** Of a game that was forfeited or called off unplayed: who had made no move. */
  absent?: Seed[];
  /** The pairing's game was voided or called off, and counts for neither. */
  voided?: true;
  /** Both games of a knockout pairing were drawn, so the higher seed went on. */
  bySeed?: true;
}

export type Round = Pairing[];

/** A tournament as it is stored. Times are Unix milliseconds. */
export interface Tournament {
  id: string;
  type: string;
  format: Format;
  options: Options;
  clock: Schema<'Clock'> | null;
  name?: string;
  room: string | null;
  /** The stable id of its room's community, as it was made. */
  ladder?: string;
  hosting: Hosting | null;
  /** A chat's member made it, and not an admin or the app. */
  isMembers?: true;
  /** `anchor` is the series' first start by the room's clocks, and `unplayed` how many in a row found too few players. */
  repeat?: { every: 'day' | 'week'; anchor: string; unplayed: number };
  /** What the next of its series is made from: the rounds that were asked for, and when this one was meant to start. */
  askedRounds?: number;
  plannedAt?: number;
  /** The next of its series. */
  nextId?: string;
  isReminded?: true;
  status: Schema<'TournamentStatus'>;
  entrants: Entrant[];
  /** Until it starts, this is only what was asked for. */
  roundCount: number | null;
  rounds: Round[];
  /** Set as a Swiss starts, so that one which was played under other tie-breaks keeps its places. */
  usesBuchholz?: true;
  startsAt: number | null;
  createdAt: number;
  finishedAt: number | null;
}

/** A Swiss takes late entrants, with no points, for as long as it has a round to pair. */
export function takesEntrants(
  tournament: Pick<Tournament, 'status' | 'format' | 'roundCount'> & { rounds: readonly unknown[] },
): boolean {
  const { status, format, rounds, roundCount } = tournament;
  return status === 'open' || (status === 'running' && format === 'swiss' && rounds.length < roundCount!);
}

export const isOver = ({ status }: Tournament): boolean => status === 'finished' || status === 'cancelled';
