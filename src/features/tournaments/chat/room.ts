import type { Schema } from '../../../contract/index.js';
import { ChatRefusal } from '../../../core/chat/refusals.js';
import type { ChatRequest } from '../../../core/chat/request.js';
import { viewOfTournament } from '../rules/view.js';
import { listTournaments } from '../service.js';
import { readPlanned } from '../store.js';
import type { Plan } from './plan.js';

type Tournament = Schema<'Tournament'>;

const RECENT = 5;
const MOST_PLANNED = 5;
/** A tournament that starts later than this takes up no room yet. */
const SOON_MS = 3_600_000;
/** The slowest clocks that a member may choose, besides the room's own. */
const MEMBERS_CLOCK = { perMoveSeconds: 600, initialSeconds: 1800, incrementSeconds: 60 };

export const isOn = ({ status }: Tournament): boolean => status === 'open' || status === 'running';

export const isAtHand = (startsAt: string | null | undefined, now: number): boolean =>
  !startsAt || Date.parse(startsAt) - now <= SOON_MS;

/** Those that are running or open, the soonest first, and then the latest of the rest. */
export async function roomTournaments({ service, call, room }: ChatRequest): Promise<Tournament[]> {
  const [{ tournaments: recent }, planned] = await Promise.all([
    listTournaments(service, call, { room: room.room, limit: RECENT }),
    readPlanned(service.store(call.app), room.room),
  ]);
  const all = [...recent, ...planned.filter(({ id }) => !recent.some((each) => each.id === id)).map(viewOfTournament)];
  const startOf = ({ status, startsAt }: Tournament): number =>
    status === 'running' ? 0 : startsAt ? Date.parse(startsAt) : 1;
  return [
    ...all.filter(isOn).sort((one, other) => startOf(one) - startOf(other)),
    ...all.filter((each) => !isOn(each)),
  ];
}

/** A room has one tournament at hand, and may have a few planned for later. */
export async function requireFreeRoom(request: ChatRequest, { startsAt }: Plan): Promise<void> {
  const now = request.service.now();
  const on = (await roomTournaments(request)).filter(isOn);
  const clashes = (other: Tournament): boolean =>
    isAtHand(startsAt, now)
      ? isAtHand(other.startsAt, now)
      : Math.abs(Date.parse(other.startsAt ?? '') - Date.parse(startsAt!)) < SOON_MS;
  if (on.some(clashes) || (on.length > MOST_PLANNED && !isAtHand(startsAt, now)))
    throw new ChatRefusal('limit-reached', 'refusal.tournament-on');
}

/** Gives the clock of a member's tournament, which must start soon and keep moving. */
export function membersClock(
  { service, room }: ChatRequest,
  { startsAt, repeat }: Plan,
  asked: Schema<'ClockRequest'> | null | undefined,
): Schema<'ClockRequest'> {
  const { perMoveSeconds = 0, initialSeconds, incrementSeconds = 0 } = asked ?? {};
  const isSlow =
    initialSeconds === undefined
      ? perMoveSeconds > Math.max(MEMBERS_CLOCK.perMoveSeconds, room.clock?.perMoveSeconds ?? 0)
      : initialSeconds > MEMBERS_CLOCK.initialSeconds || incrementSeconds > MEMBERS_CLOCK.incrementSeconds;
  if (repeat || !isAtHand(startsAt, service.now()) || asked === null || isSlow)
    throw new ChatRefusal('forbidden', 'refusal.members-tournament');
  return asked ?? room.clock ?? { perMoveSeconds: MEMBERS_CLOCK.perMoveSeconds };
}
