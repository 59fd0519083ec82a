import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Schema } from '../../contract/index.js';
import { expel, forceAbort, resign } from '../../core/play/endings.js';
import type { Game, Step } from '../../core/play/game.js';
import { rankingKey } from '../../core/play/options.js';
import { playContextOf, type Context } from '../../core/service/context.js';
import { newGame, newId, setupOf } from '../../core/service/games/new-game.js';
import { saveStep } from '../../core/service/games/save-step.js';
import { putOffUnplayable } from '../../core/service/modules/unplayable.js';
import { planForgetIfUnused } from '../../core/service/players.js';
import { ladderOf, zoneOf } from '../../core/service/rooms/settings.js';
import { transact } from '../../core/service/transact.js';
import { cancelDue, scheduleDue } from '../../core/store/due.js';
import { planEvent } from '../../core/store/feed.js';
import { readGame } from '../../core/store/games.js';
import { readRoom } from '../../core/store/rooms.js';
import type { Transaction } from '../../core/store/transaction.js';
import { ModuleFault } from '../../games/module-fault.js';
import { isCallersFault } from '../../games/refusal.js';
import { readAppRating } from '../leaderboards/index.js';
import { isBanned } from '../moderation/index.js';
import { inSlices } from './pacing.js';
import { nextOccurrence, reminderTime } from './rules/calendar.js';
import { needsGame, nextRound, roundCountOf, walkover } from './rules/pairing.js';
import { seatsOf, withLastNoShows } from './rules/results.js';
import { postponedStart } from './rules/start-time.js';
import { isOver, withdrawalOf, type Entrant, type Pairing, type Tournament } from './rules/tournament.js';
import { planTournament, readTournament } from './store.js';

const GAMES_BETWEEN_PAUSES = 4;
/** Before each game but a player's first, so that nobody's clock runs while they take in their last result. */
const BREAK_MS = 30_000;
/** A member's tournament with no time of its own waits this long to be started. */
const MEMBERS_WAIT_MS = 1_800_000;
/** A series ends after so many in a row that found too few players. */
const MOST_UNPLAYED = 8;

export function planTournamentEvent(
  tx: Transaction,
  { id, room, rounds }: Tournament,
  type: Schema<'EventType'>,
  answeredIn?: string,
): void {
  planEvent(tx, { type, tournamentId: id, room: room ?? undefined, round: rounds.length || undefined, answeredIn });
}

export function planOpen(context: Context, tx: Transaction, tournament: Tournament, answeredIn?: string): void {
  planTournament(tx, null, tournament);
  planTournamentEvent(tx, tournament, 'tournament.created', answeredIn);
  scheduleDue(tx, 'tournament', tournament.id, nextLookAt(context, tournament));
}

/** Opens the next of a series, and gives the one that has ended with a note of that. */
async function withNext(context: Context, tx: Transaction, ended: Tournament): Promise<Tournament> {
  const { type, format, options, clock, name, room, hosting, repeat, askedRounds, status } = ended;
  if (!repeat) return ended;
  const unplayed = status === 'finished' ? 0 : repeat.unplayed + 1;
  if (unplayed >= MOST_UNPLAYED || (room !== null && (await readRoom(tx, room)).games === false)) return ended;
  const zone = await zoneOf(tx, room, context.timeZone);
  const next: Tournament = {
    ...{ id: newId('t'), type, format, options, clock, name, room, hosting, askedRounds },
    ladder: room === null ? undefined : await ladderOf(tx, room),
    repeat: { ...repeat, unplayed },
    status: 'open',
    entrants: [],
    roundCount: askedRounds ?? null,
    rounds: [],
    startsAt: nextOccurrence(repeat.anchor, repeat.every, Math.max(tx.now(), ended.plannedAt ?? 0), zone),
    createdAt: tx.clock.exact(),
    finishedAt: null,
  };
  planOpen(context, tx, { ...next, plannedAt: next.startsAt! });
  return { ...ended, nextId: next.id };
}

function closed(
  tx: Transaction,
  tournament: Tournament,
  status: 'finished' | 'cancelled',
  answeredIn?: string,
): Tournament {
  planTournamentEvent(tx, tournament, `tournament.${status}`, answeredIn);
  scheduleDue(tx, 'tournament', tournament.id, tx.now() + tx.store.limits.retentionMs);
  return { ...tournament, status, finishedAt: tx.now() };
}

/** Changes each game that is being played. The tournament must be saved first, since a game that ends reads it. */
async function changeGames(
  context: Context,
  tx: Transaction,
  pairings: readonly Pairing[],
  change: (game: Game) => Step,
): Promise<void> {
  const games = await Promise.all(pairings.flatMap(({ gameIds }) => gameIds.slice(-1)).map((id) => readGame(tx, id)));
  for (const game of games)
    if (game?.status === 'active') await saveStep(context, tx, { app: tx.keys.app }, game, change(game));
}

