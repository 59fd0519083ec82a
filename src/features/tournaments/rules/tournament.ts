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
}

export type Round = Pairing[];

/** A tournament as it is stored. Times are Unix milliseconds. */
export interface Tournament {
  id: string;
  type: string;
  format: Format;
  options: Options;
  clock: Schema<'Clock'> | null;
  room: string | null;
  hosting: Hosting | null;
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

export const isOver = ({ status }: Tournament): boolean => status === 'finished' || status === 'cancelled';
