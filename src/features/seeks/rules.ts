import type { Schema } from '../../contract/index.js';
import { iso, type Hosting, type Options, type Origin } from '../../core/play/game.js';

/** What matching needs to know of a seek. */
export interface Seeker {
  id: string;
  rating: number;
  since: number;
  /** When it stops waiting for a person. */
  until: number;
  /** The seeks that a block was found to keep from meeting this one. */
  avoids?: string[];
}

/** A seek as it is stored. */
export interface Seek extends Seeker {
  /** Seeks meet only within one pool, whose games and clocks are the same. */
  pool: string;
  type: string;
  options: Options;
  clock: Schema<'Clock'> | null;
  player: { id: string; name?: string };
  room: string | null;
  origin?: Origin;
  hosting: Hosting | null;
  wantsComputer: boolean;
  status: Schema<'Seek'>['status'];
  gameId: string | null;
}

/** How far apart two ratings may be at once, and how much further for each second that either has waited. */
const GAP = { atOnce: 150, perSecond: 25 };

function meetingTime(one: Seeker, other: Seeker): number {
  const beyond = Math.max(0, Math.abs(one.rating - other.rating) - GAP.atOnce);
  return Math.min(one.since, other.since) + Math.ceil((beyond / GAP.perSecond) * 1000);
}

const avoid = (one: Seeker, other: Seeker): boolean =>
  Boolean(one.avoids?.includes(other.id) || other.avoids?.includes(one.id));

/** Anybody's nearest is the next whom they may meet, in the order of ratings. */
function neighbours(seekers: readonly Seeker[]): [Seeker, Seeker][] {
  const sorted = seekers.toSorted((one, other) => one.rating - other.rating || one.since - other.since);
  return sorted.flatMap((seeker, index): [Seeker, Seeker][] => {
    const next = sorted.find((other, at) => at > index && !avoid(seeker, other));
    return next ? [[seeker, next]] : [];
  });
}

/** The nearest two who have waited long enough for the gap between them. */
export function nextMatch(seekers: readonly Seeker[], now: number): [Seeker, Seeker] | undefined {
  const gapOf = ([one, other]: [Seeker, Seeker]): number => other.rating - one.rating;
  return neighbours(seekers)
    .filter((pair) => meetingTime(...pair) <= now)
    .sort((one, other) => gapOf(one) - gapOf(other))[0];
}

/** When the pool must next be looked at, if nobody comes meanwhile. */
export function nextChange(seekers: readonly Seeker[]): number {
  return Math.min(...seekers.map(({ until }) => until), ...neighbours(seekers).map((pair) => meetingTime(...pair)));
}

export function viewOfSeek({
  id,
  status,
  gameId,
  type,
  options,
  clock,
  player,
  room,
  since,
  until,
}: Seek): Schema<'Seek'> {
  return {
    id,
    status,
    gameId,
    type: type as Schema<'GameType'>,
    options,
    clock,
    playerId: player.id,
    room,
    createdAt: iso(since),
    expiresAt: iso(until),
  };
}