export async function planCancel(
  context: Context,
  tx: Transaction,
  tournament: Tournament,
  answeredIn?: string,
): Promise<void> {
  planTournament(tx, tournament, closed(tx, tournament, 'cancelled', answeredIn));
  await changeGames(context, tx, tournament.rounds.at(-1) ?? [], (game) =>
    forceAbort(game, playContextOf(context, tx)),
  );
}

/**
 * Changes an entrant. One whom that withdraws is struck off before the start. After it, `end` ends the game that they are
 * playing, and they forfeit any to come.
 */
async function planEntrant(
  context: Context,
  tx: Transaction,
  tournament: Tournament,
  playerId: string,
  change: (entrant: Entrant) => Entrant,
  end: typeof expel,
): Promise<void> {
  const { entrants, status, rounds } = tournament;
  const seed = entrants.findIndex(({ id }) => id === playerId);
  if (seed < 0) return;
  const entrant = change(entrants[seed]!);
  const isOut = withdrawalOf(entrant) !== null;
  planTournament(tx, tournament, {
    ...tournament,
    entrants: status === 'open' && isOut ? entrants.toSpliced(seed, 1) : entrants.with(seed, entrant),
  });
  if (status !== 'running' || !isOut) return;
  const own = rounds.at(-1)!.filter(({ pair }) => pair.includes(seed));
  await changeGames(context, tx, own, (game) => end(game, seatsOf(own[0]!).indexOf(seed), playContextOf(context, tx)));
}

export function planLeave(context: Context, tx: Transaction, tournament: Tournament, playerId: string): Promise<void> {
  const end = context.catalog.canPlay(tournament) ? resign : expel;
  return planEntrant(context, tx, tournament, playerId, (entrant) => ({ ...entrant, left: true }), end);
}

/** Leaves a guest, with the same place. */
export function planErase(context: Context, tx: Transaction, tournament: Tournament, playerId: string): Promise<void> {
  const guest = ({ left, noShow, banned }: Entrant): Entrant => ({ left: !isOver(tournament) || left, noShow, banned });
  return planEntrant(context, tx, tournament, playerId, guest, expel);
}

/** Follows a ban, or its lifting, for as long as the tournament is kept. */
export async function planBan(
  context: Context,
  tx: Transaction,
  tournament: Tournament,
  playerId: string,
): Promise<void> {
  const banned = (await isBanned(tx, playerId, tournament.room)) || undefined;
  if (tournament.entrants.some((entrant) => entrant.id === playerId && entrant.banned !== banned))
    await planEntrant(context, tx, tournament, playerId, (entrant) => ({ ...entrant, banned }), expel);
}

/** A ban reaches its player's tournaments one by one, and no game can be made for them meanwhile. */
async function withBans(tx: Transaction, tournament: Tournament): Promise<Tournament> {
  const { entrants, room } = tournament;
  const playing = new Set(
    tournament.rounds.at(-1)?.flatMap((pairing) => (pairing.points || needsGame(pairing) ? [] : pairing.pair)),
  );
  const banned = await Promise.all(
    entrants.map(async ({ id }, seed) => id !== undefined && !playing.has(seed) && isBanned(tx, id, room)),
  );
  return {
    ...tournament,
    entrants: entrants.map((entrant, seed) => (banned[seed] ? { ...entrant, banned: true } : entrant)),
  };
}

async function withGame(context: Context, tx: Transaction, tournament: Tournament, pairing: Pairing): Promise<Pairing> {
  const { id, type, options, clock, room, hosting, entrants } = tournament;
  const points = walkover(tournament, pairing.pair);
  if (points) return { ...pairing, awaitsReplay: undefined, points };
  const seated = (pairing.awaitsReplay ? pairing.pair.toReversed() : pairing.pair).map((seed) => entrants[seed!]!);
  const setup = await setupOf(tx, { clock: clock ?? undefined, room: room ?? undefined, allowUndo: false }, hosting);
  const players = seated.map((entrant) => ({ id: entrant.id, name: entrant.name }));
  const origins = hosting ? seated.map(({ origin = null }) => origin) : undefined;
  const isFurther = tournament.rounds.length > 1 || pairing.gameIds.length > 0;
  const clockStartsAt = clock && isFurther ? tx.now() + BREAK_MS : undefined;
  const step = await newGame(context, tx, {
    type,
    options,
    players,
    origins,
    setup: { ...setup, tournamentId: id, clockStartsAt },
  });
  const game = await saveStep(context, tx, { app: tx.keys.app }, null, step);
  return { ...pairing, awaitsReplay: undefined, gameIds: [...pairing.gameIds, game.id] };
}

