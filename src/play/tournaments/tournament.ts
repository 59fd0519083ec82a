import type { Schema } from '../../contract/index.js';
import type { Hosting, Options, Origin } from '../game.js';

export type Format = Schema<'TournamentFormat'>;

export const MOST_ENTRANTS: Readonly<Record<Format, number>> = { knockout: 256, swiss: 256, 'round-robin': 32 };

export interface Entrant {
  /** Gone once they are erased. */
  id?: string;
  name?: string;
  origin?: Origin;
  /** They left, or were banned or erased, and forfeit whatever they have yet to play. */
  left?: true;
}

/** An entrant's place in the list, which from the start is in order of seeding. */
export type Seed = number;

/** Whoever moves first, and then the other or, for a bye, `null`. Only a knockout can have a pair of nobody. */
export type Pair = [Seed | null, Seed | null];

export interface Pairing {
  pair: Pair;
  /** A drawn knockout game has a second, with seats swapped. */
  gameIds: string[];
  /** The last of those games has ended in a draw, and is to be replayed. */
  awaitsReplay?: true;
  points: [number, number] | null;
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
  startsAt: number | null;
  createdAt: number;
  finishedAt: number | null;
}

export const isOver = ({ status }: Tournament): boolean => status === 'finished' || status === 'cancelled';