/** Makes the games that are wanted, and goes on to the next round, or the end, for as long as there are none. */
async function advanced(context: Context, tx: Transaction, given: Tournament): Promise<Tournament> {
  let tournament = await withBans(tx, given);
  for (;;) {
    const round = [...(tournament.rounds.at(-1) ?? [])];
    for (const [index, pairing] of round.entries()) {
      if (!needsGame(pairing)) continue;
      round[index] = await withGame(context, tx, tournament, pairing);
      if ((index + 1) % GAMES_BETWEEN_PAUSES === 0) await nextTurn();
    }
    if (round.length > 0) tournament = { ...tournament, rounds: tournament.rounds.with(-1, round) };
    if (round.some(({ points }) => !points)) return tournament;
    const next = await inSlices(nextRound(tournament));
    if (!next) return withNext(context, tx, closed(tx, withLastNoShows(tournament), 'finished'));
    tournament = { ...tournament, rounds: [...tournament.rounds, next] };
    if (next.some(needsGame)) planTournamentEvent(tx, tournament, 'tournament.round');
  }
}

/** Seeds go by rating, and among equals by who came first. */
export async function planStart(
  context: Context,
  tx: Transaction,
  tournament: Tournament,
  answeredIn?: string,
): Promise<void> {
  const { type, options, entrants } = tournament;
  const rules = rankingKey(context.catalog.get(type), options);
  const rated = await Promise.all(
    entrants.map(async (entrant) => ({
      entrant,
      rating: await readAppRating(tx.store, type, rules, entrant.id!),
    })),
  );
  const seeded = rated.sort((one, other) => other.rating - one.rating).map(({ entrant }) => entrant);
  cancelDue(tx, 'tournament', tournament.id);
  planTournamentEvent(tx, tournament, 'tournament.started', answeredIn);
  const started = {
    ...tournament,
    status: 'running',
    entrants: seeded,
    roundCount: roundCountOf(tournament),
    usesBuchholz: tournament.format === 'swiss' || undefined,
    startsAt: tx.now(),
  } as const;
  planTournament(tx, tournament, await advanced(context, tx, started));
}

/** When one that is open is announced, starts, or is given up. */
function nextLookAt({ limits }: Context, tournament: Tournament): number {
  const { startsAt, createdAt, isMembers } = tournament;
  return reminderTime(tournament) ?? startsAt ?? Math.floor(createdAt) + (isMembers ? MEMBERS_WAIT_MS : limits.idleMs);
}

/** Nobody could join or get ready during an outage, so a start that fell in one is put off. */
async function planTimedStart(context: Context, tx: Transaction, tournament: Tournament): Promise<void> {
  const { id, startsAt, entrants } = tournament;
  if (startsAt === null) return planCancel(context, tx, tournament);
  if (startsAt > tx.now()) {
    planTournament(tx, tournament, { ...tournament, isReminded: true });
    planTournamentEvent(tx, tournament, 'tournament.starting');
    return scheduleDue(tx, 'tournament', id, startsAt);
  }
  const later = postponedStart(startsAt, playContextOf(context, tx).outages, tx.now());
  if (later === null && entrants.length >= 2) return planStart(context, tx, tournament);
  if (later === null)
    return planTournament(tx, tournament, await withNext(context, tx, closed(tx, tournament, 'cancelled')));
  planTournament(tx, tournament, { ...tournament, startsAt: later, isReminded: true });
  planTournamentEvent(tx, tournament, 'tournament.postponed');
  scheduleDue(tx, 'tournament', id, later);
}

async function planDueWork(
  context: Context,
  tx: Transaction,
  id: string,
  tournament: Tournament | null,
): Promise<void> {
  if (!tournament) return cancelDue(tx, 'tournament', id);
  const dueAt = isOver(tournament)
    ? tournament.finishedAt! + tx.store.limits.retentionMs
    : tournament.status === 'open'
      ? nextLookAt(context, tournament)
      : 0;
  if (dueAt > tx.now()) return scheduleDue(tx, 'tournament', id, dueAt);
  if (isOver(tournament)) {
    planTournament(tx, tournament, null);
    for (const entrant of tournament.entrants)
      if (entrant.id !== undefined) planForgetIfUnused(context, tx, entrant.id);
    return;
  }
  if (!context.catalog.canPlay(tournament)) return putOffUnplayable(tx, 'tournament', id);
  if (tournament.status === 'open') return planTimedStart(context, tx, tournament);
  cancelDue(tx, 'tournament', id);
  planTournament(tx, tournament, await advanced(context, tx, tournament));
}

export async function runDueTournament(context: Context, app: string, id: string): Promise<void> {
  const run = (decide: (tx: Transaction, tournament: Tournament | null) => Promise<void>): Promise<unknown> =>
    transact<unknown, Tournament | null>(
      context,
      { app },
      {
        queue: id,
        load: (tx) => readTournament(tx, id),
        decide: async (tx, tournament) => ({ result: await decide(tx, tournament) }),
      },
    );
  try {
    await run((tx, tournament) => planDueWork(context, tx, id, tournament));
  } catch (error) {
    // The tournament's games cannot be made, as when its module fails, and no later try would do better.
    if (!isCallersFault(error) && !(error instanceof ModuleFault)) throw error;
    context.log.error(
      { tournamentId: id, reason: error.message },
      'A tournament was cancelled because its games cannot be made',
    );
    await run(async (tx, tournament) =>
      tournament && !isOver(tournament) ? planCancel(context, tx, tournament) : undefined,
    );
  }
}
